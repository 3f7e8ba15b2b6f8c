// The words of the fixture upload.
const en = {
  title: "Import fixtures",
  intro:
    "Turn a fixture list into rounds of football matches. You see a preview before anything is scheduled.",
  labels: {
    file: "Fixture list",
    teams: "Teams (optional)",
    timezone: "Time zone of the file",
    time: "Kickoff for rows without one",
    dateOrder: "Order of day and month",
  },
  help: {
    file: "CSV with columns for the date, the time, the home team and the away team, or openfootball’s JSON.",
    teams:
      "CSV with the columns Team and Strength (1 to 100), or JSON with squads. Without it, all teams are equal.",
  },
  kept: (name: string): string => `Using ${name}. Choose a file only to replace it.`,
  dropTeams: "Import without this file",
  orders: {
    "": "As the file shows",
    dmy: "Day, month, year",
    mdy: "Month, day, year",
    ymd: "Year, month, day",
  },
  mistakes: "Nothing was imported",
  showPreview: "Show the preview",
  updatePreview: "Update the preview",
  preview: "Preview",
  confirm: "Import",
  nothingNew: "This file has nothing to add or move.",
  timesIn: (zone: string): string => `Times in ${zone}`,
  rounds: "Rounds",
  line: "Line",
  kickoff: "Kickoff",
  match: "Match",
  fates: { added: "New", unchanged: "Already there", moved: "New kickoff", tooLate: "Started, so not moved" },
  done: "The fixtures are on the schedule.",
  seeThem: "Show them in the schedule",
  back: "Back to the schedule",
};

const de: typeof en = {
  title: "Spiele importieren",
  intro:
    "Mach aus einer Liste von Fußballspielen fertige Runden. Bevor etwas angesetzt wird, siehst du eine Vorschau.",
  labels: {
    file: "Liste der Spiele",
    teams: "Teams (optional)",
    timezone: "Zeitzone der Datei",
    time: "Anstoß für Zeilen ohne Uhrzeit",
    dateOrder: "Reihenfolge von Tag und Monat",
  },
  help: {
    file: "CSV mit Spalten für Datum, Uhrzeit, Heim und Gast oder JSON von openfootball.",
    teams:
      "CSV mit den Spalten Team und Stärke (1 bis 100) oder JSON mit Kadern. Ohne diese Datei sind alle gleich stark.",
  },
  kept: (name) => `${name} ist geladen. Wähle nur dann eine Datei, wenn du sie ersetzen willst.`,
  dropTeams: "Ohne diese Datei importieren",
  orders: {
    "": "Aus der Datei erkennen",
    dmy: "Tag, Monat, Jahr",
    mdy: "Monat, Tag, Jahr",
    ymd: "Jahr, Monat, Tag",
  },
  mistakes: "Es wurde nichts importiert",
  showPreview: "Vorschau zeigen",
  updatePreview: "Vorschau aktualisieren",
  preview: "Vorschau",
  confirm: "Importieren",
  nothingNew: "In dieser Datei gibt es nichts anzusetzen oder zu verlegen.",
  timesIn: (zone) => `Zeiten in ${zone}`,
  rounds: "Runden",
  line: "Zeile",
  kickoff: "Anstoß",
  match: "Spiel",
  fates: {
    added: "Neu",
    unchanged: "Schon angesetzt",
    moved: "Neuer Anstoß",
    tooLate: "Schon begonnen, nicht verlegt",
  },
  done: "Die Spiele sind angesetzt.",
  seeThem: "Im Spielplan ansehen",
  back: "Zurück zum Spielplan",
};

export const fixtureWords = { en, de };

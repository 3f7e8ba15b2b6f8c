import type { Text } from "../../../engine/language.ts";
import { roles } from "../../../rulesets/fleet/roles.ts";
import { countUnits, labelOf } from "../../../rulesets/units.ts";
import type { Onlooker } from "../../campaign.ts";
import type { Block, CampaignPage, Fact, Visit } from "../../display.ts";
import type { Scene } from "../battles.ts";
import { distancesTo } from "../lanes.ts";
import { powerOf } from "../ships.ts";
import { LAST_ROUND, type System, shipsAt } from "../state.ts";
import { byRank, type GalaxyView } from "../view.ts";
import { buildForm, moveForm, researchForm, standingOrders } from "./forms.ts";
import { mapOf } from "./map.ts";
import { empireCell, forcesIn, isPlaying, pageOf, type Reader, readerOf, unitsIn, words } from "./reader.ts";

type Page = Omit<CampaignPage, "figures">;

/** The map, a system, or a move from one system to another. */
export function page(
  seen: GalaxyView,
  onlooker: Onlooker<Scene>,
  { at, lang }: Visit,
): CampaignPage | undefined {
  const reader = readerOf(seen, onlooker, lang);
  if (!at) return { ...frontPage(reader), figures: figures(reader) };
  const [from, to] = (/^(\d+)(?:-(\d+))?$/.exec(at) ?? [])
    .slice(1)
    .map((index) => seen.systems[Number(index)]);
  return from && { ...systemPage(reader, from, to), figures: figures(reader) };
}

function figures(reader: Reader): Fact[] {
  const { say, round, status } = reader;
  if (status === "over") return [];
  const left = { label: say({ en: "Rounds left", de: "Runden übrig" }), value: LAST_ROUND - round + 1 };
  if (!isPlaying(reader)) return [left];
  const { credits, income } = reader.seen;
  return [
    { label: "Credits", value: credits },
    { label: say({ en: "Income", de: "Einkommen" }), value: income },
    left,
  ];
}

function note({ say }: Reader, text: Text): Block {
  return { kind: "text", lines: [say(text)] };
}

function frontPage(reader: Reader): Page {
  const legend = roles.map((role) => `${role.letter}\u00a0${labelOf(role, reader.lang)}`).join(" · ");
  return {
    spoils: reader.round > 1 || reader.status === "over",
    main: [note(reader, advice(reader)), mapOf(reader), note(reader, legend), ...standings(reader)],
    aside: isPlaying(reader)
      ? [...standingOrders(reader), ...buildForm(reader), ...researchForm(reader)]
      : [],
  };
}

function advice(reader: Reader): Text {
  const {
    status,
    seat,
    seen: { leader },
  } = reader;
  if (status === "over") {
    return leader === null
      ? { en: "The game is over, and nobody is ahead.", de: "Das Spiel ist vorbei, und niemand liegt vorn." }
      : {
          en: `The game is over, and ${leader} has won.`,
          de: `Das Spiel ist vorbei, und ${leader} hat gewonnen.`,
        };
  }
  if (status === "playing") {
    return {
      en: "Battles are under way: click one to follow it. The map shows the fleets as they stood before they left.",
      de: "Die Kämpfe laufen: Klick auf einen, um ihn zu verfolgen. Die Karte zeigt die Flotten vor ihrem Abflug.",
    };
  }
  if (isPlaying(reader)) {
    return {
      en: "Click a system with your ships, and then their target. Every system that you take earns credits for more ships. Defeat all your enemies to win.",
      de: "Klick auf ein System mit deinen Schiffen und dann auf ihr Ziel. Jedes eroberte System bringt Credits für neue Schiffe. Besiege alle Gegner, um zu gewinnen.",
    };
  }
  return seat === null
    ? { en: "Click a system to see who is there.", de: "Klick auf ein System, um zu sehen, wer dort ist." }
    : {
        en: "Your empire is out. You can watch the rest.",
        de: "Dein Imperium ist ausgeschieden. Du kannst weiter zuschauen.",
      };
}

function standings(reader: Reader): Block[] {
  const { seen, seat, say } = reader;
  const table: Block = {
    kind: "table",
    title: say({ en: "Empires", de: "Imperien" }),
    columns: [words.empire, words.systems, words.power, { en: "Attack / hull", de: "Angriff / Hülle" }].map(
      say,
    ),
    rows: seen.empires.toSorted(byRank).map(({ name, systems, power, bonus, out }) => ({
      cells: [
        empireCell(reader, name),
        systems,
        power,
        out
          ? say({ en: "out", de: "ausgeschieden" })
          : `+${bonus.attack} / +${bonus.hull}${say({ en: "%", de: "\u00a0%" })}`,
      ],
      marked: name === seat,
    })),
  };
  const lines = seen.peace.map((pair) => pair.join(say({ en: " and ", de: " und " })));
  if (lines.length === 0) return [table];
  return [table, { kind: "text", title: say({ en: "At peace", de: "Im Frieden" }), lines, list: true }];
}

/** Where the player has ships, a click on another system picks their target. */
function systemPage(reader: Reader, system: System, target: System | undefined): Page {
  const { name } = system;
  if (!isPlaying(reader) || countUnits(shipsAt(reader.seen, reader.seat, name)) === 0) {
    return {
      title: name,
      main: [mapOf(reader, { marked: [name], onClick: (other) => pageOf(reader, other) })],
      aside: [
        ...details(reader, system),
        ...(isPlaying(reader) ? [...buildForm(reader, name), ...standingOrders(reader)] : []),
      ],
    };
  }
  const distances = distancesTo(reader.seen.systems, [name]);
  const to = target && distances.get(target.name) ? target : undefined;
  const onClick = (other: string): { at: string } => {
    if (other === name) return { at: "" };
    return distances.has(other) && !to ? pageOf(reader, name, other) : pageOf(reader, other);
  };
  const map = mapOf(reader, { marked: to ? [name, to.name] : [name], onClick });
  if (to) {
    return {
      title: `${name} → ${to.name}`,
      main: [moveForm(reader, name, to.name), map],
      aside: [...details(reader, to), ...standingOrders(reader)],
    };
  }
  return {
    title: name,
    main: [
      note(reader, {
        en: "Now click the system that your ships should fly to.",
        de: "Klick jetzt auf das System, zu dem deine Schiffe fliegen sollen.",
      }),
      map,
    ],
    aside: [...details(reader, system), ...buildForm(reader, name), ...standingOrders(reader)],
  };
}

function details(reader: Reader, system: System): Block[] {
  const { say } = reader;
  const owner =
    system.owner === null ? say({ en: "nobody", de: "niemand" }) : empireCell(reader, system.owner);
  const facts: Block = {
    kind: "facts",
    title: system.name,
    facts: [
      { label: say({ en: "Owner", de: "Besitzer" }), value: owner },
      { label: say({ en: "Forts", de: "Festungen" }), value: system.forts },
    ],
  };
  const rows = forcesIn(reader, system).map(({ empire, units }) => ({
    cells: [empireCell(reader, empire.name), unitsIn(reader, units), powerOf(units, empire.bonus)],
  }));
  if (rows.length === 0) return [facts];
  const columns = [words.empire, { en: "Units", de: "Einheiten" }, words.power].map(say);
  return [facts, { kind: "table", title: say({ en: "Forces", de: "Streitkräfte" }), columns, rows }];
}

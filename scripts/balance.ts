// Prints the realm's balance as Markdown.
import { printTable } from "./print-table.ts";
import { mean, type Played, playGames, type StyleName, styles } from "./realm-games.ts";

const GAMES = 200;

const share = (games: Played[], holds: (game: Played) => boolean): string =>
  `${Math.round(100 * mean(games, holds))}%`;
const perGame = (games: Played[], figure: "raids" | "robberies"): string =>
  mean(games, (game) => game[figure]).toFixed(1);
const gold = (amount: number): string => (Math.round(amount / 100) * 100).toLocaleString("en");

console.log(`Computer players alone, ${GAMES} games a row\n`);
printTable(
  ["Setup", "Raids a game", "Won by the band", "Games won by a castle", "By a camp"],
  Object.entries({
    "`aiActivity` 1": { aiActivity: 1 },
    "`aiActivity` 50": { aiActivity: 50 },
    "`aiActivity` 100": { aiActivity: 100 },
    "`aiActivity` 100, `patrolRisk` 0": { aiActivity: 100, settings: { patrolRisk: 0 } },
  }).map(([name, setup]) => {
    const games = playGames(GAMES, [], setup);
    const wins = ["castle", "camp"].map((kind) => share(games, ({ winner }) => winner === kind));
    return [name, perGame(games, "raids"), perGame(games, "robberies"), ...wins];
  }),
);

console.log(`\nOne scripted player against the computer players, ${GAMES} games a row\n`);
printTable(
  ["Player", "Mean gain", "Median gain", "Games won"],
  (Object.keys(styles) as StyleName[]).map((name) => {
    const games = playGames(GAMES, [name]);
    const gains = games.map(({ gains }) => gains[0] ?? 0).sort((one, other) => one - other);
    const won = share(games, ({ winner }) => winner === name);
    return [name, gold(mean(games, ({ gains }) => gains[0] ?? 0)), gold(gains[GAMES / 2] ?? 0), won];
  }),
);

console.log(`\nFour scripted castles and a robber, ${GAMES} games a row\n`);
printTable(
  ["Castles", "Raids a game", "Won by the band"],
  (["landlord", "warden"] as const).map((name) => {
    const games = playGames(GAMES, [name, name, name, name, "robber"], { settings: { gold: 110_000 } });
    return [name, perGame(games, "raids"), perGame(games, "robberies")];
  }),
);

const duels = playGames(GAMES, ["warden", "robber"]);
const [warden, robber] = ["warden", "robber"].map((name) => share(duels, ({ winner }) => winner === name));
console.log(`\nIn ${GAMES} games with both, the warden wins ${warden} and the robber ${robber}.`);

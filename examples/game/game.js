// A game that queues a round of raids and applies each result exactly once. Kill it at any moment, and run it again.
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createClient } from "foregone/client";

const file = process.argv[2] ?? "world.json";
const foregone = createClient({
  url: process.env.FOREGONE_URL ?? "http://127.0.0.1:3000",
  token: process.env.FOREGONE_API_KEY,
});

// The file stands in for the game's database, and replacing it whole for a transaction.
function commit(world) {
  writeFileSync(`${file}.new`, JSON.stringify(world, null, 2), { flush: true });
  renameSync(`${file}.new`, file);
}

function newWorld() {
  const camps = ["Ashford", "Birchwood", "Crowhill", "Dunmere", "Elmstead", "Foxley"];
  const world = {
    camps: Object.fromEntries(camps.map((name, index) => [name, { bandits: 10 + 3 * index, gold: 500 }])),
    turn: { id: randomUUID(), closesAt: new Date() },
    raids: [0, 2, 4].map((index) => camps.slice(index, index + 2)),
  };
  commit(world);
  return world;
}

const world = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : newWorld();

// The key and the body both come from what is committed, so a retry after a crash gets the same round back.
if (!world.battles) {
  const army = (name) => ({ name, ref: name, units: { bandit: world.camps[name].bandits } });
  const battles = world.raids.map((camps) => ({ ruleset: "raid", input: { sides: camps.map(army) } }));
  const round = await foregone.createRound(
    { name: "Turn 1", closesAt: world.turn.closesAt, speed: 60, battles },
    { idempotencyKey: world.turn.id },
  );
  world.battles = Object.fromEntries(round.battles.map(({ id }, index) => [id, world.raids[index]]));
  world.waiting = battles.length;
  commit(world);
  console.log(`Queued round ${round.id}`);
}

function apply({ battleId, status, result }) {
  const names = world.battles[battleId];
  if (!names) return;
  world.waiting--;
  // After a battle that failed or was cancelled, both armies go home whole.
  if (status !== "finished") return;
  for (const [side, name] of names.entries()) {
    world.camps[name].bandits -= result.sides[side].losses.bandit ?? 0;
    if (result.winner !== null) world.camps[name].gold += result.winner === side ? 100 : -100;
  }
}

// The cursor is committed with the results that it covers, so a crash keeps both or neither.
const feed = foregone.followResults({
  after: world.cursor,
  onRetry: (error) => console.error(error.message),
});
while (world.waiting > 0) {
  const { results, cursor } = (await feed.next()).value;
  results.forEach(apply);
  world.cursor = cursor;
  commit(world);
  console.log(`Waiting for ${world.waiting} more`);
}
console.table(world.camps);

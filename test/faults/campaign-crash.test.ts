import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { Game, Random, realm } from "../../src/index.ts";
import { allResults } from "../support/battles.ts";
import { newDatabase, onPostgres } from "../support/databases.ts";
import { spawnServer } from "../support/process.ts";

const KILLS = 6;

onPostgres("a campaign whose two workers are killed at random", (kind) => {
  it("takes each step once, and has the history that the library gives", { timeout: 300_000 }, async () => {
    const database = await newDatabase(kind);
    const start = (role = "worker") => spawnServer(database, { args: ["--role", role] });
    const [web, ...workers] = await Promise.all([start("web"), start(), start()]);
    const setup = { players: [{ name: "Idler" }], aiActivity: 100, rounds: 15 };
    const schedule = { cron: "* * * * * *" };
    const { id } = await web.post("/campaigns", { kind: "realm", setup, seed: "s", speed: 6000, schedule });
    const seen = () => web.get(`/campaigns/${id}?seat=Idler`);

    const random = new Random("kills");
    const roundsHit = new Set();
    for (let kill = 0; kill < KILLS; kill++) {
      await sleep(random.between(0, 1000));
      roundsHit.add((await seen()).round);
      await workers[kill % 2].kill();
      workers[kill % 2] = await start();
    }
    await expect.poll(seen, { timeout: 200_000 }).toMatchObject({ status: "over" });

    const game = new Game(realm, setup, { seed: "s" });
    const fights = [];
    while (!game.over) fights.push(...game.endRound());
    const tally = (ended) => ended.map(({ result }) => JSON.stringify(result)).sort();
    expect(roundsHit.size).toBeGreaterThan(1);
    expect(fights.length).toBeGreaterThan(15);
    expect(tally(await allResults(web))).toEqual(tally(fights));
    const { gold, strongholds } = game.view("Idler");
    expect((await seen()).state).toMatchObject({ gold, strongholds });
  });
});

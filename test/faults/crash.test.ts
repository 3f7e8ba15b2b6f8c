import { describe, expect, it } from "vitest";
import { allResults, idsOf, moody, moodyFile, script, untilRound } from "../support/battles.ts";
import { newDatabase, onEachDatabase } from "../support/databases.ts";
import { spawnServer } from "../support/process.ts";

onEachDatabase("after kill -9", (kind) => {
  it("everything that was acknowledged is there, and a half-computed round completes", async () => {
    const database = await newDatabase(kind);
    const start = () => spawnServer(database, { args: ["--ruleset", moodyFile] });
    const first = await start();
    // The quick ones are stored while the slow ones are still being computed.
    const battles = [...Array(100).fill(script([0, 0.1])), ...Array(150).fill(moody("slow", { speed: 600 }))];
    const round = await first.post("/rounds", { name: "r", closesAt: new Date().toISOString(), battles });
    const eventsOf = async (server, index) =>
      (await server.get(`/battles/${round.battles[index].id}/sealed`)).events;

    const acknowledged = [];
    const keepWriting = async () => {
      for (;;) acknowledged.push((await first.post("/battles", script([0, 0.1]))).id);
    };
    const writing = keepWriting().catch(() => {});
    await expect.poll(async () => acknowledged.length > 0 && (await eventsOf(first, 0)).length).toBe(2);
    expect((await first.get(`/rounds/${round.id}`)).status).toBe("computing");
    await first.kill();
    await writing;

    const second = await start();
    await untilRound(second, round.id, "finished");
    const expected = [...acknowledged, ...idsOf(round.battles)];
    const settled = async () => (await allResults(second)).map(({ battleId }) => battleId);
    await expect.poll(settled).toEqual(expect.arrayContaining(expected));
    expect(new Set(await settled()).size).toBe((await settled()).length);
    for (const index of [0, 99, 100, 249]) expect(await eventsOf(second, index)).toHaveLength(2);
  });
});

describe("a data folder", () => {
  it("refuses a second server in plain words", async () => {
    const database = await newDatabase();
    const first = await spawnServer(database);
    await expect(spawnServer(database)).rejects.toThrow(
      /: error: Another Foregone is using the data folder .*\n$/,
    );
    expect((await fetch(`${first.url}/healthz`)).status).toBe(200);
  });
});

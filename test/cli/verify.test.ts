import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import canonicalize from "canonicalize";
import { beforeAll, describe, expect, it } from "vitest";
import { commitmentOf, raid, verify } from "../../src/index.ts";
import { raidInput, speed } from "../support/battles.ts";
import { scratchFolder } from "../support/databases.ts";
import { runForegone } from "../support/process.ts";
import { useServer } from "../support/server.ts";

describe("a proof", () => {
  const server = useServer();
  const request = { ruleset: "raid", input: raidInput, seed: "s", speed };
  let battle;
  let early;
  let proof;

  beforeAll(async () => {
    battle = await server.post("/battles", { ...request, publishProof: true });
    await server.post(`/battles/${battle.id}/orders`, { type: "retreat", side: 0 });
    early = await server.visit(`/battles/${battle.id}/proof`);
    server.clock.advance(600_000);
    proof = (await server.visit(`/battles/${battle.id}/proof`)).body;
  });

  async function check(...args) {
    const run = runForegone(["verify", ...args]);
    return [await run.exited, run.stdout + run.stderr];
  }

  it("is given out once the battle has finished, and to everyone only if it is published", async () => {
    const unpublished = await server.post("/battles", { ...request, startsAt: "2020-01-01 00:00" });
    expect(early.status).toBe(409);
    expect((await server.visit(`/battles/${unpublished.id}/proof`)).status).toBe(401);
    expect((await server.get(`/battles/${unpublished.id}/proof`)).commitment).not.toBe(battle.commitment);
  });

  it("has the commitment that was public before the start, which any SHA-256 reproduces", () => {
    const { ruleset, version, input, seed, salt } = proof;
    const hash = createHash("sha256").update(canonicalize({ ruleset, version, input, seed, salt }));
    expect([proof.commitment, hash.digest("hex")]).toEqual([battle.commitment, battle.commitment]);
    expect(salt).toMatch(/^[0-9a-f]{32}$/);
  });

  it.each([
    ["input", (altered) => altered.input.sides[0].morale++, /do not give its commitment/],
    ["seed", (altered) => Object.assign(altered, { seed: "t" }), /do not give its commitment/],
    ["an event", (altered) => Object.assign(altered.events[2], { minute: 0 }), /another event 3/],
    ["the last event", (altered) => altered.events.pop(), /another event/],
    ["one more event", (altered) => altered.events.push(altered.events[0]), /the proof has more/],
    ["the result", (altered) => Object.assign(altered.result, { winner: 0 }), /another result/],
    ["an order", (altered) => Object.assign(altered.orders[0], { side: 1 }), /another event/],
    ["the orders", (altered) => altered.orders.pop(), /another event/],
  ])("fails when %s is altered", (_, alter, cause) => {
    const altered = structuredClone(proof);
    alter(altered);
    expect(() => verify([raid], altered)).toThrow(cause);
  });

  it("fails for another commitment, and names the version of the rules that it needs", () => {
    const forged = { ...proof, salt: "0".repeat(32) };
    forged.commitment = commitmentOf(forged);
    expect(() => verify([raid], forged, battle.commitment)).toThrow(/not the one given/);
    expect(() => verify([{ ...raid, version: 7 }], proof)).toThrow(/needs version 1 of the ruleset "raid"/);
  });

  it("is checked by foregone verify, from a file or an address", async () => {
    const file = join(scratchFolder(), "proof.json");
    writeFileSync(file, `\ufeff${JSON.stringify(proof, null, 2)}`, "utf16le");
    const holds = [0, expect.stringContaining("The proof holds")];

    expect(await check(file, "--commitment", battle.commitment.toUpperCase())).toEqual(holds);
    expect(await check(`${server.url}/battles/${battle.id}`)).toEqual(holds);
    expect(await check(file, "--commitment", "abc")).toEqual([
      1,
      expect.stringMatching(/^error: .*not the one given\n$/),
    ]);
    expect(await check(`${server.url}/api/v1/battles/x/proof`)).toEqual([1, expect.stringContaining("404")]);
  });
});

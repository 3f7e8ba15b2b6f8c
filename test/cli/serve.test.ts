import { describe, expect, it, onTestFinished } from "vitest";
import { startDemo } from "../../db/demo/programme.ts";
import { demoCommand, demoRetentionDays } from "../../src/cli/demo.ts";
import { serveCommand } from "../../src/cli/serve.ts";
import { call } from "../support/api.ts";
import { script } from "../support/battles.ts";
import { newDatabase } from "../support/databases.ts";
import { freePort } from "../support/ports.ts";
import { runForegone, spawnServer } from "../support/process.ts";
import { startServer } from "../support/server.ts";

describe("foregone serve", () => {
  it("starts empty, keeps the key that it generated, and stops cleanly with a stream open", async () => {
    const database = await newDatabase();
    const start = () => spawnServer(database, { env: { FOREGONE_API_KEY: "" } });
    const first = await start();
    const [, token] = /API key +(\S+)/.exec(first.stdout);
    expect((await first.visit("/battles")).body.battles).toEqual([]);
    const { id } = (await call(first.url, "POST", "/battles", script([0, 999]), { token })).body;
    await first.stream(`/battles/${id}/stream`);

    expect(await first.kill("SIGTERM")).toBe(0);
    expect(first.stderr).toBe("");
    expect((await start()).stdout).toContain(`/schedule?key=${token}`);
  });

  it.each([
    [/whole number from 0 to 65535/, ["--port", "http"], {}],
    [/role worker needs DATABASE_URL/, ["--role", "worker"], {}],
    [/no ruleset file .*missing.js/, ["--ruleset", "missing.js"], {}],
    [/Cannot use .*package.json as the data folder/, ["--data", "package.json"], {}],
    [/FOREGONE_TIMEZONE must be a time zone/, [], { FOREGONE_TIMEZONE: "Berlin" }],
    [/DATABASE_URL must look like/, [], { DATABASE_URL: "mysql://x" }],
  ])("says in one line: %s", async (line, args, env) => {
    const run = runForegone(["serve", ...args], env);
    expect(await run.exited).toBe(1);
    expect(run.stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(line)]);
  });

  it("never falls back on the embedded database when the server is away", async () => {
    const databaseUrl = `postgres://me:hunter2@127.0.0.1:${await freePort()}/x`;
    const refusal = await spawnServer({ databaseUrl }).catch((error) => error.message);
    expect(refusal).toMatch(/Cannot reach the database in DATABASE_URL: .*ECONNREFUSED/);
    expect(refusal).not.toContain("hunter2");
  });
});

describe("the demo", () => {
  it("deletes old battles in its own folder, and in no database that it was given", () => {
    expect(demoRetentionDays(demoCommand().opts().data)).toBe(2);
    expect(demoRetentionDays(demoCommand().opts().data, "postgres://game")).toBeUndefined();
    expect(demoRetentionDays(serveCommand().opts().data)).toBeUndefined();
  });

  it("has battles that are finished, live and coming up, however long it runs", async () => {
    const server = await startServer();
    const demo = await startDemo(server.services);
    onTestFinished(() => demo.stop().then(server.stop));
    const rulesetsThatAre = async (status) =>
      new Set((await server.get(`/battles?status=${status}`)).battles.map(({ ruleset }) => ruleset));

    for (const days of [0, 400]) {
      server.clock.advance(days * 86_400_000);
      for (const status of ["finished", "live", "scheduled", "queued"]) {
        await expect
          .poll(async () => [...(await rulesetsThatAre(status))])
          .toEqual(expect.arrayContaining(["raid", "fleet", ...(status === "queued" ? [] : ["football"])]));
      }
    }
  });
});

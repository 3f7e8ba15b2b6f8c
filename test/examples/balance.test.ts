import { exec } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { readUnitTable } from "../../src/cli/lab/unit-table.ts";
import { useServer } from "../support/server.ts";

const guide = readFileSync("docs/balancing.md", "utf8");
const steps = [...guide.matchAll(/^\$ (.*)\n([^$`]*)/gm)].map(([, command, output]) => [command, output]);

async function shell(command, env) {
  const foregone = `foregone() { "${process.execPath}" ../../dist/src/cli/main.js "$@"; }`;
  const options = { cwd: "examples/balance", env: { ...process.env, FORCE_COLOR: undefined, ...env } };
  return (await promisify(exec)(`${foregone}; ${command}`, options)).stdout;
}

describe.skipIf(process.platform === "win32")("the guide to balancing", () => {
  const server = useServer();

  it.each(steps)("shows what this prints: %s", async (command, output) => {
    expect(await shell(command)).toBe(output);
  });

  it("finds a battle that weaker ogres would have lost", async () => {
    const sides = [
      { name: "Ogres", units: { ogre: 30 } },
      { name: "Archers", units: { archer: 60 } },
    ];
    const { id } = await server.post("/battles", {
      ruleset: "raid",
      input: { sides, unitTypes: await readUnitTable("examples/balance/units.csv") },
      seed: "guide",
      startsAt: server.clock.in(-86_400_000),
    });
    const command = /^foregone lab rerun .*/m.exec(guide)[0].replace("http://127.0.0.1:3000", server.url);
    const output = await shell(command, { FOREGONE_API_KEY: server.key });
    expect(output).toMatch(new RegExp(`^${id} +Ogres v Archers +Ogres +Archers$`, "m"));
    expect(output).toContain("1 finished battle of raid: 1 flipped, 0 unchanged.");
  });
});

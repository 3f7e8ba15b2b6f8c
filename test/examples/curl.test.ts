import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { curl } from "../support/programs.ts";
import { useServer } from "../support/server.ts";

describe.skipIf(!curl)("the curl example", () => {
  const server = useServer();
  const run = (key) =>
    promisify(execFile)("sh", ["examples/curl/match.sh"], {
      env: { ...process.env, FOREGONE_URL: server.url, FOREGONE_API_KEY: key, NO_PROXY: "127.0.0.1" },
    });

  it("posts a script, and follows it to its result", async () => {
    const running = run(server.key);
    await expect.poll(async () => (await server.get("/battles")).battles).toHaveLength(1);
    server.clock.advance(11_000);
    const { stdout } = await running;
    const messages = [...stdout.matchAll(/^data: (.*)/gm)].map(([, json]) => JSON.parse(json));
    expect(messages.filter(({ seq }) => seq).map(({ minute }) => minute)).toEqual([0, 8.5, 27.2, 58.7, 60]);
    expect(messages.at(-1)).toMatchObject({ status: "finished", result: { winner: 0 } });
    expect(stdout).toContain(`${server.url}/battles/${messages[0].id}\n`);
  });

  it("says why it was refused", async () => {
    await expect(run("wrong")).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining("API key") });
  });
});

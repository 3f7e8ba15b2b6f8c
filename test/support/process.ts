import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { clientOf, KEY } from "./api.ts";

/** Runs `foregone` as a process of its own, which ends with the test at the latest. */
export function runForegone(args, env = {}, nodeFlags = []) {
  const child = spawn(process.execPath, [...nodeFlags, "dist/src/cli/main.js", ...args], {
    env: { ...process.env, ...env },
  });
  const run = { child, stdout: "", stderr: "", exited: once(child, "close").then(([code]) => code) };
  for (const name of ["stdout", "stderr"]) {
    child[name].on("data", (chunk) => {
      run[name] += chunk;
    });
  }
  run.kill = (signal = "SIGKILL") => {
    child.kill(signal);
    return run.exited;
  };
  onTestFinished(() => run.kill());
  return run;
}

/** A real server process on a database from `newDatabase`, once it has said that it is ready. */
export async function spawnServer(
  { data, databaseUrl },
  { command = "serve", args = [], env, nodeFlags } = {},
) {
  const run = runForegone(
    [command, "--port", "0", ...(data ? ["--data", data] : []), ...args],
    { DATABASE_URL: databaseUrl ?? "", FOREGONE_API_KEY: KEY, ...env },
    nodeFlags,
  );
  const url = await new Promise((resolve, reject) => {
    run.child.stdout.on("data", () => {
      const address = /ready at (\S+)/.exec(run.stdout)?.[1];
      if (address) resolve(address);
    });
    run.exited.then(() => reject(new Error(`The server did not start: ${run.stderr}`)));
  });
  return Object.assign(
    run,
    { url },
    clientOf(() => url),
  );
}

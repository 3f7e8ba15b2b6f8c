// Processes that end with their test at the latest.
import { onTestFinished } from "vitest";
import { launch, launchServer } from "./launch.ts";

function untilTestEnds(run) {
  onTestFinished(() => run.kill());
  return run;
}

export const runForegone = (...args) => untilTestEnds(launch(...args));

export const spawnServer = (...args) => untilTestEnds(launchServer(...args)).ready;

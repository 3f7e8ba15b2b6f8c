// Runs in a worker thread, so that no battle can stall a ticker.
import { createContext, Script } from "node:vm";
import { workerData } from "piscina";
import type { AnyRuleset } from "../engine/ruleset.ts";
import { type Played, playParsed } from "../engine/simulate.ts";
import { toLines } from "../store/event-lines.ts";
import type { Computed, Failed, Outcome } from "../store/outcomes.ts";
import type { Assignment } from "../store/sealed.ts";
import { loadRulesets } from "./load-rulesets.ts";

export interface ThreadSettings {
  rulesetFiles: readonly string[];
  /** For one battle, in milliseconds. */
  timeLimit: number;
}

export interface Errand {
  ruleset: string;
  assignments: readonly Assignment[];
}

const { rulesetFiles, timeLimit }: ThreadSettings = workerData;
const rulesets = loadRulesets(rulesetFiles);

// A script's timeout stops a loop that never yields, and leaves the thread fit for the next battle.
const stopwatch = createContext();
const runWork = new Script("work()");

async function forEach<Answer>(
  { ruleset: id, assignments }: Errand,
  finish: (played: Played, ruleset: AnyRuleset) => Answer,
): Promise<(Answer | Failed)[]> {
  const ruleset = (await rulesets).get(id);
  if (!ruleset) throw new Error(`This worker lacks the ruleset ${id}`);
  return assignments.map(({ input, seed }) => {
    stopwatch.work = (): Answer => finish(playParsed(ruleset, JSON.parse(input), seed), ruleset);
    try {
      return runWork.runInContext(stopwatch, { timeout: timeLimit });
    } catch (error) {
      return { failure: describe(error) };
    }
  });
}

function describe(error: unknown): string {
  const timedOut = (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
  if (timedOut) return `It took longer than the limit of ${timeLimit / 1000} s`;
  return String(error).slice(0, 1000).replaceAll("\0", "");
}

function toStore({ events, result }: Played, ruleset: AnyRuleset): Computed {
  return {
    version: ruleset.version,
    result: JSON.stringify(result),
    board: JSON.stringify(events.reduce((board, event) => ruleset.fold(board, event), null) ?? null),
    lastMinute: events.at(-1)?.minute ?? 0,
    lines: toLines(events),
  };
}

export function compute(errand: Errand): Promise<Outcome[]> {
  return forEach(errand, toStore);
}

export function play(errand: Errand): Promise<(Played | Failed)[]> {
  return forEach(errand, (played) => JSON.parse(JSON.stringify(played)));
}

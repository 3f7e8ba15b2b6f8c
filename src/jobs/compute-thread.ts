// Runs in a worker thread, so that no battle can stall a ticker.
import { createContext, Script } from "node:vm";
import { workerData } from "piscina";
import type { Input } from "../engine/battle.ts";
import { Orders } from "../engine/orders.ts";
import { commitmentOf } from "../engine/proof.ts";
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

interface Battle {
  ruleset: AnyRuleset;
  orders: Orders;
  commitment: string;
}

const { rulesetFiles, timeLimit }: ThreadSettings = workerData;
const rulesets = loadRulesets(rulesetFiles);

// A script's timeout stops a loop that never yields, and leaves the thread fit for the next battle.
const stopwatch = createContext();
const runWork = new Script("work()");

async function forEach<Answer>(
  { ruleset: id, assignments }: Errand,
  finish: (played: Played, battle: Battle) => Answer,
): Promise<(Answer | Failed)[]> {
  const ruleset = (await rulesets).get(id);
  if (!ruleset) throw new Error(`This worker lacks the ruleset ${id}`);
  return assignments.map(({ seed, salt, ...json }) => {
    stopwatch.work = (): Answer => {
      const input: Input = JSON.parse(json.input);
      const orders = new Orders(JSON.parse(json.orders));
      // Made first, since a careless ruleset might change its input.
      const commitment = commitmentOf({ ruleset: id, version: ruleset.version, input, seed, salt });
      return finish(playParsed(ruleset, input, seed, orders), { ruleset, orders, commitment });
    };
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

function toStore({ events, result }: Played, { ruleset, orders, commitment }: Battle): Computed {
  return {
    version: ruleset.version,
    commitment,
    fates: JSON.stringify(orders.fates),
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

import { bothSides, forBoth, type Input, type Pair } from "../engine/battle.ts";
import type { AnyRuleset } from "../engine/ruleset.ts";
import { type Odds, odds } from "./odds.ts";

const RUNS = 300;

export interface Trial extends Odds {
  /** Each side's mean, where results count `losses` by type. */
  losses: Pair<number> | null;
}

/** What a player wants to know before a fight. */
export function trial(ruleset: AnyRuleset, input: Input, seed: string): Trial {
  let lost: Pair<number> | undefined;
  const counted = odds(ruleset, input, {
    runs: RUNS,
    seed,
    onResult({ sides }) {
      for (const side of bothSides) {
        const { losses } = sides[side] as { losses?: Record<string, number> };
        if (!losses) continue;
        lost ??= [0, 0];
        for (const count of Object.values(losses)) lost[side] += count;
      }
    },
  });
  return { ...counted, losses: lost ? forBoth((side) => (lost?.[side] ?? 0) / RUNS) : null };
}

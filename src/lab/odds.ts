import type { Input, Pair, Result } from "../engine/battle.ts";
import type { AnyRuleset } from "../engine/ruleset.ts";
import { outcome } from "../engine/simulate.ts";

export interface Odds {
  runs: number;
  wins: Pair<number>;
  draws: number;
}

export interface OddsOptions {
  runs: number;
  seed: string;
  /** Gets each run's result, for what else is to be counted. */
  onResult?(result: Result): void;
}

/** Plays one battle many times, and counts who wins. The same seed gives the same counts. */
export function odds(ruleset: AnyRuleset, input: Input, { runs, seed, onResult }: OddsOptions): Odds {
  const counted: Odds = { runs, wins: [0, 0], draws: 0 };
  for (let run = 0; run < runs; run++) {
    const result: Result = outcome(ruleset, input, { seed: `${seed} ${run}` });
    if (result.winner === null) counted.draws++;
    else counted.wins[result.winner]++;
    onResult?.(result);
  }
  return counted;
}

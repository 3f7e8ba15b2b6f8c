import type { Input } from "../engine/battle.ts";
import { type BlockTask, emptyTally, merge, RUNS_A_BLOCK, type Tally } from "./block.ts";
import type { Study } from "./study.ts";

/** Batches double up to this, so that the first figures come at once and later ones keep every core busy. */
const LARGEST_BATCH = 128;

interface Sampling<Report> {
  ruleset: string;
  /** Already parsed. */
  inputs: readonly Input[];
  runs: number;
  seed: string;
  /** How many tasks the study may still have after this sampling. */
  beyond?: number;
  soFar?(tallies: readonly Tally[]): Report;
  /** Asked after each batch: true for a battle that needs no more runs. */
  isSettled?(tally: Tally): boolean;
}

/** Runs each battle, block by block. Parts are added up in a fixed order, so that even fractions come out the same. */
export function* sample<Report>(sampling: Sampling<Report>): Study<Report, Tally[]> {
  const { ruleset, inputs, runs, seed, beyond = 0, soFar, isSettled } = sampling;
  const blocks = Math.ceil(runs / RUNS_A_BLOCK);
  const tallies = inputs.map(emptyTally);
  let open = inputs.map((input, index) => ({ input, tally: tallies[index] as Tally }));
  let played = 0;
  while (played < blocks && open.length > 0) {
    const first = played;
    const width = Math.max(1, Math.min(first, blocks - first, Math.floor(LARGEST_BATCH / open.length)));
    played += width;
    const work = open.flatMap(({ input, tally }) =>
      Array.from({ length: width }, (_, step) => {
        const block = first + step;
        const size = Math.min(RUNS_A_BLOCK, runs - block * RUNS_A_BLOCK);
        return {
          tally,
          task: { kind: "block", ruleset, input, seed, block, runs: size } satisfies BlockTask,
        };
      }),
    );
    for (let from = 0; from < work.length; from += LARGEST_BATCH) {
      const batch = work.slice(from, from + LARGEST_BATCH);
      const parts = yield {
        tasks: batch.map(({ task }) => task),
        later: work.length - from - batch.length + (blocks - played) * open.length + beyond,
        soFar: first + from > 0 ? soFar?.(tallies) : undefined,
      };
      for (const [index, { tally }] of batch.entries()) merge(tally, parts[index] as Tally);
    }
    open = open.filter(({ tally }) => !tally.certain && !isSettled?.(tally));
  }
  return tallies;
}

import { z } from "zod";
import { seedText } from "../engine/fields.ts";
import { randomSeed } from "../engine/simulate.ts";

export const labLimits = {
  /** Of one battle. */
  runs: 100_000_000,
  games: 100_000,
  rounds: 10_000,
  /** The largest number that a break-even tries. */
  search: 100_000,
} as const;

export const seedOption = seedText.default(randomSeed);

export function upTo(limit: number): z.ZodInt {
  return z.int().min(1).max(limit);
}

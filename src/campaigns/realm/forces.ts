// Sums of units. They go by the table of troops, so the order of an object's keys never matters.
import { type Troop, troops } from "../../rulesets/raid/troops.ts";
import { countOf, tally, type UnitCounts } from "../../rulesets/units.ts";
import { type Kind, type Stronghold, sum } from "./state.ts";

export const troopsOf: Record<Kind, readonly Troop[]> = { castle: troops.slice(0, 4), camp: troops.slice(4) };

export function plus(...forces: UnitCounts[]): UnitCounts {
  return tally(troops, ({ id }) => sum(forces, (units) => countOf(units, id)));
}

export function minus(units: UnitCounts, taken: UnitCounts): UnitCounts {
  return tally(troops, ({ id }) => countOf(units, id) - countOf(taken, id));
}

/** As many of `wanted` as `present` has. */
export function within(wanted: UnitCounts, present: UnitCounts): UnitCounts {
  return tally(troops, ({ id }) => Math.min(countOf(wanted, id), countOf(present, id)));
}

/** The same share of each type, rounded down. */
export function shareOf(units: UnitCounts, share: number): UnitCounts {
  return tally(troops, ({ id }) => Math.floor(countOf(units, id) * share));
}

export function costOf(units: UnitCounts): number {
  return sum(troops, ({ id, cost = 0 }) => cost * countOf(units, id));
}

export function atHome({ garrison, actions }: Pick<Stronghold, "garrison" | "actions">): UnitCounts {
  return minus(garrison, plus(...actions.map(({ units }) => units)));
}

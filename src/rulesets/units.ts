// What the rulesets that count units by type have in common.
import { z } from "zod";
import type { Side } from "../engine/battle.ts";
import type { TablePanel } from "../engine/display.ts";
import { labelled } from "../engine/fields.ts";
import {
  capitalise,
  formatList,
  formatNumber,
  inLanguage,
  type Language,
  type Text,
} from "../engine/language.ts";

/** How many there are of each type. A missing type counts as none. */
export type UnitCounts<Id extends string = string> = { [Key in Id]?: number };

export interface UnitType<Id extends string = string> {
  id: Id;
  /** As it stands in the middle of a sentence: "bandit", "Räuber". */
  label: Text;
  plural: Text;
}

/** Counts from 0 to `max`. Each type is a labelled property of its own, which gives it a field in forms. */
export function unitCounts<Id extends string>(
  types: readonly UnitType<Id>[],
  max: number,
): z.ZodType<UnitCounts<Id>, UnitCounts<Id>> {
  const count = z.int().min(0).max(max).optional();
  const fields = types.map((type) => [
    type.id,
    labelled(count, { en: heading(type, "en"), de: heading(type, "de") }),
  ]);
  return z.strictObject(Object.fromEntries(fields)) as z.ZodType as z.ZodType<UnitCounts<Id>, UnitCounts<Id>>;
}

export function countUnits(units: UnitCounts): number {
  return Object.values(units).reduce((sum: number, count) => sum + (count ?? 0), 0);
}

/** Counts in the order of `types`, leaving out zeros. */
export function tally<Type extends { id: string }>(
  types: readonly Type[],
  countOf: (type: Type, index: number) => number | undefined,
): UnitCounts<Type["id"]> {
  const units: UnitCounts = {};
  types.forEach((type, index) => {
    const count = countOf(type, index);
    if (count) units[type.id] = count;
  });
  return units;
}

/** `3 bandits and 1 gunner`, in the order of `types`; empty for no units. German is in the nominative. */
export function listUnits(types: readonly UnitType[], units: UnitCounts, lang: Language): string {
  const items = types.flatMap(({ id, label, plural }) => {
    const count = units[id];
    return count ? [`${formatNumber(count, lang)} ${inLanguage(count === 1 ? label : plural, lang)}`] : [];
  });
  return formatList(items, lang);
}

export interface Forces {
  title: string;
  side: Side;
  start: UnitCounts;
  left: UnitCounts;
}

const columns = { en: ["Unit", "Start", "Lost", "Left"], de: ["Einheit", "Zu Beginn", "Verloren", "Übrig"] };

/** One side's units at the start, lost and left, with a row for each type that it brought. */
export function forcesTable(
  types: readonly UnitType[],
  { title, side, start, left }: Forces,
  lang: Language,
): TablePanel {
  const figures = (before: number, after: number): number[] => [before, before - after, after];
  return {
    kind: "table",
    title,
    side,
    columns: [...columns[lang]],
    rows: types
      .filter(({ id }) => start[id])
      .map((type) => [heading(type, lang), ...figures(start[type.id] ?? 0, left[type.id] ?? 0)]),
    total: [lang === "de" ? "Gesamt" : "Total", ...figures(countUnits(start), countUnits(left))],
  };
}

function heading({ plural }: UnitType, lang: Language): string {
  return capitalise(inLanguage(plural, lang));
}

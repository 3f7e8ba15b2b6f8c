// A game's own JSON, which the ruleset carries and shows but does not interpret.
import { z } from "zod";
import type { Text } from "../../engine/language.ts";
import { limits } from "../../engine/limits.ts";
import { addMistake, type Mistake, type Path } from "../../engine/mistakes.ts";

const notJson: Text = { en: "is not a JSON value", de: "ist kein JSON-Wert" };
const notAnObject: Text = { en: "must be an object", de: "muss ein Objekt sein" };
const tooDeep: Text = {
  en: `is nested more than ${limits.nesting} levels deep`,
  de: `ist mehr als ${limits.nesting} Ebenen tief verschachtelt`,
};

/** Any JSON. It is checked and handed on, because zod's own `json()` copies it and loses a key named `__proto__`. */
export const ownValue = z.unknown().superRefine((value, context) => {
  const mistake = firstMistake(value, []);
  if (mistake) addMistake(context, mistake.path, mistake.message);
});

export const ownObject = ownValue
  .superRefine((value, context) => {
    if (!isPlainObject(value)) addMistake(context, [], notAnObject);
  })
  .meta({ type: "object" }) as z.ZodType<Record<string, unknown>, Record<string, unknown>>;

function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function firstMistake(value: unknown, path: Path): Mistake | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (Number.isFinite(value)) return undefined;
  if (!Array.isArray(value) && !isPlainObject(value)) return { path, message: notJson };
  if (path.length === limits.nesting) return { path: [], message: tooDeep };

  const children = Array.isArray(value)
    ? value.entries()
    : Object.entries(value).filter(([, child]) => child !== undefined);
  for (const [key, child] of children) {
    const mistake = firstMistake(child, [...path, key]);
    if (mistake) return mistake;
  }
  return undefined;
}

export type Fact = [label: string, value: string | number];

/** `{loot: {gold: 5}}` as `[["loot › gold", 5]]`. Keys are sorted, because storing a result reorders them. */
export function factsIn(value: unknown, path: readonly string[] = []): Fact[] {
  if (value === undefined) return [];
  if (isPlainObject(value)) {
    return Object.keys(value)
      .sort()
      .flatMap((key) => factsIn(value[key], [...path, key]));
  }
  if (Array.isArray(value) && value.some((item) => typeof item === "object" && item !== null)) {
    return value.flatMap((item, index) => factsIn(item, [...path, String(index + 1)]));
  }
  const shown = Array.isArray(value) ? value.map(String).join(", ") : String(value);
  // A page rounds numbers to three decimals, so only whole ones are left for it to format.
  return [[path.join(" › "), Number.isInteger(value) ? Number(value) : shown]];
}

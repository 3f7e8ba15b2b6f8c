import { expect, test } from "vitest";
import { z } from "zod";
import { shortText } from "../../src/engine/fields.ts";
import { describeMistakes, formatPath, parse } from "../../src/engine/mistakes.ts";

function mistakesOf(schema, value) {
  try {
    parse(schema, value);
    return [];
  } catch (error) {
    return error.mistakes;
  }
}

test.each([
  ["is required", "fehlt", z.string(), undefined],
  ["must be a whole number", "muss eine ganze Zahl sein", z.int(), 1.5],
  ["must be at most 1,000", "darf höchstens 1.000 sein", z.number().max(1000), 1001],
  ["must be more than 0", "muss mehr als 0 sein", z.number().positive(), 0],
  ['must be "a" or "b"', 'muss "a" oder "b" sein', z.enum(["a", "b"]), "c"],
  [
    "must be a text or a number",
    "muss ein Text oder eine Zahl sein",
    z.union([z.string(), z.number()]),
    true,
  ],
  ["must not be empty", "darf nicht leer sein", shortText, ""],
  ["must not be blank", "darf nicht leer sein", shortText, "  "],
  ["x: is not a known field", "x: ist kein bekanntes Feld", z.strictObject({}), { x: 1 }],
  ["de: is required", "de: fehlt", z.union([z.string(), z.object({ de: z.string() })]), {}],
])('a mistake reads "%s", and "%s" in German', (en, de, schema, value) => {
  const mistakes = mistakesOf(schema, value);
  expect([describeMistakes(mistakes, "en"), describeMistakes(mistakes, "de")]).toEqual([en, de]);
});

test("a message names three mistakes and counts the rest", () => {
  expect(() => parse(z.array(z.string()), [1, 2, 3, 4, 5], ["list"])).toThrow(
    "list[0]: must be a text; list[1]: must be a text; list[2]: must be a text; and 2 more",
  );
});

test("an odd key is quoted, so a message stays on one line", () => {
  expect(formatPath(["sides", 0, "a\nb"])).toBe('sides[0]["a\\nb"]');
});

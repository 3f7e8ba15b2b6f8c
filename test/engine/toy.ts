import { z } from "zod";
import { defineRuleset } from "../../src/engine/define.ts";
import { pairOf, sideFields } from "../../src/engine/fields.ts";

export const input = { sides: [{ name: "Lions" }, { name: "Bears" }] };
export const result = { winner: 0, reason: "points", sides: [{}, {}] };

const book = { point: () => ["one", "two", "three", "four"] };

/** A ruleset whose battle is whatever `script` emits. */
export function toy(script, overrides = {}) {
  return defineRuleset({
    id: "toy",
    version: 1,
    input: z.strictObject({ sides: pairOf(z.strictObject(sideFields)) }),
    events: { point: z.unknown() },
    board: z.any(),
    result: z.any(),
    play(_, { emit, ...streams }) {
      if (emit) script(emit, streams);
      return result;
    },
    fold: (board) => ({ sides: [{ score: (board?.sides[0].score ?? 0) + 1 }, { score: 0 }] }),
    phrases: { en: book, de: book },
    ...overrides,
  });
}

export const points = (count) => (emit) => {
  for (let minute = 0; minute < count; minute++) emit(minute, "point", 0, { minute });
};

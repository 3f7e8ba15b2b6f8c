import { defineRuleset, pairOf, sideFields, z } from "../../src/index.ts";

const count = z.int().min(0).max(20).optional();
const strength = ({ units }) => (units.pike ?? 0) + 3 * (units.horse ?? 0);

/** A game's own rules, which tell the lab nothing. A horse is worth three pikes. */
export const skirmish = defineRuleset({
  id: "skirmish",
  version: 1,
  input: z.strictObject({
    weather: z.string(),
    sides: pairOf(z.strictObject({ ...sideFields, units: z.strictObject({ pike: count, horse: count }) })),
  }),
  play({ sides }) {
    const lead = strength(sides[0]) - strength(sides[1]);
    return { winner: lead === 0 ? null : lead > 0 ? 0 : 1, reason: "strength", sides: [{}, {}] };
  },
  example: { weather: "rain", sides: ["Red", "Blue"].map((name) => ({ name, units: { pike: 1 } })) },
});

/** Decided by `choose(luck)`. */
export const decidedBy = (choose) =>
  defineRuleset({
    id: "toss",
    version: 1,
    play: (_, { luck }) => ({ winner: choose(luck), reason: "toss", sides: [{}, {}] }),
  });

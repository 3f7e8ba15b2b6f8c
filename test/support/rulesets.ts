// What every ruleset must do, whatever its rules.
import { createHash } from "node:crypto";
import canonicalize from "canonicalize";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { icons } from "../../src/engine/display.ts";
import { languages } from "../../src/engine/language.ts";
import { limits } from "../../src/engine/limits.ts";
import type { AnyRuleset } from "../../src/engine/ruleset.ts";
import { outcome, simulate } from "../../src/engine/simulate.ts";
import { Story } from "../../src/engine/story.ts";

const brokenWords = /undefined|NaN|Infinity|\[object /;

/** The same value as a database might hand it back, with every object's keys in another order. */
function reverseKeys(value) {
  if (Array.isArray(value)) return value.map(reverseKeys);
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, inner]) => [key, reverseKeys(inner)]),
  );
}

function deepFreeze(value) {
  if (value === null || typeof value !== "object" || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** Every text and number in a value, as it would be printed. */
function leaves(value) {
  if (Array.isArray(value)) return value.flatMap((item) => leaves(item ?? String(item)));
  if (value === null || value === undefined) return [];
  return typeof value === "object" ? Object.values(value).flatMap(leaves) : [String(value)];
}

/**
 * Declares the property tests that every ruleset must pass. Keep the arbitrary battles short, since each is
 * shown at every event, and keep words such as "undefined" out of their names.
 */
export function checkRuleset(ruleset: AnyRuleset, arbitraryInput: fc.Arbitrary<unknown>, numRuns = 40) {
  const always = (rule, check) =>
    test(rule, () => {
      const property = fc.property(arbitraryInput, fc.string(), (input, seed) => {
        check({ input, seed, ...simulate(ruleset, input, { seed }) });
      });
      fc.assert(property, { seed: 1, numRuns });
    });
  const storyOf = (input, events) => new Story(ruleset, ruleset.input.parse(input)).add(events);

  describe(`${ruleset.id} keeps the contract of a ruleset`, () => {
    always("the same input and seed give the same battle", ({ input, seed, events, result }) => {
      expect(simulate(ruleset, input, { seed })).toEqual({ events, result });
    });

    always("the order of the input's keys does not matter", ({ input, seed, events, result }) => {
      expect(simulate(ruleset, reverseKeys(input), { seed })).toEqual({ events, result });
    });

    always("parsing a stored input again changes nothing", ({ input }) => {
      const parsed = ruleset.input.parse(input);
      expect(ruleset.input.parse(JSON.parse(JSON.stringify(parsed)))).toEqual(parsed);
    });

    always("outcome gives the result of simulate", ({ input, seed, result }) => {
      expect(outcome(ruleset, input, { seed })).toEqual(result);
    });

    always("events, boards and result match their schemas and survive JSON", ({ input, events, result }) => {
      const story = storyOf(input, events);
      const boards = events.map(({ seq }) => story.board(seq));
      const data = events.map(({ type, data }) =>
        ruleset.events[Object.hasOwn(ruleset.events, type) ? type : "*"].parse(data),
      );
      expect(data).toEqual(events.map((event) => event.data));
      expect(boards.map((board) => ruleset.board.parse(board))).toEqual(boards);
      expect(ruleset.result.parse(result)).toEqual(result);
      expect(JSON.parse(JSON.stringify({ events, boards, result }))).toEqual({ events, boards, result });
    });

    always("fold changes neither the board nor the event that it is given", ({ input, events }) => {
      const expected = storyOf(input, structuredClone(events)).board(events.length);
      const folded = events.reduce(
        (board, event) => deepFreeze(ruleset.fold(board, deepFreeze(event))),
        null,
      );
      expect(folded).toEqual(expected);
    });

    always("every phrase of every event is whole, in both languages", ({ input, events }) => {
      const story = storyOf(input, events);
      const { sides, place = null } = ruleset.input.parse(input);
      const names = sides.map(({ name }) => name);
      for (const lang of languages) {
        const book = ruleset.phrases[lang];
        const phrases = events.flatMap((event) => {
          const scene = {
            lang,
            names,
            place,
            board: story.board(event.seq),
            before: story.board(event.seq - 1),
          };
          const said = [book[Object.hasOwn(book, event.type) ? event.type : "*"](event, scene)].flat();
          return said.length > 0 ? said : [""];
        });
        const isBroken = (text) => !text || text.length > limits.text || brokenWords.test(text);
        expect(phrases.filter(isBroken)).toEqual([]);
        expect(icons).toEqual(expect.arrayContaining(events.map(({ seq }) => story.line(seq, lang).icon)));
      }
    });

    always("scoreboard, panels and report can be shown after every event", ({ input, events, result }) => {
      const story = storyOf(input, events);
      for (const lang of languages) {
        const shown = events.map(({ seq }) => {
          const known = seq === events.length ? result : null;
          return [
            story.scoreboard(story.board(seq), lang),
            story.panels(seq, known, lang),
            story.report(seq, known, lang),
          ];
        });
        expect(leaves(shown).filter((text) => brokenWords.test(text))).toEqual([]);
      }
    });

    always("stored events read the same, whatever the order of their keys", ({ input, events, result }) => {
      const show = (story, known) => [
        story.report(events.length, known, "en"),
        story.panels(events.length, known, "en"),
      ];
      expect(show(storyOf(input, reverseKeys(events)), reverseKeys(result))).toEqual(
        show(storyOf(input, events), result),
      );
    });

    test("the example can be played", () => {
      expect(simulate(ruleset, ruleset.example, { seed: "example" }).events).not.toHaveLength(0);
    });

    test("every schema has a JSON Schema", () => {
      expect(z.toJSONSchema(ruleset.input, { io: "input" }).properties).toHaveProperty("sides");
      for (const schema of [ruleset.board, ruleset.result, ...Object.values<z.ZodType>(ruleset.events)]) {
        expect(z.toJSONSchema(schema)).toHaveProperty("$schema");
      }
    });
  });
}

/**
 * Declares a test that pins the ruleset's version to the SHA-256 of its battles for the sample inputs. When
 * it fails, raise the version and add the new hash under it.
 */
export function pinVersion(ruleset: AnyRuleset, samples: readonly unknown[], hashes: Record<number, string>) {
  test(`${ruleset.id} plays as version ${ruleset.version} always has`, () => {
    const battles = samples.flatMap((input) =>
      ["a", "b", "c"].map((seed) => simulate(ruleset, input, { seed })),
    );
    const hash = createHash("sha256").update(canonicalize(battles)).digest("hex");
    expect(hash, "A change to an event or a result needs a new version").toBe(hashes[ruleset.version]);
  });
}

// What every ruleset must do, whatever its rules.
import { createHash } from "node:crypto";
import canonicalize from "canonicalize";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { bothSides } from "../../src/engine/battle.ts";
import { icons } from "../../src/engine/display.ts";
import { languages } from "../../src/engine/language.ts";
import { limits } from "../../src/engine/limits.ts";
import { Orders, parseOrders, sharedPart } from "../../src/engine/orders.ts";
import type { AnyRuleset } from "../../src/engine/ruleset.ts";
import { outcome, playParsed, simulate } from "../../src/engine/simulate.ts";
import { Story } from "../../src/engine/story.ts";
import { countUnits } from "../../src/rulesets/units.ts";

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

const storyOf = (ruleset, input, events) => new Story(ruleset, ruleset.input.parse(input)).add(events);

function expectSchemas(ruleset, { input, events, result }) {
  const story = storyOf(ruleset, input, events);
  const boards = events.map(({ seq }) => story.board(seq));
  const data = events.map(({ type, data }) =>
    ruleset.events[Object.hasOwn(ruleset.events, type) ? type : "*"].parse(data),
  );
  expect(data).toEqual(events.map((event) => event.data));
  expect(boards.map((board) => ruleset.board.parse(board))).toEqual(boards);
  expect(ruleset.result.parse(result)).toEqual(result);
  expect(JSON.parse(JSON.stringify({ events, boards, result }))).toEqual({ events, boards, result });
}

function expectWords(ruleset, { input, events }) {
  const story = storyOf(ruleset, input, events);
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
      expectSchemas(ruleset, { input, events, result });
    });

    always("fold changes neither the board nor the event that it is given", ({ input, events }) => {
      const expected = storyOf(ruleset, input, structuredClone(events)).board(events.length);
      const folded = events.reduce(
        (board, event) => deepFreeze(ruleset.fold(board, deepFreeze(event))),
        null,
      );
      expect(folded).toEqual(expected);
    });

    always("every phrase of every event is whole, in both languages", ({ input, events }) => {
      expectWords(ruleset, { input, events });
    });

    always("scoreboard, panels and report can be shown after every event", ({ input, events, result }) => {
      const story = storyOf(ruleset, input, events);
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
      expect(show(storyOf(ruleset, input, reverseKeys(events)), reverseKeys(result))).toEqual(
        show(storyOf(ruleset, input, events), result),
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

/** A battle with the orders as the engine parsed them, and the fate of each. */
function playWith(ruleset, input, seed, given) {
  const orders = parseOrders(ruleset, given);
  const queue = new Orders(orders);
  return {
    input,
    orders,
    ...playParsed(ruleset, ruleset.input.parse(input), seed, queue),
    fates: queue.fates,
  };
}

/** What a side knows at a minute, having given its share of the first `given` orders. */
function situationAt(ruleset, { input, events, orders, fates }, side, minute, given) {
  const revealed = events.filter((event) => event.minute < minute);
  const statusOf = (fate) =>
    fate && fate.minute < minute ? (fate.applied ? "applied" : "lapsed") : "pending";
  return {
    side,
    own: ruleset.input.parse(input).sides[side],
    shared: sharedPart(ruleset, ruleset.input.parse(input)),
    events: revealed,
    board: revealed.reduce((board, event) => ruleset.fold(board, event), null),
    orders: orders
      .slice(0, given)
      .map((order, index) => ({ ...order, status: statusOf(fates[index]) }))
      .filter((order) => order.side === side),
  };
}

const commandOf = ({ side: _side, minute: _minute, ...command }) => command;

/**
 * Declares the property tests that every ruleset with orders must pass. An arbitrary order has its `side` and
 * `minute`; pass a function where it depends on the input. `scoreOf` reads a score from a side of the result.
 */
export function checkOrders(
  ruleset: AnyRuleset,
  arbitraryInput: fc.Arbitrary<unknown>,
  arbitraryOrder: fc.Arbitrary<unknown> | ((input) => fc.Arbitrary<unknown>),
  { numRuns = 40, scoreOf = (side) => side.score ?? side.goals ?? countUnits(side.survivors) } = {},
) {
  const anyCase = arbitraryInput.chain((input) => {
    const order = typeof arbitraryOrder === "function" ? arbitraryOrder(input) : arbitraryOrder;
    const given = fc.array(order, { minLength: 1, maxLength: 5 });
    return fc.tuple(fc.constant(input), fc.string(), given);
  });
  const battleOf = ([input, seed, given]) => ({
    ...playWith(
      ruleset,
      input,
      seed,
      [...given].sort((first, second) => first.minute - second.minute),
    ),
    seed,
    replay: (orders) => simulate(ruleset, input, { seed, orders }),
  });
  const always = (rule, check) =>
    test(rule, () =>
      fc.assert(
        fc.property(anyCase, (drawn) => void check(battleOf(drawn))),
        { seed: 1, numRuns },
      ),
    );

  describe(`${ruleset.id} keeps the contract of orders`, () => {
    test("the arbitrary orders include some that change a battle", () => {
      const matters = ({ events, replay }) => canonicalize(events) !== canonicalize(replay([]).events);
      expect(fc.sample(anyCase, { seed: 1, numRuns }).some((drawn) => matters(battleOf(drawn)))).toBe(true);
    });

    always("the events before an order's minute are the same with and without it", ({ orders, replay }) => {
      let without = replay([]).events;
      for (const [index, { minute }] of orders.entries()) {
        const { events } = replay(orders.slice(0, index + 1));
        const isBefore = (event) => event.minute < minute;
        expect(events.filter(isBefore)).toEqual(without.filter(isBefore));
        without = events;
      }
    });

    always("an order that lapses changes nothing", ({ orders, fates, events, result, replay }) => {
      expect(replay(orders.filter((_, index) => fates[index]?.applied))).toEqual({ events, result });
    });

    always("an order after the end changes nothing", ({ orders, events, result, replay }) => {
      const late = orders.map((order) => ({ ...order, minute: events.at(-1).minute + 0.001 }));
      expect(replay([...orders, ...late])).toEqual({ events, result });
    });

    always("outcome gives the result of simulate", ({ input, seed, orders, result }) => {
      expect(outcome(ruleset, input, { seed, orders })).toEqual(result);
    });

    always("the last board agrees with the result", ({ input, events, result }) => {
      const { sides } = storyOf(ruleset, input, events).board(events.length);
      expect(sides.map(({ score }) => score)).toEqual(result.sides.map(scoreOf));
    });

    always("events match their schemas and have words", (battle) => {
      expectSchemas(ruleset, battle);
      expectWords(ruleset, battle);
      const story = storyOf(ruleset, battle.input, battle.events);
      for (const lang of languages) expect(story.verdict(battle.result, lang)).not.toMatch(brokenWords);
    });

    always("forms can be offered and orders described at any moment", (battle) => {
      const { orders, events } = battle;
      for (const minute of [0, ...orders.map((order) => order.minute), events.at(-1).minute + 1]) {
        const given = orders.filter((order) => order.minute <= minute).length;
        for (const side of bothSides) {
          const situation = situationAt(ruleset, battle, side, minute, given);
          const forms = (ruleset.orders.offer?.(situation) ?? []).map((form) =>
            z.toJSONSchema(form, { io: "input" }),
          );
          expect(forms.filter((form) => !form["x-label"] || !form.properties.type)).toEqual([]);
          const described = orders
            .filter((order) => order.side === side)
            .flatMap((order) =>
              languages.map((lang) => ruleset.orders.describe?.(commandOf(order), situation, lang)),
            );
          expect(described.filter((text) => text === "" || brokenWords.test(text ?? ""))).toEqual([]);
        }
      }
    });

    always("check passes every order that is then applied", (battle) => {
      const refusals = battle.orders.map((order, index) => {
        const situation = situationAt(ruleset, battle, order.side, order.minute, index);
        return ruleset.orders.check?.(commandOf(order), situation);
      });
      expect(refusals.filter((refusal, index) => refusal && battle.fates[index]?.applied)).toEqual([]);
    });
  });
}

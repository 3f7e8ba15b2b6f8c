import { describe, expect, test } from "vitest";
import { z } from "zod";
import { InputError } from "../../src/engine/mistakes.ts";
import { minuteUp, Orders, parseOrders } from "../../src/engine/orders.ts";

const shout = (minute, word = "go") => ({ type: "shout", word, side: 0, minute });
const ruleset = {
  id: "toy",
  orders: { schema: z.strictObject({ type: z.literal("shout"), word: z.string().default("go") }) },
};

describe("Orders", () => {
  test("hands each order over once: by minute, and as given within one", () => {
    const orders = new Orders([
      shout(2, "c"),
      shout(1, "a"),
      shout(2, "d"),
      shout(1, "b"),
      shout(2.001, "e"),
    ]);
    const heard = [];
    for (const minute of [0.999, 2, 2]) orders.due(minute, ({ word }) => heard.push(word) > 0);
    expect(heard).toEqual(["a", "b", "c", "d"]);
    expect(orders.next).toBe(2.001);
  });

  test("records fates in the order given, and none for an order that never fell due", () => {
    const orders = new Orders([shout(9), shout(2, "no"), shout(1)]);
    orders.due(5, ({ word }) => word === "go");
    expect(orders.fates).toEqual([null, { minute: 5, applied: false }, { minute: 5, applied: true }]);
  });

  test("has no next minute when it is empty", () => {
    expect(new Orders().next).toBe(Number.POSITIVE_INFINITY);
  });
});

describe("parseOrders", () => {
  test("fills in defaults, and never moves an order to an earlier minute", () => {
    expect(parseOrders(ruleset, [{ type: "shout", side: 0, minute: 1.0001 }])).toEqual([shout(1.001)]);
  });

  test("leaves every whole thousandth as it is", () => {
    const minutes = [0, 999_990_000].flatMap((from) =>
      Array.from({ length: 10_001 }, (_, step) => (from + step) / 1000),
    );
    expect(minutes.filter((minute) => minuteUp(minute) !== minute)).toEqual([]);
  });

  test.each([
    [{ ...shout(1), side: 2 }, "orders[1].side"],
    [{ type: "shout", side: 0 }, "orders[1].minute: is required"],
    [shout(-1), "orders[1].minute: must be at least 0"],
    [shout(1_000_001), "orders[1].minute: must be at most 1,000,000"],
    [{ ...shout(1), type: "whisper" }, "orders[1].type"],
    [{ ...shout(1), volume: 11 }, "orders[1].volume: is not a known field"],
    [null, "orders[1]"],
  ])("names what is wrong with %j", (order, message) => {
    const parse = () => parseOrders(ruleset, [shout(0), order]);
    expect(parse).toThrow(InputError);
    expect(parse).toThrow(message);
  });

  test("refuses any order for a ruleset that takes none", () => {
    expect(parseOrders({ id: "toy" }, [])).toEqual([]);
    expect(() => parseOrders({ id: "toy" }, [shout(1)])).toThrow("orders: the ruleset toy takes no orders");
  });
});

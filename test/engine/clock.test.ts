import fc from "fast-check";
import { expect, test } from "vitest";
import { minuteAt, revealTime, showClock } from "../../src/engine/clock.ts";

const start = Date.UTC(2027, 1, 20, 10);

test("at speed 3 the clock reads 30 after 600 seconds", () => {
  expect(minuteAt(start + 600_000, start, 3)).toBe(30);
  expect(revealTime(30, start, 3)).toBe(start + 600_000);
});

test("the clock passes a minute in the millisecond after its reveal time", () => {
  const minutes = fc.nat(1_000_000_000).map((thousandths) => thousandths / 1000);
  const speeds = fc.integer({ min: 1, max: 10_000_000 }).map((hundredths) => hundredths / 100);
  fc.assert(
    fc.property(minutes, speeds, (minute, speed) => {
      const time = revealTime(minute, start, speed);
      // minuteAt is in floating point, so at an exact tie it may be out in its last digit.
      expect(minuteAt(time, start, speed)).toBeLessThanOrEqual(minute * (1 + 2 * Number.EPSILON));
      expect(minuteAt(time + 1, start, speed)).toBeGreaterThan(minute);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  [12.4, { style: "stopwatch" }, "12:24"],
  [-1, { style: "stopwatch" }, "0:00"],
  [0.24, { style: "tenths" }, "0:14.4"],
  [12.001, { style: "minutes" }, "13'"],
  [61, { style: "minutes", behind: 15 }, "46'"],
  [50, { style: "minutes", stopsAt: 45 }, "45'"],
])("minute %d on the face %o reads %s", (minute, face, shown) => {
  expect(showClock(minute, face)).toBe(shown);
});

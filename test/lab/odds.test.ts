import { expect, it } from "vitest";
import { football, raid } from "../../src/index.ts";
import { odds } from "../../src/lab/odds.ts";
import { trial } from "../../src/lab/trial.ts";

const match = { mode: "chance", sides: ["Rovers", "United"].map((name) => ({ name, strength: 60 })) };

it("counts every run once, and the same way for the same seed", () => {
  const counted = odds(football, match, { runs: 450, seed: "a" });
  expect(counted.wins[0] + counted.wins[1] + counted.draws).toBe(450);
  expect(Math.min(...counted.wins, counted.draws)).toBeGreaterThan(50);
  expect(odds(football, match, { runs: 450, seed: "a" })).toEqual(counted);
});

it("gives a trial mean losses only where results count them", () => {
  const sides = [
    { name: "Many", units: { bandit: 200 } },
    { name: "One", units: { mercenary: 1 } },
  ];
  expect(trial(raid, { sides }, "a").losses[1]).toBe(1);
  expect(trial(football, match, "a").losses).toBeNull();
});

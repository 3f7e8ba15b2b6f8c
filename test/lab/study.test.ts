import { expect, it, vi } from "vitest";
import {
  breakEvenStudy,
  campaignsStudy,
  league,
  matrixStudy,
  oddsStudy,
  perform,
  Random,
  raid,
  runStudy,
  runStudyAsync,
} from "../../src/index.ts";

const seed = "a";
const studies = {
  odds: () => oddsStudy(raid, raid.example, { runs: 2100, seed }),
  matrix: () => matrixStudy(raid, { runs: 450, seed, only: ["bandit", "marksman"] }),
  "break-even": () => breakEvenStudy(raid, { vary: "marksman", against: "9 marksman", runs: 450, seed }),
  campaigns: () => campaignsStudy(league, { games: 5, seed }),
};
const overTheWire = (value) => JSON.parse(JSON.stringify(value));

it.each(Object.keys(studies))("gives the same %s however its tasks are spread and ordered", async (name) => {
  const expected = runStudy(studies[name]());
  const random = new Random("delays");
  const send = async (task) => {
    for (let turns = random.below(30); turns > 0; turns--) await null;
    return overTheWire(perform(overTheWire(task)));
  };
  for (const concurrency of [1, 7]) {
    expect(await runStudyAsync(studies[name](), send, { concurrency })).toEqual(expected);
  }
});

it("keeps within its concurrency, and tells its progress with the report so far", async () => {
  const underWay = new Set();
  let most = 0;
  const send = async (task) => {
    most = Math.max(most, underWay.add(task).size);
    await null;
    underWay.delete(task);
    return perform(task);
  };
  const told = [];
  await runStudyAsync(studies.odds(), send, {
    concurrency: 3,
    onProgress: (progress) => told.push(progress),
  });
  expect(most).toBe(3);
  expect(told.at(-1)).toMatchObject({ done: 11, total: 11 });
  expect([...new Set(told.map(({ soFar }) => soFar?.runs))]).toEqual([undefined, 200, 400, 800, 1600]);
});

it("stops when told to, without waiting for tasks under way", async () => {
  const stop = new AbortController();
  const send = vi.fn(() => new Promise(() => {}));
  const running = runStudyAsync(studies.campaigns(), send, { signal: stop.signal, concurrency: 2 });
  stop.abort(new Error("enough"));
  await expect(running).rejects.toThrow("enough");
  expect(send).toHaveBeenCalledTimes(2);
});

it("fails with a task's error, and then hands out no more", async () => {
  const slow = () => new Promise((resolve) => setImmediate(resolve));
  const send = vi.fn(slow).mockRejectedValueOnce(new Error("broken"));
  await expect(runStudyAsync(studies.campaigns(), send, { concurrency: 2 })).rejects.toThrow("broken");
  await slow();
  expect(send).toHaveBeenCalledTimes(2);
});

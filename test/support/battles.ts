// Request bodies that many tests share.
import { expect } from "vitest";

/** At this speed a game minute is a real second. */
export const speed = 60;

/** A scripted battle with one event at each of these minutes. */
export function script(minutes = [0, 1, 2], fields = {}, sides = [{ name: "Lions" }, { name: "Bears" }]) {
  const events = minutes.map((minute, index) => ({ minute, text: `Event ${index + 1}`, score: [index, 0] }));
  return { ruleset: "scripted", speed, input: { sides, events }, ...fields };
}

export const raidInput = {
  sides: [
    { name: "The Red Hand", units: { bandit: 10, marksman: 4 } },
    { name: "Toll Guard", units: { mercenary: 8, officer: 3 } },
  ],
};

export const seqsOf = (events) => events.map(({ seq }) => seq);

export const idsOf = (things) => things.map(({ id }) => id);

export function untilRound(server, id, ...statuses) {
  return expect
    .poll(async () => (await server.get(`/rounds/${id}`)).status, { timeout: 50_000 })
    .toBeOneOf(statuses);
}

/** The whole results feed, page by page. */
export async function allResults(server, after = "0") {
  const { results, cursor } = await server.get(`/results?after=${after}`);
  return results.length === 0 ? [] : [...results, ...(await allResults(server, cursor))];
}

/** A battle for the ruleset in this file, which misbehaves on request. */
export const moodyFile = "test/fixtures/moody.js";

export function moody(mood, fields = {}) {
  return { ruleset: "moody", input: { sides: [{ name: "a" }, { name: "b" }], mood }, ...fields };
}

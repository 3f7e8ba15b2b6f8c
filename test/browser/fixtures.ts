// Battles whose every line a test knows, and ways to read a page.
import axe from "axe-core";
import { useServer } from "../support/server.ts";

/** A server for the whole file, and helpers that work on it. */
export function useSite() {
  const server = useServer();
  const inSeconds = (seconds) => server.clock.in(seconds * 1000);

  async function created(path, body) {
    const answer = await server.api("POST", path, body);
    if (answer.status !== 201) throw new Error(`POST ${path}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  return {
    server,
    inSeconds,
    url: (path) => server.url + path,
    advance: (seconds) => server.clock.advance(seconds * 1000),
    /** Creates a battle that starts in that many seconds, and gives its id. */
    battle: async (seconds, body) =>
      (await created("/battles", { ...body, startsAt: inSeconds(seconds) })).id,
    round: (body) => created("/rounds", body),
  };
}

/** At speed 60, a game minute is a second. */
export function script(events, names = ["Lions", "Bears"]) {
  return { ruleset: "scripted", speed: 60, input: { sides: names.map((name) => ({ name })), events } };
}

export const match = [
  { minute: 0, text: "Face-off." },
  { minute: 10, text: "A quiet spell." },
  { minute: 20, text: "The visitors score.", side: 1, score: [0, 1] },
  { minute: 30, text: "A shot goes wide.", side: 0 },
  { minute: 40, text: "The equaliser.", side: 0, score: [1, 1] },
  { minute: 50, text: "The winning goal.", side: 0, score: [2, 1] },
  { minute: 60, text: "Full time." },
];

/** One line a minute, and a goal in every tenth. */
export function marathon(length) {
  return Array.from({ length }, (_, minute) => ({
    minute,
    text: `Line ${minute}`,
    ...(minute % 10 === 5 && { score: [(minute + 5) / 10, 0] }),
  }));
}

export const textsOf = (events) => events.map(({ text }) => text);

/** The ticker's visible lines, oldest first. */
export async function linesOn(page) {
  return (await page.locator(".line-text:visible").allTextContents()).reverse();
}

export const statusOn = (page) => page.locator(".scoreboard .badge").textContent();
export const scoresOn = (within) => within.locator(".score").allTextContents();

/** What axe-core finds wrong with a page, and how wide it is. */
export async function audit(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => ({
    violations: (await window.axe.run({ preload: false })).violations.map(({ id, nodes }) => [
      id,
      nodes[0].html,
    ]),
    width: document.documentElement.scrollWidth,
  }));
}

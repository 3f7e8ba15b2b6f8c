// Ten thousand viewers of one battle on one process.
import { setTimeout as sleep } from "node:timers/promises";
import { percentile, rounded, usageOf, withBaseline, withServer } from "./harness.ts";
import { openViewers } from "./viewers.ts";

const VIEWERS = 10_000;
const EVENTS = 20;
const TIME_TO_CONNECT = 15_000;

/** `begin` is called once all are connected, and gives the time of the first event. One follows each second. */
async function watch(child, url, begin) {
  const arrivals = [];
  const empty = usageOf(child);
  const sockets = await openViewers(Array(VIEWERS).fill(url), (text) => {
    const now = Date.now();
    for (const [, seq] of text.matchAll(/event: event\nid: (\d+)/g)) arrivals.push(now - (seq - 1) * 1000);
  });
  const start = await begin();
  await sleep(start - Date.now() - 200);
  const before = usageOf(child);
  await sleep(EVENTS * 1000 + 1000);
  const after = usageOf(child);
  for (const socket of sockets) socket.destroy();
  if (arrivals.length !== VIEWERS * EVENTS) throw new Error(`Only ${arrivals.length} events arrived`);
  return {
    "CPU a message (µs)": rounded((1000 * (after.cpu - before.cpu)) / arrivals.length),
    "memory a viewer (KB)": rounded((after.memory - empty.memory) / VIEWERS / 1024),
    "99th percentile (ms)": percentile(arrivals, 99) - start,
  };
}

async function lap() {
  const text = "A long ball finds the winger, whose cross is headed clear at the near post.";
  // The battle stays live until a last event, long after the measuring has ended.
  const minutes = [...Array(EVENTS).keys(), 600];
  const input = {
    sides: [{ name: "a" }, { name: "b" }],
    events: minutes.map((minute) => ({ minute, text })),
  };
  let events;
  const foregone = await withServer("postgres", async (server) => {
    await sleep(2000);
    const start = Date.now() + TIME_TO_CONNECT;
    const startsAt = new Date(start).toISOString();
    const { id } = await server.post("/battles", { ruleset: "scripted", input, speed: 60, startsAt });
    const figures = await watch(server.child, `${server.url}/api/v1/battles/${id}/stream`, () => {
      if (Date.now() > start - 500) throw new Error("The viewers took too long to connect");
      return start;
    });
    ({ events } = await server.get(`/battles/${id}/events`));
    return figures;
  });
  const bare = await withBaseline("broadcaster", {}, ({ child, url }) =>
    watch(child, url, () => {
      const start = Date.now() + 2000;
      const messages = events.map((event) => ({
        at: start + event.minute * 1000,
        text: `event: event\nid: ${event.seq}\ndata: ${JSON.stringify(event)}\n\n`,
      }));
      child.send({ messages });
      return start;
    }),
  );
  return { foregone, bare };
}

/** The two take turns three times, and each figure is the median. */
export async function streams() {
  const laps = [await lap(), await lap(), await lap()];
  const mediansOf = (server) =>
    Object.fromEntries(
      Object.keys(laps[0][server]).map((figure) => [
        figure,
        percentile(
          laps.map((one) => one[server][figure]),
          50,
        ),
      ]),
    );
  return { Foregone: mediansOf("foregone"), "node:http": mediansOf("bare") };
}

// On an idle server: how long after its time an event reaches a viewer, and a due round is computed.
import { setTimeout as sleep } from "node:timers/promises";
import { percentile, withServer } from "./harness.ts";

export async function lateness(kind) {
  return withServer(kind, async (server) => {
    const events = Array.from({ length: 200 }, (_, index) => ({ minute: index * 0.047, text: "x" }));
    const battle = {
      ruleset: "scripted",
      speed: 60,
      input: { sides: [{ name: "a" }, { name: "b" }], events },
    };
    const { id } = await server.post("/battles", {
      ...battle,
      startsAt: new Date(Date.now() + 3000).toISOString(),
    });
    const stream = await server.stream(`/battles/${id}/stream`);
    await stream.closed;
    const late = stream.messages
      .filter(({ event }) => event === "event")
      .map(({ data, arrived }) => arrived - Date.parse(data.at));

    const computed = [];
    for (let run = 0; run < 10; run++) {
      const closesAt = Date.now() + 300 + run * 13;
      const round = await server.post("/rounds", {
        name: "r",
        closesAt: new Date(closesAt).toISOString(),
        battles: [battle],
      });
      await sleep(closesAt - Date.now() + 500);
      computed.push(Date.parse((await server.get(`/rounds/${round.id}`)).startsAt) - closesAt);
    }
    return {
      "earliest event (ms)": Math.min(...late),
      "median (ms)": percentile(late, 50),
      "latest (ms)": Math.max(...late),
      "round of one: closing to computed, worst (ms)": Math.max(...computed),
    };
  });
}

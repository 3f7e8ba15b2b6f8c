// Many viewers who poll one live match for all of its events so far.
import { once } from "node:events";
import { Agent, get } from "node:http";
import { match, race, rounded, withBaseline, withServer } from "./harness.ts";

const VIEWERS = 100;
const REQUESTS = 3_000;

async function pollAll(url) {
  const agent = new Agent({ keepAlive: true });
  let left = REQUESTS;
  const poll = async () => {
    while (left-- > 0) {
      const [response] = await once(get(url, { agent }), "response");
      if (response.statusCode !== 200) throw new Error(`A poll got ${response.statusCode}`);
      await once(response.resume(), "end");
    }
  };
  await Promise.all(Array.from({ length: VIEWERS }, poll)).finally(() => agent.destroy());
}

export function polls() {
  return withServer("postgres", async (server) => {
    const startsAt = new Date(Date.now() - 45 * 60_000).toISOString();
    const { id } = await server.post("/battles", { ...match(), seed: "bench", speed: 1, startsAt });
    const path = `/api/v1/battles/${id}/events`;
    const body = await (await fetch(server.url + path)).text();
    return withBaseline("express", { body }, async (baseline) => {
      const [ours, plain] = await race(
        [server, baseline].map(
          ({ url }) =>
            () =>
              pollAll(url + path),
        ),
        5,
      );
      return {
        "answer (bytes)": Buffer.byteLength(body),
        "Foregone (requests/s)": rounded((1000 * REQUESTS) / ours),
        "Express (requests/s)": rounded((1000 * REQUESTS) / plain),
        share: rounded(plain / ours),
      };
    });
  });
}

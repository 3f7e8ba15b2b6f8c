// A big round from its closing to `computed`, against the least that storing its events can take.
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { from as copyFrom, to as copyTo } from "pg-copy-streams";
import { queueRound, rounded, timeRound, usageOf, withClient, withServer } from "./harness.ts";

const MATCHES = 10_000;

export function round() {
  return withServer("postgres", async (server, database) => {
    const { id } = await queueRound(server, MATCHES);
    const before = usageOf(server.child);
    const computing = await timeRound(server, id);
    const cpu = usageOf(server.child).cpu - before.cpu;

    return withClient(database, async (client) => {
      const rows = await client.query(copyTo("copy foregone.events to stdout")).toArray();
      await client.query("create table public.events (like foregone.events including all); checkpoint");
      const copy = client.query(copyFrom("copy public.events from stdin"));
      const copyBegan = performance.now();
      await pipeline(Readable.from(rows), copy);
      const copying = performance.now() - copyBegan;
      return {
        events: copy.rowCount,
        "round (s)": rounded(computing / 1000),
        "the server's CPU (s)": rounded(cpu / 1000),
        "COPY (s)": rounded(copying / 1000),
        "share of COPY's rate": rounded(copying / computing),
      };
    });
  });
}

import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { KEY } from "./api.ts";
import { hasPostgres, newDatabase } from "./databases.ts";
import { launchServer } from "./launch.ts";

export const MB = 2 ** 20;

/** One server process with a heap of 512 MB for a file's tests. It has to survive each of them. */
export function useCappedServer() {
  let server;
  beforeAll(async () => {
    const database = await newDatabase(hasPostgres ? "postgres" : "embedded");
    server = launchServer(database, { nodeFlags: ["--max-old-space-size=512"] });
    await server.ready;
  });
  afterEach(async () => {
    const health = await fetch(`${server.url}/healthz`).catch(() => undefined);
    expect(health?.status, server.stderr).toBe(200);
  });
  afterAll(() => server?.kill());
  return new Proxy({}, { get: (_, name) => server[name] });
}

/** Sends `start` and never the end of the body, so an answer shows that the server did not wait for it. */
export async function postUnfinished(url, headers, start = "") {
  const sending = request(url, { method: "POST", headers: { Authorization: `Bearer ${KEY}`, ...headers } });
  sending.on("error", () => {}).write(start);
  const [response] = await once(sending, "response");
  const body = await text(response);
  sending.destroy();
  return { status: response.statusCode, body };
}

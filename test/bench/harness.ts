import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchServer } from "../support/launch.ts";
import { startPostgres } from "../support/postgres.ts";

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor((values.length * percent) / 100))
  ];
}

/** An empty database of either kind. The PostgreSQL server has its default settings. */
export async function withDatabase(kind, work) {
  if (kind === "postgres") {
    const postgres = await startPostgres([]);
    return work({ databaseUrl: postgres.url }).finally(() => postgres.stop());
  }
  const data = mkdtempSync(join(tmpdir(), "foregone-bench-"));
  return work({ data }).finally(() => rmSync(data, { recursive: true, force: true }));
}

/** A server process on an empty database. */
export function withServer(kind, work, options) {
  return withDatabase(kind, async (database) => {
    const server = await launchServer(database, options).ready;
    return work(server, database).finally(() => server.kill());
  });
}

import { randomUUID } from "node:crypto";
import { cpSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { describe, inject } from "vitest";

export const hasPostgres = inject("postgres") !== undefined;

/** A folder that is removed after the tests. */
export function scratchFolder() {
  return mkdtempSync(join(inject("scratch"), "t-"));
}

/** An empty database of either kind, as the options that select it. */
export async function newDatabase(kind = "embedded", server = inject("postgres")) {
  if (kind === "embedded") {
    const data = scratchFolder();
    cpSync(inject("emptyData"), data, { recursive: true });
    return { data };
  }
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(server);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return { databaseUrl: server.replace(/postgres$/, name) };
}

/** Describes the same tests for the embedded database and for a PostgreSQL server. */
export function onEachDatabase(name, tests) {
  describe(`${name}, on the embedded database`, () => tests("embedded"));
  onPostgres(name, tests);
}

export function onPostgres(name, tests) {
  describe.skipIf(!hasPostgres)(`${name}, on a PostgreSQL server`, () => tests("postgres"));
}

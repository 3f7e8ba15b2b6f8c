import { expect, it } from "vitest";
import { tidyUp } from "../../src/jobs/housekeeping.ts";
import { sql } from "../../src/store/sql.ts";
import { script } from "../support/battles.ts";
import { useServer } from "../support/server.ts";

const server = useServer();

it("housekeeping lets the embedded database drop the log that it has written so far", async () => {
  const { db } = server.services;
  await server.post("/battles", script());
  const { written } = await db.one(sql`select pg_current_wal_lsn()::text as written`);
  const needsIt = async () =>
    (await db.one(sql`select redo_lsn < ${written}::pg_lsn as needed from pg_control_checkpoint()`)).needed;
  await tidyUp(server.services);
  expect(await needsIt()).toBe(false);
});

import { runMigrations } from "graphile-worker";
import type { Logger } from "pino";
import { migrationConfig, migrationNames } from "../../db/migrations/index.ts";
import { UserError } from "../engine/mistakes.ts";
import type { Database } from "./database.ts";
import { jobQueueOptions } from "./job-queue.ts";
import { lockSchema } from "./locks.ts";
import { type Connection, sql } from "./sql.ts";

const INSUFFICIENT_PRIVILEGE = "42501";

/** Brings both schemas up to date. Any number of servers may do this at once. */
export async function migrate(db: Database, log: Logger): Promise<void> {
  const migrateJobs = (): Promise<void> => runMigrations({ ...jobQueueOptions(log), pgPool: db.jobPool });
  try {
    await db.transaction(async (tx) => {
      await lockSchema(tx);
      await refuseNewerSchema(tx);
      await createSchema(tx);
      await tx.knex.migrate.latest(migrationConfig);
      // This takes a second connection, which the embedded database cannot give while the first is in use.
      if (!db.embedded) await migrateJobs();
    });
    if (db.embedded) await migrateJobs();
  } catch (error) {
    // graphile-worker gives this refusal no code.
    if (/includes breaking migration/.test((error as Error).message))
      throw tooNew("the schema foregone_jobs");
    if ((error as NodeJS.ErrnoException).code !== INSUFFICIENT_PRIVILEGE) throw error;
    throw new UserError(
      `The database user may not set up the schemas foregone and foregone_jobs: ${(error as Error).message.split(" - ").at(-1)}`,
    );
  }
}

/** knex keeps its list of migrations in the schema, so that has to come first. */
export async function createSchema(tx: Connection): Promise<void> {
  // `if not exists` would ask for the right to create schemas even where this one is there.
  const found = await tx.row(sql`select 1 from pg_namespace where nspname = 'foregone'`);
  if (!found) await tx.rows(sql`create schema foregone`);
}

async function refuseNewerSchema(tx: Connection): Promise<void> {
  if (!(await tx.row(sql`select 1 where to_regclass('foregone.migrations') is not null`))) return;
  const unknown = await tx.row<{ name: string }>(
    sql`select name from foregone.migrations where name <> all(${migrationNames}::text[])`,
  );
  if (unknown) throw tooNew(`migration ${unknown.name}`);
}

function tooNew(sign: string): UserError {
  return new UserError(`A newer Foregone has upgraded this database (${sign}). Upgrade this one too.`);
}

import createKnex, { type Knex } from "knex";
import pg from "pg";
import type { Logger } from "pino";
import { migrationConfig } from "../../db/migrations/index.ts";
import { UserError } from "../engine/mistakes.ts";
import type { Warn } from "./embedded/backend.ts";
import type { Source } from "./embedded/index.ts";
import { migrate } from "./migrate.ts";
import { type Connection, connectionTo } from "./sql.ts";

interface DatabaseOptions {
  /** A PostgreSQL server. Only without it is the embedded database used. */
  databaseUrl?: string | undefined;
  /** The embedded database's folder. */
  data: string;
  /** Stands in for the database's clock, in tests. */
  clock?: (() => number) | undefined;
}

/** Runs `work` in one transaction. On the embedded database it must use no other connection meanwhile. */
export type Transact = <Value>(work: (tx: Connection) => Promise<Value>) => Promise<Value>;

export interface Database extends Connection {
  transaction: Transact;
  /** The connections of graphile-worker, which does not speak knex. */
  jobPool: pg.Pool;
  close(): Promise<void>;
}

const CONNECT_TIMEOUT = 10_000;
const OLDEST_POSTGRES = 15;

// Times, keys and minutes all fit a double. The parser is per connection, because a game may share the pg module.
const numeric: readonly number[] = [pg.types.builtins.INT8, pg.types.builtins.NUMERIC];
const types: pg.CustomTypesConfig = {
  getTypeParser: (id: number) => (numeric.includes(id) ? Number : pg.types.getTypeParser(id)),
};

/** Opens the database and brings its tables up to date. */
export async function openDatabase(options: DatabaseOptions, log: Logger): Promise<Database> {
  const embedded = !options.databaseUrl;
  const source = await openSource(options, (message) => log.warn(message));
  const warn = (message: unknown): void => log.debug({ knex: message }, "The database client warns");
  const knex = createKnex({ ...knexConfig(source), log: { warn, error: warn } });
  const jobPool = new pg.Pool({ ...source.config, max: 4 });
  // A connection that breaks while idle is replaced; one that breaks in use fails its query.
  jobPool.on("error", warn).on("connect", (client) => client.on("error", warn));

  const db: Database = {
    ...connectionTo(knex, embedded, options.clock),
    // Passing a lock and then reading what its holder wrote needs a fresh snapshot for each statement.
    transaction: (work) =>
      knex.transaction((tx) => work(connectionTo(tx, embedded, options.clock)), {
        isolationLevel: "read committed",
      }),
    jobPool,
    close: async () => {
      await Promise.all([knex.destroy(), jobPool.end()]);
      await source.close();
    },
  };
  try {
    await migrate(db, log);
    return db;
  } catch (error) {
    await db.close();
    throw error;
  }
}

export async function openSource(
  { databaseUrl, data }: DatabaseOptions,
  warn: Warn = console.warn,
): Promise<Source> {
  if (!databaseUrl) return (await import("./embedded/index.ts")).openEmbedded(data, warn);
  const config: pg.ClientConfig = {
    connectionString: databaseUrl,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    keepAlive: true,
    fallback_application_name: "foregone",
    // A server that vanishes in mid-transaction must not keep its locks for good.
    idle_in_transaction_session_timeout: 60_000,
  };
  await checkServer(config);
  return { config, close: async () => {} };
}

export function knexConfig({ config }: Source): Knex.Config {
  return {
    client: "pg",
    connection: { ...config, types } as Knex.PgConnectionConfig,
    pool: { min: 0, max: 10 },
    acquireConnectionTimeout: 3 * CONNECT_TIMEOUT,
    // The values in a failed query are seeds and futures, which do not belong in a log.
    compileSqlOnError: false,
    migrations: migrationConfig,
  };
}

async function checkServer(config: pg.ClientConfig): Promise<void> {
  if (!/^(postgres|postgresql|socket):/.test(config.connectionString ?? "")) {
    throw new UserError("DATABASE_URL must look like postgres://user:password@host:5432/database");
  }
  const { version, encoding } = await describeServer(config).catch((error: NodeJS.ErrnoException) => {
    throw new UserError(`Cannot reach the database in DATABASE_URL: ${error.message || error.code}`);
  });
  if (Number.parseInt(version, 10) < OLDEST_POSTGRES) {
    throw new UserError(`Foregone needs PostgreSQL ${OLDEST_POSTGRES} or later, and found ${version}`);
  }
  if (encoding !== "UTF8") {
    throw new UserError(`Foregone needs a database whose encoding is UTF8, and found ${encoding}`);
  }
}

async function describeServer(config: pg.ClientConfig): Promise<{ version: string; encoding: string }> {
  const client = new pg.Client(config);
  try {
    await client.connect();
    const { rows } = await client.query(
      "select current_setting('server_version') as version, current_setting('server_encoding') as encoding",
    );
    return rows[0];
  } finally {
    await client.end();
  }
}

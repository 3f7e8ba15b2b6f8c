import { setTimeout as sleep } from "node:timers/promises";
import { Logger as JobLogger, type SharedOptions } from "graphile-worker";
import type pg from "pg";
import type { Logger } from "pino";

const RETRY_AFTER = 500;

/** What every use of graphile-worker shares. */
export function jobQueueOptions(log: Logger): SharedOptions {
  return {
    schema: "foregone_jobs",
    // The embedded database's connections share one backend, and so one set of statement names.
    noPreparedStatements: true,
    // Jobs report their own faults, and the scheduler reports an outage once.
    logger: new JobLogger(() => (_level, message) => log.debug(message)),
  };
}

/**
 * The pool for graphile-worker's workers. Each query is repeated until it works, or until they are stopping. A failure
 * must not reach them: it ends the process if they were completing a job, and they never retry their first query.
 */
export function patientPool(pool: pg.Pool, isStopping: () => boolean, log: Logger): pg.Pool {
  async function query(config: pg.QueryConfig, values?: unknown[]): Promise<{ rows: unknown[] }> {
    for (;;) {
      try {
        return await pool.query(config, values);
      } catch (err) {
        log.debug({ err }, "A query of the job queue failed");
        // A job that stays locked does no harm: the sweep goes by the batches.
        if (isStopping()) return { rows: [] };
        await sleep(RETRY_AFTER);
      }
    }
  }
  // Only their listener asks with a callback. It needs a real connection, and reconnects by itself.
  const connect = (callback?: Parameters<pg.Pool["connect"]>[0]): unknown =>
    callback ? pool.connect(callback) : Promise.resolve({ query, release: () => {} });
  return { connect } as pg.Pool;
}

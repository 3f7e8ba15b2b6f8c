import { Logger as JobLogger, type SharedOptions } from "graphile-worker";
import type { Logger } from "pino";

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

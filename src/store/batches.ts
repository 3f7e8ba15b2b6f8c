// A closed round is cut into batches. These rows are the truth about what is left to compute, and a job is only a
// prompt to look at one: graphile-worker keeps a crashed worker's jobs locked for four hours.
import { type Connection, sql } from "./sql.ts";

/** How long a batch stays a worker's without a sign of life, in milliseconds. */
export const LEASE = 5_000;

const BYTES_A_BATTLE = 20_000;
const TASK_PREFIX = "compute:";

export interface Batch {
  ruleset: string;
  battles: string[];
}

/** Each ruleset has a task of its own, so a worker that lacks the ruleset leaves its battles queued. */
export function taskFor(ruleset: string): string {
  return TASK_PREFIX + ruleset;
}

/** Cuts a round's queued battles into batches. A battle with a large input counts as several. */
export async function createBatches(tx: Connection, round: number): Promise<void> {
  // The embedded database answers nobody else while it stores a batch.
  const size = tx.embedded ? 20 : 100;
  await tx.rows(sql`
    insert into foregone.batches (round, ruleset, battles)
    select ${round}, ruleset, array_agg(key order by key)
    from (
      select b.key, b.ruleset,
        sum(1 + octet_length(i.input::text) / ${BYTES_A_BATTLE}) over (partition by b.ruleset order by b.key) as weight
      from foregone.battles b join foregone.inputs i on i.battle = b.key
      where b.round = ${round} and b.state = 'queued'
    ) weighed
    group by ruleset, (weight - 1) / ${size}
    order by min(key)`);
}

/** Adds jobs for batches that nobody is working on and no job is waiting for. Returns how many. */
export async function promptBatches(db: Connection): Promise<number> {
  // On the embedded database each takes a millisecond of everybody's time. The sweep adds the rest.
  const atOnce = db.embedded ? 25 : null;
  const added = await db.rows(sql`
    select (foregone_jobs.add_job(
      ${TASK_PREFIX} || ruleset, json_build_object('batch', key), job_key := 'batch:' || key)).id
    from (
      select key, ruleset from foregone.batches b
      where leased_until < (select foregone.clock())
        -- Unlike "not exists", this is planned as one hash table even where the tables have no statistics.
        and 'batch:' || b.key not in (select key from foregone_jobs.jobs where key is not null and locked_at is null)
      order by key limit ${atOnce}
      for update skip locked
    ) unattended`);
  return added.length;
}

export function leaseBatch(db: Connection, key: number): Promise<Batch | undefined> {
  return db.row<Batch>(sql`
    update foregone.batches set leased_until = foregone.clock() + ${LEASE}
    where key = ${key} and leased_until < foregone.clock()
    returning ruleset, battles`);
}

export async function renewLease(db: Connection, key: number): Promise<void> {
  await db.rows(
    sql`update foregone.batches set leased_until = foregone.clock() + ${LEASE} where key = ${key}`,
  );
}

/** False if the batch is gone: another worker has stored it, or its round was cancelled. */
export async function takeBatch(tx: Connection, key: number): Promise<boolean> {
  return (await tx.row(sql`delete from foregone.batches where key = ${key} returning key`)) !== undefined;
}

export async function hasBatches(tx: Connection, round: number): Promise<boolean> {
  return (await tx.row(sql`select 1 from foregone.batches where round = ${round} limit 1`)) !== undefined;
}

export async function dropBatches(tx: Connection, round: number): Promise<void> {
  await tx.rows(sql`delete from foregone.batches where round = ${round}`);
}

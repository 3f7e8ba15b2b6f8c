import { type Connection, sql } from "./sql.ts";

/**
 * Deletes up to `limit` battles that were settled before a time, and returns how many. They go in the order of the
 * results feed, so that a cursor is either too old or misses nothing. One whose result a campaign has still to apply stays.
 */
export async function forgetBattles(tx: Connection, before: number, limit: number): Promise<number> {
  const gone = await tx.rows<{ key: number; ending: number }>(sql`
    delete from foregone.battles b
    using (
      select b.key, max(case when c.key is null then b.settled_at else ${before} end) over (order by b.ending) as latest
      from foregone.battles b
      left join foregone.campaigns c on c.key = b.campaign and c.status = 'playing' and strpos(c.fights::text, b.id) > 0
      where b.ending is not null order by b.ending limit ${limit}
    ) oldest
    where b.key = oldest.key and oldest.latest < ${before}
    returning b.key, b.ending`);
  if (gone.length === 0) return 0;
  await tx.rows(sql`delete from foregone.events where battle = any(${gone.map(({ key }) => key)}::bigint[])`);
  await tx.rows(sql`update foregone.feed set forgotten = ${Math.max(...gone.map(({ ending }) => ending))}`);
  return gone.length;
}

/** Deletes the old rounds that have no battle left, and the old deliveries that were given up. */
export async function forgetLeftovers(db: Connection, before: number): Promise<void> {
  await db.rows(sql`
    delete from foregone.rounds r
    where (settled or state = 'cancelled') and closes_at < ${before} and coalesce(computed_at, 0) < ${before}
      and not exists (select from foregone.battles where round = r.key)`);
  await db.rows(sql`delete from foregone.deliveries where due_at is null and first_tried_at < ${before}`);
}

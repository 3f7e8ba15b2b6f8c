// Each battle that has finished, failed or been cancelled gets the next number, once. That number is the cursor of
// the results feed: a time would miss battles with a past start, and a plain sequence would miss late commits.
import type { Result } from "../engine/battle.ts";
import { passesBattle } from "./locks.ts";
import { type Connection, type Sql, sql } from "./sql.ts";

export interface Ending {
  number: number;
  battleId: string;
  ref: string | null;
  round: string | null;
  status: "finished" | "failed" | "cancelled";
  result: Result | null;
  endedAt: number;
}

function dueAt(now: Sql): Sql {
  return sql`b.ending is null and b.ends_at <= ${now} and (b.ends_at < ${now} or b.state <> 'computed')`;
}

export async function hasEndingsDue(db: Connection): Promise<boolean> {
  const due = await db.row(sql`
    select 1 from foregone.battles b where ${dueAt(sql`(select ${db.clock()})`)} order by b.ends_at limit 1`);
  return due !== undefined;
}

/** Numbers up to `limit` endings, and returns how many. It does nothing while another settler is at work. */
export async function numberEndings(tx: Connection, limit: number): Promise<number> {
  const feed = await tx.row<{ last: number }>(
    sql`select last_ending as last from foregone.feed for update skip locked`,
  );
  if (!feed) return 0;

  const due = dueAt(sql`${await tx.now()}`);
  const free = await tx.rows<{ key: number }>(sql`
    select key from (select key, round from foregone.battles b where ${due} order by b.ends_at limit ${limit}) b
    where ${passesBattle}`);
  // Asked again, because a change may have committed between the first look and the passing of its lock.
  const numbered = await tx.rows(sql`
    update foregone.battles target set ending = ${feed.last} + ended.place
    from (
      select key, row_number() over (order by ends_at, key) as place from foregone.battles b
      where key = any(${free.map(({ key }) => key)}::bigint[]) and ${due}
    ) ended
    where target.key = ended.key
    returning target.key`);
  await tx.rows(sql`update foregone.feed set last_ending = last_ending + ${numbered.length}`);
  return numbered.length;
}

export async function lastEnding(db: Connection): Promise<number> {
  return (await db.one<{ last: number }>(sql`select last_ending as last from foregone.feed`)).last;
}

export function readEndings(db: Connection, after: number, limit: number): Promise<Ending[]> {
  return db.rows<Ending>(sql`
    select b.ending as number, b.id as "battleId", b.ref, r.id as round,
      case b.state when 'computed' then 'finished' else b.state end as status, o.result, b.ends_at as "endedAt"
    from foregone.battles b
    left join foregone.rounds r on r.key = b.round
    left join foregone.outcomes o on o.battle = b.key and b.state = 'computed'
    where b.ending > ${after} order by b.ending limit ${limit}`);
}

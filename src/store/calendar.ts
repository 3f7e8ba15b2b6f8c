// What stands in the calendar: rounds, and the battles that are in none, in one order of time.
import { limits } from "../engine/limits.ts";
import { type Access, isListed } from "./lists.ts";
import { LOCKED, pastLocks } from "./locks.ts";
import { onePage, type Page, type Paging, type Position, toPage } from "./paging.ts";
import { type RevealedBattle, reveal } from "./reveal.ts";
import { type Round, readRounds } from "./rounds.ts";
import { type Connection, type Sql, sql } from "./sql.ts";

/** The calendar never shows how or when a battle ended, so its templates are not told. */
export type Appointment = Omit<RevealedBattle, "result" | "endedAt" | "minute">;

export type Entry = { at: number; battle: Appointment } | RoundEntry;

export interface RoundEntry {
  at: number;
  round: Round;
  /** The first few. */
  battles: Appointment[];
  hasMore: boolean;
}

export interface Span extends Paging {
  from: number;
  until: number;
  access: Access;
}

const BATTLES_UNDER_A_ROUND = 5;

export async function findEntries(db: Connection, span: Span): Promise<Page> {
  const within = (time: Sql): Sql =>
    sql`${time} >= ${span.from} and ${time} < ${span.until} and ${onePage(time, sql`id`, span)}`;
  const roundTime = sql`greatest(closes_at, starts_at)`;
  const rows = await db.rows<Position>(sql`
    select id, time from (
      (select id, ${roundTime} as time from foregone.rounds where ${within(roundTime)})
      union all
      (select id, starts_at from foregone.battles b
        where round is null and ${isListed(span.access)} and ${within(sql`starts_at`)})
    ) entries
    where ${onePage(sql`time`, sql`id`, { ...span, after: undefined })}`);
  return toPage(rows, span);
}

export async function readEntries(db: Connection, ids: string[], access: Access): Promise<Entry[]> {
  const rounds = await readRounds(db, ids);
  const firstOfRounds = await db.rows<{ id: string }>(sql`
    select b.id from foregone.rounds r cross join lateral (
      select id, starts_at from foregone.battles b
      where round = r.key and ${isListed(access)} order by starts_at, id limit ${BATTLES_UNDER_A_ROUND + 1}
    ) b
    where r.id = any(${ids}::text[]) order by b.starts_at, b.id`);
  const appointments = await readAppointments(db, [...ids, ...firstOfRounds.map(({ id }) => id)]);

  return ids.flatMap((id): Entry[] => {
    const round = rounds.find((one) => one.id === id);
    if (!round)
      return appointments.filter((one) => one.id === id).map((battle) => ({ at: battle.startsAt, battle }));
    const battles = appointments.filter((one) => one.round === id);
    const hasMore = battles.length > BATTLES_UNDER_A_ROUND;
    return [{ at: timeOfRound(round), round, battles: battles.slice(0, BATTLES_UNDER_A_ROUND), hasMore }];
  });
}

export function timeOfRound({ closesAt, startsAt }: Round): number {
  return Math.max(closesAt, startsAt ?? 0);
}

/** The battles with these ids, in the same order, without reading any of their events. */
export function readAppointments(db: Connection, ids: string[]): Promise<Appointment[]> {
  const after = { seq: limits.events, minute: limits.lastMinute };
  const wishes = ids.map((id) => ({ id, after, boardOnly: true }));
  return pastLocks(async () => {
    const { revealed, locked } = await reveal(db, wishes);
    if (locked.length > 0) return LOCKED;
    const byId = new Map(revealed.map(({ battle: { result, endedAt, minute, ...rest } }) => [rest.id, rest]));
    return ids.flatMap((id) => byId.get(id) ?? []);
  });
}

// Finds the ids of the battles in a list. What a viewer sees of each comes from reveal.ts.
import { onePage, type Page, type Paging, type Position, toPage } from "./paging.ts";
import { type Status, statusAt } from "./reveal.ts";
import { allOf, type Connection, type Sql, sql } from "./sql.ts";
import { prefixQuery } from "./words.ts";

export interface Filter extends Paging {
  /** Whether unlisted and private battles are listed too. */
  everything: boolean;
  status?: readonly Status[] | undefined;
  ruleset?: string | undefined;
  round?: string | undefined;
  ref?: string | undefined;
  side?: string | undefined;
  q?: string | undefined;
  from?: number | undefined;
  until?: number | undefined;
}

export async function findBattles(db: Connection, filter: Filter): Promise<Page> {
  const { everything, status, ruleset, round, ref, side, q, from, until } = filter;
  const now = await db.now();
  const only = (...some: Status[]): boolean => status?.every((one) => some.includes(one)) ?? false;
  // The end time is sealed until it has passed, so it may sort a list only if all of that list has finished.
  const time = only("finished") && !filter.order ? sql`b.ends_at` : sql`b.starts_at`;
  const order = filter.order ?? (only("queued", "scheduled") ? "soonest" : "latest");

  const conditions = allOf([
    !everything && sql`b.visibility = 'public'`,
    status && hasStatus(status, now),
    only("queued", "scheduled", "live") && sql`b.ending is null`,
    only("failed", "cancelled") && sql`b.state in ('failed', 'cancelled')`,
    ruleset !== undefined && sql`b.ruleset = ${ruleset}`,
    round !== undefined && sql`b.round = (select key from foregone.rounds where id = ${round})`,
    ref !== undefined && sql`b.ref = ${ref}`,
    side !== undefined && sql`b.first_ref = ${side} or b.second_ref = ${side}`,
    q !== undefined && sql`b.words @@ ${prefixQuery(q)}::tsquery`,
    from !== undefined && sql`b.starts_at >= ${from}`,
    until !== undefined && sql`b.starts_at < ${until}`,
  ]);
  const rows = await db.rows<Position>(sql`
    select b.id, ${time} as time from foregone.battles b
    where ${conditions} and ${onePage(time, sql`b.id`, { ...filter, order })}`);
  return toPage(rows, filter);
}

/** The common statuses are spelt out, so that an index serves them. */
function hasStatus(status: readonly Status[], now: number): Sql {
  switch (status.join()) {
    case "finished":
      return sql`b.state = 'computed' and b.ends_at < ${now}`;
    case "live":
      return sql`b.state = 'computed' and b.starts_at < ${now} and b.ends_at >= ${now}`;
    default:
      return sql`${statusAt(now)} = any(${status}::text[])`;
  }
}

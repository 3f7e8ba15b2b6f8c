// The way past the seal. Only the operator's routes and the jobs may use it.
import type { BattleEvent, Input, Result } from "../engine/battle.ts";
import { eventRows, toEvents } from "./reveal.ts";
import { type Connection, sql } from "./sql.ts";

export interface Sealed {
  input: Input;
  seed: string;
  /** Empty, with no result, until the battle is computed. */
  events: BattleEvent[];
  result: Result | null;
  version: number | null;
  /** Why the battle could not be computed. */
  failure: string | null;
}

export async function readSealed(db: Connection, id: string): Promise<Sealed | undefined> {
  const row = await db.row<Sealed>(sql`
    select i.input, i.seed, (select ${eventRows} from foregone.events e where e.battle = b.key) as events,
      o.result, o.version, o.failure
    from foregone.battles b
    join foregone.inputs i on i.battle = b.key
    left join foregone.outcomes o on o.battle = b.key
    where b.id = ${id}`);
  return row && { ...row, events: toEvents(row.events) };
}

/** What a worker needs to compute a battle. The input is JSON, which the server's own thread need not parse. */
export interface Assignment {
  input: string;
  seed: string;
}

/** The battles among these that are still to be computed. */
export function readAssignments(db: Connection, keys: string[]): Promise<(Assignment & { key: number })[]> {
  return db.rows(sql`
    select b.key, i.input::text, i.seed
    from foregone.battles b join foregone.inputs i on i.battle = b.key
    where b.key = any(${keys}::bigint[]) and b.state = 'queued'
    order by b.key`);
}

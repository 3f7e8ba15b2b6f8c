// Past the seal, like sealed.ts, but only ever for battles that have finished.
import type { Input, Result } from "../engine/battle.ts";
import type { Order } from "../engine/orders.ts";
import { type Connection, sql } from "./sql.ts";

const BATTLES = 200;
/** Characters of input. With it, no answer is larger than a few megabytes. */
const LARGEST_INPUT = 20_000;

export interface Finished {
  id: string;
  title: string | null;
  ruleset: string;
  input: Input;
  seed: string;
  orders: Order[];
  result: Pick<Result, "winner" | "reason">;
}

/** The latest first. `published` keeps to the public battles whose proof anyone can fetch. */
export async function readLatestFinished(
  db: Connection,
  ruleset: string,
  which: "all" | "published",
): Promise<Finished[]> {
  const now = await db.now();
  return db.rows<Finished>(sql`
    select b.id, b.title, b.ruleset, i.input, i.seed, i.orders,
      json_build_object('winner', o.result -> 'winner', 'reason', o.result -> 'reason') as result
    from foregone.battles b
    join foregone.inputs i on i.battle = b.key
    join foregone.outcomes o on o.battle = b.key
    where b.ruleset = ${ruleset} and b.state = 'computed' and b.ends_at < ${now}
      and ${which === "all" ? sql`true` : sql`b.publish_proof and b.visibility = 'public'`}
      and length(i.input::text) <= ${LARGEST_INPUT}
    order by b.ends_at desc, b.id
    limit ${BATTLES}`);
}

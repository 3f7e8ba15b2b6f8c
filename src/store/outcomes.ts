import { writeEvents } from "./events.ts";
import { type Connection, sql } from "./sql.ts";

/** A computed battle as it is stored. The result and the board are JSON, and the events come from `toLines`. */
export interface Computed {
  version: number;
  result: string;
  board: string;
  lastMinute: number;
  lines: string;
}

export interface Failed {
  failure: string;
}

export type Outcome = Computed | Failed;

/** Stores each battle's outcome and events, unless it has an outcome already. */
export async function storeOutcomes(tx: Connection, outcomes: ReadonlyMap<number, Outcome>): Promise<void> {
  const all: Partial<Computed & Failed>[] = [...outcomes.values()];
  const column = (name: keyof (Computed & Failed)): unknown[] => all.map((outcome) => outcome[name] ?? null);
  const stored = await tx.rows<{ battle: number }>(sql`
    insert into foregone.outcomes (battle, version, result, board, last_minute, failure)
    select * from unnest(
      ${[...outcomes.keys()]}::bigint[], ${column("version")}::integer[], ${column("result")}::json[],
      ${column("board")}::json[], ${column("lastMinute")}::numeric[], ${column("failure")}::text[])
    on conflict (battle) do nothing
    returning battle`);

  const events = stored.flatMap(({ battle }) => {
    const outcome = outcomes.get(battle);
    return outcome && "lines" in outcome ? [{ battle, lines: outcome.lines }] : [];
  });
  await writeEvents(tx, events);
}

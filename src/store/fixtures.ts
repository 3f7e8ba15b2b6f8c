// What an import of fixtures needs beyond the usual writes to rounds and battles.
import { type Status, statusAt } from "./reveal.ts";
import { type Connection, sql } from "./sql.ts";

export interface ImportedMatch {
  id: string;
  ref: string;
  round: string;
  status: Status;
}

/** The matches whose ref is one of `stems`, then an @ and a time. */
export function findImported(
  db: Connection,
  stems: readonly string[],
  now: number,
): Promise<ImportedMatch[]> {
  return db.rows<ImportedMatch>(sql`
    select b.id, b.ref, r.id as round, ${statusAt(now)} as status
    from foregone.battles b join foregone.rounds r on r.key = b.round
    where b.ref like 'fixture:%' and split_part(b.ref, '@', 1) = any(${stems}::text[])
    order by b.key`);
}

export async function setRef(tx: Connection, battle: number, ref: string | null): Promise<void> {
  await tx.rows(sql`update foregone.battles set ref = ${ref} where key = ${battle}`);
}

/** No battle starts before its round was computed, so a round from the past counts as computed when it closed. */
export async function backdateRound(tx: Connection, round: number): Promise<void> {
  await tx.rows(sql`update foregone.rounds set computed_at = closes_at where key = ${round}`);
}

/** Makes an open round start with its first match, and close at least `lead` before that. */
export async function alignRound(tx: Connection, round: number, lead: number): Promise<void> {
  await tx.rows(sql`
    update foregone.rounds set starts_at = first.kickoff, closes_at = least(closes_at, first.kickoff - ${lead})
    from (select min(own_start) as kickoff from foregone.battles where round = ${round} and state = 'queued') first
    where key = ${round} and first.kickoff is not null`);
}

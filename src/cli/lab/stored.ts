// Finished battles, a page at a time, from a database or from a running server. Nothing here writes.
import { UserError } from "../../engine/mistakes.ts";
import { Client } from "../../sdk/client.ts";
import { ProblemError } from "../../sdk/request.ts";
import { type FinishedBattle, readFinished } from "../../store/finished.ts";
import type { Position } from "../../store/paging.ts";
import { needDatabase, withDatabase } from "../with-database.ts";

const PAGE = 200;
const REQUESTS_AT_ONCE = 10;
const PATIENCE = 30_000;

export interface Wanted {
  ruleset: string;
  round?: string | undefined;
  /** How many at most, counted from the latest. */
  last?: number | undefined;
}

type Take = (battles: FinishedBattle[]) => Promise<void>;

export async function fromDatabase(data: string, wanted: Wanted, take: Take): Promise<void> {
  needDatabase(data);
  await withDatabase(data, "read the battles", (db) =>
    inPages<Position>(wanted, take, (limit, after) => readFinished(db, { ...wanted, limit, after })),
  );
}

export async function fromServer(
  url: string,
  wanted: Wanted,
  take: Take,
  signal: AbortSignal,
): Promise<void> {
  if (!/^https?:\/\//i.test(url))
    throw new UserError("--url: must be an address such as http://127.0.0.1:3000");
  const token = process.env.FOREGONE_API_KEY?.trim();
  if (!token) throw new UserError("--url needs the server's API key in FOREGONE_API_KEY");
  const client = new Client({ url, token });
  const { ruleset, round } = wanted;
  const patiently = () => ({ signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE)]) });

  const readPage = async (limit: number, after: string | undefined): Promise<Page<string>> => {
    // The list takes a wrong key for a viewer's, and would leave out the private battles without a word.
    if (after === undefined) await client.listWebhooks(patiently());
    const query = { status: "finished" as const, ruleset, round, limit, after };
    const { battles: listed, next } = await client.listBattles(query, patiently());
    const battles: FinishedBattle[] = [];
    while (listed.length > 0) {
      const reading = listed.splice(0, REQUESTS_AT_ONCE).map(async ({ id }) => {
        const { version, input, seed, orders, result } = await client.getSealed(id, patiently());
        return { id, ruleset, version, input, seed, orders, result } as FinishedBattle;
      });
      battles.push(...(await Promise.all(reading)));
    }
    return { battles, next };
  };
  await inPages<string>(wanted, take, (limit, after) =>
    readPage(limit, after).catch((error: Error) => {
      throw new UserError(`cannot read the battles at ${url}: ${whyNotRead(error)}`);
    }),
  );
}

function whyNotRead(error: Error): string {
  if (error instanceof SyntaxError) return "it does not answer as a Foregone server does";
  if (error instanceof ProblemError && error.status === 401) return "FOREGONE_API_KEY is not its key";
  const { message, code } = (error.cause ?? error) as NodeJS.ErrnoException;
  return message || String(code);
}

interface Page<Cursor> {
  battles: FinishedBattle[];
  next: Cursor | null;
}

async function inPages<Cursor>(
  { last = Number.POSITIVE_INFINITY }: Wanted,
  take: Take,
  read: (limit: number, after: Cursor | undefined) => Promise<Page<Cursor>>,
): Promise<void> {
  let after: Cursor | null | undefined;
  for (let left = last; left > 0 && after !== null; ) {
    const page: Page<Cursor> = await read(Math.min(left, PAGE), after);
    await take(page.battles);
    left -= page.battles.length;
    after = page.next;
  }
}

import type { Database } from "../store/database.ts";
import { hasEndingsDue, numberEndings } from "../store/endings.ts";

const ENDINGS_AT_ONCE = 500;

/** Records the battles that have ended. Returns whether more may be waiting. */
export async function settle(db: Database): Promise<boolean> {
  if (!(await hasEndingsDue(db))) return false;
  return (await db.transaction((tx) => numberEndings(tx, ENDINGS_AT_ONCE))) === ENDINGS_AT_ONCE;
}

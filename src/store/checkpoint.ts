import { type Connection, sql } from "./sql.ts";

/** The embedded database makes no checkpoint by itself, so without one its log grows for as long as it runs. */
export async function trimLog(db: Connection): Promise<void> {
  if (db.embedded) await db.rows(sql`checkpoint`);
}

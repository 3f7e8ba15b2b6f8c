import { randomBytes } from "node:crypto";
import { type Connection, sql } from "./sql.ts";

/** A random text that is made at the first start, and is the same for every server on the database. */
export async function keptSecret(db: Connection, name: "api-key" | "secret"): Promise<string> {
  const { value } = await db.one<{ value: string }>(sql`
    insert into foregone.settings (name, value) values (${name}, ${randomBytes(24).toString("hex")})
    on conflict (name) do update set value = settings.value
    returning value`);
  return value;
}

import type { Database, Transact } from "../../store/database.ts";
import { claimReceipt, findReceipt, recordCreated } from "../../store/receipts.ts";

/** The second of a double click gets what the first created, even on another server. */
export function onlyOnce(db: Database, id: string): Transact {
  return (work) =>
    db.transaction(async (tx) => {
      if (!(await claimReceipt(tx, id, id)))
        return (await findReceipt(tx, id))?.created as ReturnType<typeof work>;
      const created = await work(tx);
      await recordCreated(tx, id, created);
      return created;
    });
}

import { makeWorkerUtils } from "graphile-worker";
import { holdFeed } from "../store/endings.ts";
import { jobQueueOptions } from "../store/job-queue.ts";
import { dropExpiredReceipts } from "../store/receipts.ts";
import { forgetBattles, forgetLeftovers } from "../store/retention.ts";
import { keepUp } from "../store/upkeep.ts";
import type { Workshop } from "./workshop.ts";

const DAY = 24 * 60 * 60 * 1000;
const BATTLES_AT_ONCE = 100;

/** Deletes what is no longer needed. Returns whether there is more. */
export async function tidyUp({ db, log, settings }: Workshop): Promise<boolean> {
  if (settings.retentionDays !== undefined) {
    const before = Math.floor((await db.now()) - settings.retentionDays * DAY);
    const gone = await db.transaction(
      async (tx) => (await holdFeed(tx)) && forgetBattles(tx, before, BATTLES_AT_ONCE),
    );
    if (gone !== 0) return true;
    await forgetLeftovers(db, before);
  }
  await dropExpiredReceipts(db);
  await keepUp(db);

  const utils = await makeWorkerUtils({ ...jobQueueOptions(log), pgPool: db.jobPool });
  try {
    // The jobs of a worker that crashed, which the sweep has long since replaced.
    await utils.cleanup({ tasks: ["DELETE_PERMAFAILED_JOBS"] });
  } finally {
    await utils.release();
  }
  return false;
}

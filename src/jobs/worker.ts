import { runTaskList, type Task } from "graphile-worker";
import { Loop } from "../live/loop.ts";
import { promptBatches, taskFor } from "../store/batches.ts";
import { campaignsToAdvance, pauseCampaign } from "../store/campaigns.ts";
import { jobQueueOptions, patientPool } from "../store/job-queue.ts";
import { isOutage } from "../store/outage.ts";
import { roundsToAdvance } from "../store/rounds.ts";
import { advanceCampaign } from "./campaign-step.ts";
import { Courier } from "./courier.ts";
import { tidyUp } from "./housekeeping.ts";
import { advanceRound, computeBatch } from "./round-end.ts";
import { settle } from "./settle.ts";
import type { Workshop } from "./workshop.ts";

const TICK = 100;
const CAMPAIGN_PAUSE = 10_000;
const SWEEP = 2_000;
const HOUSEKEEPING = 60_000;

export interface Worker {
  /** Looks for work now rather than at the next tick. */
  wake(): void;
  /** Finishes what is under way. */
  stop(): Promise<void>;
}

/** Starts everything that happens without a request. Any number of processes may run this on one database. */
export function startWorker(workshop: Workshop): Worker {
  const { db, computer, log, rulesets } = workshop;
  const compute: Task = async (payload) => {
    // The job itself never fails, because its back-off would grow. The sweep queues the batch again.
    await computeBatch(workshop, (payload as { batch: number }).batch).catch((err: unknown) =>
      log.error({ err }, "A batch of battles was not stored, and will be tried again"),
    );
    rounds.wake();
  };
  const concurrency = computer.threads;
  let stopping = false;
  const jobs = runTaskList(
    { ...jobQueueOptions(log), concurrency, noHandleSignals: true, pollInterval: 1_000 },
    Object.fromEntries([...rulesets.keys()].map((id) => [taskFor(id), compute])),
    patientPool(db.jobPool, () => stopping, log),
  );
  const wake = (): void => {
    if (stopping) return;
    // On a server, a notification does this too. The embedded database delivers none.
    jobs.nudge(concurrency);
    rounds.wake();
  };

  const rounds = new Loop("Ending rounds", TICK, log, async () => {
    for (const id of await roundsToAdvance(db)) {
      await advanceRound(db, id);
      wake();
    }
  });
  const campaigns = new Loop("Resolving campaigns", TICK, log, async () => {
    for (const id of await campaignsToAdvance(db, [...workshop.campaigns.keys()])) {
      // One that keeps failing must not hold up the rest.
      await advanceCampaign(workshop, id).catch((err: unknown) => {
        if (isOutage(err)) throw err;
        log.error({ err, campaign: id }, "A campaign's step failed, and will be tried again");
        return pauseCampaign(db, id, CAMPAIGN_PAUSE);
      });
    }
  });
  const courier = new Courier(workshop);
  const settler: Loop = new Loop("Settling battles", TICK, log, async () => {
    if ((await settle(db)) === 0) return;
    settler.wake();
    courier.wake();
    campaigns.wake();
  });
  const sweep: Loop = new Loop("Sweeping for overdue work", SWEEP, log, async () => {
    if ((await promptBatches(db)) === 0) return;
    wake();
    sweep.wake();
  });
  const housekeeping: Loop = new Loop("Housekeeping", HOUSEKEEPING, log, async () => {
    if (await tidyUp(workshop)) housekeeping.wake();
  });

  return {
    wake,
    stop: async () => {
      stopping = true;
      const loops = [rounds, campaigns, settler, courier, sweep, housekeeping];
      await Promise.all([...loops.map((loop) => loop.stop()), jobs.gracefulShutdown()]);
    },
  };
}

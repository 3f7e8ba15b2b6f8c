// Delivers webhooks, signed by the Standard Webhooks specification.
import { Webhook as Signer } from "standardwebhooks";
import { battleJson, isoTime, roundJson } from "../live/json.ts";
import { Loop } from "../live/loop.ts";
import { packageVersion } from "../paths.ts";
import { readRounds } from "../store/rounds.ts";
import { type Attempt, claimDeliveries, dropDelivery, recordBody, recordFailure } from "../store/webhooks.ts";
import type { Workshop } from "./workshop.ts";

const TICK = 250;
/** Each webhook has lanes of its own, so a dead receiver holds up only itself. */
const LANES = 8;
const TIMEOUT = 5_000;
const LEASE = TIMEOUT + 3_000;
const FIRST_RETRY = 3_000;
const LONGEST_WAIT = 60 * 60 * 1000;
const RETRIED_FOR = 24 * LONGEST_WAIT;

export class Courier {
  readonly #workshop: Workshop;
  readonly #underway = new Map<Attempt, Promise<void>>();
  readonly #loop: Loop;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
    this.#loop = new Loop("Delivering webhooks", TICK, workshop.log, () => this.#dispatch());
  }

  wake(): void {
    this.#loop.wake();
  }

  async stop(): Promise<void> {
    await this.#loop.stop();
    await Promise.all(this.#underway.values());
  }

  async #dispatch(): Promise<void> {
    const { db, log } = this.#workshop;
    const busy = [...this.#underway.keys()].map(({ webhook }) => webhook);
    for (const attempt of await claimDeliveries(db, LANES, busy, LEASE)) {
      const done = deliver(this.#workshop, attempt)
        .catch((err: unknown) =>
          log.error({ err }, "A webhook was not recorded as sent, and will be sent again"),
        )
        .finally(() => {
          this.#underway.delete(attempt);
          this.wake();
        });
      this.#underway.set(attempt, done);
    }
  }
}

async function deliver(workshop: Workshop, attempt: Attempt): Promise<void> {
  const { db, log } = workshop;
  const body = attempt.body ?? (await writeBody(workshop, attempt));
  const failure = body === undefined ? undefined : await post(attempt, body);
  if (failure === undefined) return dropDelivery(db, attempt.id);

  const givesUp = attempt.age >= RETRIED_FOR;
  if (givesUp)
    log.warn({ webhook: attempt.webhook, delivery: attempt.id, failure }, "A webhook was given up");
  // Waiting as long as it has been failing doubles the wait each time.
  await recordFailure(
    db,
    attempt.id,
    failure,
    givesUp ? null : Math.min(FIRST_RETRY + attempt.age, LONGEST_WAIT),
  );
}

/** The subject as a viewer with the key sees it. Undefined if it is past its retention already. */
async function writeBody(
  { db, stage }: Workshop,
  { id, type, subject, at }: Attempt,
): Promise<string | undefined> {
  const [data] = type.startsWith("round.")
    ? (await readRounds(db, [subject])).map(roundJson)
    : (await stage.watch([subject], true)).map(battleJson);
  return data && recordBody(db, id, JSON.stringify({ type, timestamp: isoTime(at), data }));
}

/** Why the receiver did not take it, if it did not. */
async function post({ id, url, secret }: Attempt, body: string): Promise<string | undefined> {
  const now = new Date();
  try {
    const response = await fetch(url, {
      method: "POST",
      body,
      headers: {
        "content-type": "application/json",
        "user-agent": `Foregone/${packageVersion}`,
        "webhook-id": id,
        "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
        "webhook-signature": new Signer(secret).sign(id, now, body),
      },
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT),
    });
    await response.body?.cancel();
    return response.ok ? undefined : `The receiver answered ${response.status}`;
  } catch (error) {
    const { name, cause = error } = error as Error;
    if (name === "TimeoutError") return `The receiver did not answer within ${TIMEOUT / 1000} s`;
    const { message, code } = cause as NodeJS.ErrnoException;
    return `The receiver could not be reached: ${message || code}`;
  }
}

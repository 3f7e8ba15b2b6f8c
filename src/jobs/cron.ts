import { CronExpressionParser } from "cron-parser";

/** The first time after `now` that a cron expression names. Throws for a malformed one, and for one that names none. */
export function nextTime(cron: string, timezone: string, now: number): number {
  const fields = cron.trim().split(/\s+/).length;
  // The parser would fill a short expression up with stars.
  if (!cron.startsWith("@") && fields !== 5 && fields !== 6) throw new Error(`it has ${fields} fields`);
  return CronExpressionParser.parse(cron, { currentDate: now, tz: timezone, hashSeed: cron })
    .next()
    .getTime();
}

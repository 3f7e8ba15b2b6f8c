// Which of the operator's buttons an entry gets.
import type { Appointment, RoundEntry } from "../../store/calendar.ts";

export function canChangeBattle({ status }: Appointment): boolean {
  return status === "queued" || status === "scheduled";
}

/** Judged by its earliest battles. The action has the last word, under the round's lock. */
export function canChangeRound({ round, battles }: Pick<RoundEntry, "round" | "battles">): boolean {
  const hasStarted = battles.some(({ status }) => status === "live" || status === "finished");
  return !hasStarted && round.status !== "finished" && round.status !== "cancelled";
}

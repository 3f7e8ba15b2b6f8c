// What anyone can look at, as far as they may.
import type { z } from "zod";
import type { Sight } from "../live/stage.ts";
import { isId } from "../store/ids.ts";
import { findBattles } from "../store/lists.ts";
import type { RevealedBattle } from "../store/reveal.ts";
import { findRounds, type Round, readRounds } from "../store/rounds.ts";
import { noSuchBattle, noSuchRound } from "./refusal.ts";
import { battlesQuery, listQuery, withoutBlanks, writePosition } from "./requests.ts";
import { type Seat, sideOf } from "./seats.ts";
import type { Services } from "./services.ts";
import { parseRequest } from "./storable.ts";
import { readTime } from "./times.ts";

export interface Viewer {
  /** Has the key, and so sees unlisted and private battles. */
  operator: boolean;
  seat?: Seat | undefined;
}

export async function watchBattle(services: Services, viewer: Viewer, id: string): Promise<Sight> {
  const [sight] = await watchBattles(services, viewer, [id]);
  return sight as Sight;
}

/** Throws unless the viewer may see every one of them. */
export async function watchBattles(
  { stage }: Services,
  viewer: Viewer,
  ids: readonly string[],
): Promise<Sight[]> {
  const sights = await stage.watch(ids.filter(isId));
  const open = sights.filter(({ battle }) => mayView(viewer, battle));
  if (open.length < ids.length) throw noSuchBattle();
  return open;
}

function mayView(viewer: Viewer, battle: RevealedBattle): boolean {
  return battle.visibility !== "private" || viewer.operator || sideOf(viewer, battle) !== undefined;
}

/** In a list, a finished battle has its board and its result, but may lack its events. */
export async function listBattles(
  services: Services,
  viewer: Viewer,
  query: unknown,
): Promise<{ sights: Sight[]; next: string | null }> {
  const filter = parseRequest(battlesQuery, withoutBlanks(query));
  const page = await findBattles(services.db, {
    ...filter,
    ...period(services, filter),
    everything: viewer.operator,
  });
  const sights = await services.stage.watch(page.ids, true);
  return {
    // A battle may have started or ended between the two reads.
    sights: sights.filter(({ battle }) => filter.status?.includes(battle.status) ?? true),
    next: writePosition(page.next),
  };
}

export async function findRound({ db }: Services, id: string): Promise<Round> {
  const [round] = isId(id) ? await readRounds(db, [id]) : [];
  if (!round) throw noSuchRound();
  return round;
}

export async function listRounds(
  services: Services,
  query: unknown,
): Promise<{ rounds: Round[]; next: string | null }> {
  const filter = parseRequest(listQuery, withoutBlanks(query));
  const page = await findRounds(services.db, { ...filter, ...period(services, filter) });
  return { rounds: await readRounds(services.db, page.ids), next: writePosition(page.next) };
}

function period(
  { settings }: Services,
  { from, until, timezone = settings.timezone }: z.output<typeof listQuery>,
): Record<"from" | "until", number | undefined> {
  return {
    from: from === undefined ? undefined : readTime(from, timezone, ["from"]),
    until: until === undefined ? undefined : readTime(until, timezone, ["until"]),
  };
}

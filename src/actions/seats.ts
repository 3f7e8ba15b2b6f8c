// A seat is the right to act for one side of one battle.
import { forBoth, type Pair, type Side } from "../engine/battle.ts";
import type { RevealedBattle } from "../store/reveal.ts";
import type { Settings } from "./services.ts";
import { readToken, writeToken } from "./tokens.ts";

export interface Seat {
  battle: string;
  side: Side;
  /** Issuing new seats raises the battle's number, which revokes the old. */
  issue: number;
}

type Signer = Pick<Settings, "secret">;

export function seatsOf(
  settings: Signer,
  { id, seatIssue }: Pick<RevealedBattle, "id" | "seatIssue">,
): Pair<string> {
  return forBoth((side) => writeToken(settings, "seat", [id, side, seatIssue]));
}

/** Checks the signature only. `sideOf` says whether the seat still holds. */
export function readSeat(settings: Signer, token: string): Seat | undefined {
  const claims = readToken<[string, Side, number]>(settings, "seat", token);
  return claims && { battle: claims[0], side: claims[1], issue: claims[2] };
}

/** The side for which the viewer's seat acts in this battle, if any. */
export function sideOf({ seat }: { seat?: Seat | undefined }, battle: RevealedBattle): Side | undefined {
  return seat?.battle === battle.id && seat.issue === battle.seatIssue ? seat.side : undefined;
}

/** The page that shows a battle's ticker with this seat's controls. */
export function seatPath(battleId: string, token: string): string {
  return `/battles/${battleId}?seat=${token}`;
}

// Who is likely to do what. The keeper does none of it.
import { pickWeighted } from "./dice.ts";
import type { LaneIndex, Position } from "./pitch.ts";
import type { Player, Team } from "./team.ts";
import { presence } from "./zones.ts";

type Role = Record<Position, number>;

export const roles = {
  buildsUp: { keeper: 0, defence: 3, midfield: 4, attack: 0.5 },
  creates: { keeper: 0, defence: 1, midfield: 4, attack: 3 },
  shoots: { keeper: 0, defence: 1, midfield: 3, attack: 7 },
  scores: { keeper: 0, defence: 1, midfield: 2.8, attack: 9 },
  takesCorners: { keeper: 0, defence: 0.2, midfield: 5, attack: 0.5 },
  fouls: { keeper: 0, defence: 5, midfield: 5, attack: 3 },
  isFouled: { keeper: 0, defence: 2, midfield: 4, attack: 5 },
} satisfies Record<string, Role>;

/** Anyone may turn up outside his lane. */
const ROAMING = 0.5;

/** A player for something done with the ball, which favours the skilled and those who play in the lane. */
export function onTheBall(
  team: Team,
  role: Role,
  lane: LaneIndex,
  fraction: number,
  except?: Player,
): Player {
  return pickWeighted(
    team.onPitch,
    (player) =>
      player === except ? 0 : role[player.position] * player.skill * (ROAMING + presence(player, lane)),
    fraction,
  );
}

/** A player by position alone. `booked` is a factor for those who have seen a yellow card. */
export function offTheBall(team: Team, role: Role, fraction: number, booked = 1): Player {
  return pickWeighted(
    team.onPitch,
    (player) => role[player.position] * (player.yellow ? booked : 1),
    fraction,
  );
}

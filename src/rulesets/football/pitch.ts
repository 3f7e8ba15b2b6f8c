// The words and measures of the game.

/** From a team's own point of view: its left is the other's right. */
export const lanes = ["left", "centre", "right"] as const;
export const positions = ["keeper", "defence", "midfield", "attack"] as const;

export type Lane = (typeof lanes)[number];
export type Position = (typeof positions)[number];

export const TEAM_SIZE = 11;
export const MAX_SUBSTITUTIONS = 5;

/** Minutes of play. */
export const HALF_TIME = 45;
export const FULL_TIME = 90;
export const EXTRA_HALF_TIME = 105;
export const EXTRA_FULL_TIME = 120;

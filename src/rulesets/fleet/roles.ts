import type { UnitType } from "../units.ts";

export interface Role extends UnitType {
  /** Stands for the role in the short form. */
  letter: string;
  /** Of the German label. */
  gender: "der" | "die" | "das";
  hull: number;
  attack: number;
  /** The percent of its attack that tells against another role. One that is left out is 100. */
  against: Readonly<Record<string, number>>;
}

export const MAX_SHIPS = 1_000_000_000_000;
export const MAX_BONUS = 1_000;
export const MAX_ROUNDS = 6;
export const MINUTES_A_ROUND = 5;

/** The order breaks ties between targets. */
export const roles = [
  {
    id: "interceptor",
    letter: "I",
    label: { en: "interceptor", de: "Abfangjäger" },
    plural: { en: "interceptors", de: "Abfangjäger" },
    gender: "der",
    hull: 10,
    attack: 5,
    against: { bomber: 175, frigate: 50, battleship: 50, fortress: 60 },
  },
  {
    id: "bomber",
    letter: "B",
    label: { en: "bomber", de: "Bomber" },
    plural: { en: "bombers", de: "Bomber" },
    gender: "der",
    hull: 16,
    attack: 7,
    against: { interceptor: 50, frigate: 175, battleship: 80, fortress: 150 },
  },
  {
    id: "frigate",
    letter: "F",
    label: { en: "frigate", de: "Fregatte" },
    plural: { en: "frigates", de: "Fregatten" },
    gender: "die",
    hull: 30,
    attack: 6,
    against: { interceptor: 175, bomber: 50, battleship: 80 },
  },
  {
    id: "battleship",
    letter: "D",
    label: { en: "battleship", de: "Schlachtschiff" },
    plural: { en: "battleships", de: "Schlachtschiffe" },
    gender: "das",
    hull: 90,
    attack: 18,
    against: { interceptor: 110, bomber: 110, frigate: 110, fortress: 110 },
  },
  {
    id: "fortress",
    letter: "#",
    label: { en: "fortress", de: "Festung" },
    plural: { en: "fortresses", de: "Festungen" },
    gender: "die",
    hull: 25,
    attack: 5,
    against: {},
  },
] as const satisfies readonly Role[];

export type RoleId = (typeof roles)[number]["id"];

export function percentAgainst(role: Role, target: Role): number {
  return role.against[target.id] ?? 100;
}

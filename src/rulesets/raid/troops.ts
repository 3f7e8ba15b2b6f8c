import type { UnitType } from "../units.ts";

export type Weapon = "blade" | "gun" | "cannon" | "bomb";

export interface Troop extends UnitType {
  hp: number;
  attack: number;
  defence: number;
  /** Shown, and of no effect on a fight. */
  agility: number;
  cost: number;
  strongAgainst: readonly string[];
  weakAgainst: readonly string[];
  /** Colours the commentary and its icons, and nothing else. */
  weapon: Weapon;
  /** The German label in the accusative, where that differs. */
  accusative?: string;
}

/** The figures are those of the game Conspiratio. The first four are mercenaries, and the rest bandits. */
export const troops: readonly Troop[] = [
  {
    id: "mercenary",
    label: { en: "mercenary", de: "Söldner" },
    plural: { en: "mercenaries", de: "Söldner" },
    hp: 20,
    attack: 5,
    defence: 4,
    agility: 3,
    cost: 100,
    strongAgainst: ["marksman"],
    weakAgainst: ["banditGunner"],
    weapon: "blade",
  },
  {
    id: "musketeer",
    label: { en: "musketeer", de: "Musketier" },
    plural: { en: "musketeers", de: "Musketiere" },
    hp: 15,
    attack: 7,
    defence: 3,
    agility: 2,
    cost: 100,
    strongAgainst: ["bombThrower"],
    weakAgainst: ["bandit"],
    weapon: "gun",
  },
  {
    id: "gunner",
    label: { en: "gunner", de: "Kanonier" },
    plural: { en: "gunners", de: "Kanoniere" },
    hp: 8,
    attack: 12,
    defence: 1,
    agility: 1,
    cost: 150,
    strongAgainst: ["bandit"],
    weakAgainst: ["bombThrower"],
    weapon: "cannon",
  },
  {
    id: "officer",
    label: { en: "officer", de: "Offizier" },
    plural: { en: "officers", de: "Offiziere" },
    hp: 25,
    attack: 7,
    defence: 5,
    agility: 4,
    cost: 200,
    strongAgainst: ["banditGunner"],
    weakAgainst: ["marksman"],
    weapon: "blade",
  },
  {
    id: "bandit",
    label: { en: "bandit", de: "Räuber" },
    plural: { en: "bandits", de: "Räuber" },
    hp: 18,
    attack: 4,
    defence: 4,
    agility: 3,
    cost: 100,
    strongAgainst: ["musketeer"],
    weakAgainst: ["gunner"],
    weapon: "blade",
  },
  {
    id: "bombThrower",
    label: { en: "bomb thrower", de: "Bombenleger" },
    plural: { en: "bomb throwers", de: "Bombenleger" },
    hp: 10,
    attack: 8,
    defence: 2,
    agility: 2,
    cost: 100,
    strongAgainst: ["gunner"],
    weakAgainst: ["musketeer"],
    weapon: "bomb",
  },
  {
    id: "banditGunner",
    label: { en: "bandit gunner", de: "Räuber-Kanonier" },
    plural: { en: "bandit gunners", de: "Räuber-Kanoniere" },
    hp: 6,
    attack: 11,
    defence: 1,
    agility: 1,
    cost: 150,
    strongAgainst: ["mercenary"],
    weakAgainst: ["officer"],
    weapon: "cannon",
  },
  {
    id: "marksman",
    label: { en: "marksman", de: "Schütze" },
    plural: { en: "marksmen", de: "Schützen" },
    accusative: "Schützen",
    hp: 13,
    attack: 7,
    defence: 4,
    agility: 4,
    cost: 200,
    strongAgainst: ["officer"],
    weakAgainst: ["mercenary"],
    weapon: "gun",
  },
];

export function troopNamed(types: readonly Troop[], id: string): Troop {
  const troop = types.find((type) => type.id === id);
  if (!troop) throw new RangeError(`There is no unit type ${id}`);
  return troop;
}

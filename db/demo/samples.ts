// The demo's battles. The sides are about even, so that the ticker is worth watching to the end.
import type { Random } from "../../src/engine/random.ts";

export interface Sample {
  ruleset: string;
  input: object;
}

const bands = ["The Red Hand", "The Grey Wolves", "Fenwick's Crows", "The Ash Brothers", "The Night Tithe"];
const companies = [
  "The Toll Guard",
  "The Iron Company",
  "Highmoor Watch",
  "The Free Lances",
  "The Amber Banner",
];
const roads = ["Harrow Wood", "Gallows Ford", "Raven Pass", "Millbrook", "Stonebridge", "Thornfield"];

const empires = [
  "Orion League",
  "Vega Syndicate",
  "House Altair",
  "Lyra Republic",
  "Cygnus Pact",
  "Draco Combine",
];
const systems = ["Ismar", "Kepler's Rest", "Tau Verge", "Nadir", "Helion", "Ossian Deep"];

function raid(random: Random): Sample {
  const about = (count: number): number => count + random.between(-1, 1);
  return {
    ruleset: "raid",
    input: {
      place: random.pick(roads),
      sides: [
        {
          name: random.pick(bands),
          units: { bandit: about(10), bombThrower: about(6), banditGunner: about(3), marksman: about(4) },
        },
        {
          name: random.pick(companies),
          units: { mercenary: about(8), musketeer: about(6), gunner: about(3), officer: about(3) },
        },
      ],
    },
  };
}

function fleet(random: Random): Sample {
  const side = (name: string): object => ({
    name,
    units: {
      interceptor: random.between(18, 30),
      bomber: random.between(10, 18),
      frigate: random.between(7, 12),
      battleship: random.between(1, 3),
    },
  });
  return {
    ruleset: "fleet",
    input: {
      place: random.pick(systems),
      sides: random
        .shuffle([...empires])
        .slice(0, 2)
        .map(side),
    },
  };
}

const kinds = [raid, fleet];

/** Consecutive numbers take turns among the rulesets. */
export function sample(number: number, random: Random): Sample {
  return (kinds[number % kinds.length] ?? raid)(random);
}

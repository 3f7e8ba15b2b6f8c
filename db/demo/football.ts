// The demo's clubs. They are invented, and each keeps its strength from match to match.
import type { Random } from "../../src/engine/random.ts";

export const clubs = [
  { name: "Harrowgate Rovers", ground: "Tanner's Lane", strength: 66 },
  { name: "Eldmoor United", ground: "The Old Quarry", strength: 64 },
  { name: "Saltmere Athletic", ground: "Harbour Park", strength: 63 },
  { name: "SV Falkenried", ground: "Stadion am Weiher", strength: 62 },
  { name: "Thornwick Town", ground: "Bramble Road", strength: 61 },
  { name: "Eintracht Moorbach", ground: "Torfwiese", strength: 60 },
  { name: "Atlético Valdoria", ground: "Campo del Faro", strength: 59 },
  { name: "Kestrel Bay Wanderers", ground: "Cliffside", strength: 58 },
];

/** What a manager who is away leaves behind, so that the side answers the score. */
const plans = [
  { from: 55, if: "trailing", order: { type: "tactics", mentality: "attacking" } },
  { from: 62, if: "always", order: { type: "substitution", out: 7, in: 16 } },
  { from: 72, if: "trailing", order: { type: "substitution", out: 10, in: 18 } },
  { from: 78, if: "leading", order: { type: "tactics", mentality: "defensive" } },
];

/** With `managed`, the home side has no plans: someone will give its orders. */
export function footballInput(random: Random, { managed = false } = {}): object {
  const pair = random.shuffle([...clubs]).slice(0, 2);
  return {
    mode: managed || random.between(1, 5) > 1 ? "chance" : "fixed",
    knockout: !managed && random.between(1, 6) === 1,
    halfTimeBreak: 4,
    place: pair[0]?.ground,
    sides: pair.map(({ name, strength }, side) => ({
      name,
      strength,
      ...(!(managed && side === 0) && {
        tactics: { focus: random.pick(["even", "left", "centre", "right", "wings"]) },
        plans,
      }),
    })),
  };
}

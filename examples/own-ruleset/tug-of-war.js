// Two teams pull a rope until one has gained five metres. Serve it with: foregone serve --ruleset tug-of-war.js
import { bothSides, defineRuleset, labelled, opponent, pairOf, sideFields, z } from "foregone";

const GOAL = 5;
const LAST_MINUTE = 30;

const strength = labelled(z.int().min(1).max(100), { en: "Strength", de: "Kraft" });
const heave = labelled(z.strictObject({ type: z.literal("heave") }), { en: "Heave!", de: "Hau ruck!" });

export default defineRuleset({
  id: "tug-of-war",
  version: 1,
  name: { en: "Tug of war", de: "Tauziehen" },
  input: z.strictObject({ sides: pairOf(z.strictObject({ ...sideFields, strength })) }),
  example: {
    sides: [
      { name: "Millers", strength: 55 },
      { name: "Smiths", strength: 50 },
    ],
  },
  events: {
    start: z.object({}),
    heave: z.object({}),
    pull: z.object({ metres: z.int(), gained: pairOf(z.int()) }),
  },

  play({ sides }, { luck, orders, emit }) {
    const gained = [0, 0];
    const hasHeaved = [false, false];
    emit?.(0, "start", null, {});
    for (let minute = 1; minute <= LAST_MINUTE && Math.max(...gained) < GOAL; minute++) {
      const force = sides.map((side) => side.strength);
      // Once in a match, a team can triple its strength for one pull. A second order lapses.
      orders.due(minute, ({ side }) => {
        if (hasHeaved[side]) return false;
        hasHeaved[side] = true;
        force[side] *= 3;
        emit?.(minute, "heave", side, {});
        return true;
      });
      const side = luck.below(force[0] + force[1]) < force[0] ? 0 : 1;
      const metres = luck.between(1, 2);
      const lead = Math.min(GOAL, gained[side] - gained[opponent(side)] + metres);
      [gained[side], gained[opponent(side)]] = [Math.max(lead, 0), Math.max(-lead, 0)];
      emit?.(minute, "pull", side, { metres, gained: [...gained] });
    }
    const winner = bothSides.find((side) => gained[side] > 0) ?? null;
    const reason = gained.includes(GOAL) ? "pulled-over" : "time";
    return { winner, reason, sides: gained.map((score) => ({ score })) };
  },

  // All that follows sees only the events that are revealed, so it cannot give the result away.
  fold: (board, { type, data }) =>
    type === "heave" ? board : { sides: (data.gained ?? [0, 0]).map((score) => ({ score })) },
  scoreboard: (_, lang) => ({ unit: lang === "de" ? "Meter" : "metres" }),
  look: ({ type }) => ({ icon: type === "heave" ? "zap" : "footprints", highlight: type === "heave" }),
  phrases: {
    en: {
      start: () => "The rope is taut. Pull!",
      heave: ({ side }, { names }) => `Heave! One great effort from ${names[side]}.`,
      pull: ({ side, data }, { names }) => [
        `Heels dig in: ${data.metres} m for ${names[side]}.`,
        `The rope creaks ${data.metres} m towards ${names[side]}.`,
      ],
    },
    de: {
      start: () => "Das Seil ist gespannt. Zieht!",
      heave: ({ side }, { names }) => `${names[side]}: Hau ruck, mit aller Kraft!`,
      pull: ({ side, data }, { names }) => [
        `${names[side]}: Die Fersen graben sich ein, ${data.metres} m gewonnen.`,
        `Das Seil knarrt und wandert ${data.metres} m in Richtung ${names[side]}.`,
      ],
    },
  },
  orders: {
    schema: heave,
    offer: ({ orders }) => (orders.length === 0 ? [heave] : []),
  },
});

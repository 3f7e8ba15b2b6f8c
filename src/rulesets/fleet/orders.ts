// What a side can order, and how that is put to it. fight.ts carries it out.
import { z } from "zod";
import { opponent } from "../../engine/battle.ts";
import { labelled } from "../../engine/fields.ts";
import { capitalise, inLanguage, type Language } from "../../engine/language.ts";
import type { Mistake } from "../../engine/mistakes.ts";
import type { OrderRules, Situation } from "../../engine/orders.ts";
import type { FleetBoard } from "./board.ts";
import { type RoleId, roles } from "./roles.ts";

export interface Focus {
  type: "focus";
  role: RoleId;
}

type FleetSituation = Situation<unknown, unknown, FleetBoard, Focus>;

function focusOn(role: z.ZodType<RoleId>): z.ZodType<Focus> {
  return labelled(
    z.strictObject({ type: z.literal("focus"), role: labelled(role, { en: "Target", de: "Ziel" }) }),
    { en: "Focus fire", de: "Feuer bündeln" },
    {
      help: {
        en: "From the next round on, all your ships fire at this role until it is destroyed.",
        de: "Ab der nächsten Runde feuern alle deine Schiffe auf diesen Schiffstyp, bis er vernichtet ist.",
      },
    },
  );
}

function plural(id: RoleId, lang: Language): string {
  return inLanguage(roles.find((role) => role.id === id)?.plural ?? id, lang);
}

function check({ role }: Focus, { side, board }: FleetSituation): Mistake | undefined {
  if (!board) return undefined;
  if (board.round === board.maxRounds) {
    const message = {
      en: "the last round has begun, and a focus only counts from the next",
      de: "die letzte Runde läuft schon, und der Befehl gilt erst ab der nächsten",
    };
    return { path: ["type"], message };
  }
  const { units, start } = board.sides[opponent(side)];
  if (units[role]) return undefined;
  const message = {
    en: `the enemy has no ${plural(role, "en")}${start[role] ? " left" : ""}`,
    de: `der Gegner hat keine ${plural(role, "de")}${start[role] ? " mehr" : ""}`,
  };
  return { path: ["role"], message };
}

function offer(situation: FleetSituation): z.ZodType[] {
  const targets = roles
    .filter(({ id }) => !check({ type: "focus", role: id }, situation))
    .map(({ id, plural }) => labelled(z.literal(id), { en: capitalise(plural.en), de: plural.de }));
  return targets.length > 0 ? [focusOn(z.union(targets))] : [];
}

export const orders: OrderRules<Focus, FleetSituation> = {
  schema: focusOn(z.enum(roles.map(({ id }) => id))),
  check,
  offer,
  describe: ({ role }, _situation, lang) =>
    lang === "de" ? `Feuer auf die ${plural(role, lang)} bündeln` : `Focus fire on the ${plural(role, lang)}`,
};

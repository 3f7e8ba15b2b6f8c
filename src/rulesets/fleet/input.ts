import { z } from "zod";
import { labelled, pairOf, placeField, sideFields } from "../../engine/fields.ts";
import { capitalise } from "../../engine/language.ts";
import { addMistake } from "../../engine/mistakes.ts";
import { type UnitCounts, unitCounts } from "../units.ts";
import { MAX_BONUS, MAX_SHIPS, type RoleId, roles } from "./roles.ts";
import { MAX_SHORT_FORM, readFleet } from "./short-form.ts";

const counts = unitCounts(roles, MAX_SHIPS);

const shortForm = z
  .string()
  .max(MAX_SHORT_FORM)
  .transform((text, context): UnitCounts<RoleId> => {
    const reading = readFleet(roles, text);
    if ("units" in reading) return reading.units;
    addMistake(context, [], reading.mistake);
    return z.NEVER;
  })
  .pipe(counts);

const percent = z.int().min(0).max(MAX_BONUS).default(0);
const raises = {
  attack: labelled(percent, { en: "Attack (+%)", de: "Angriff (+%)" }),
  hull: labelled(percent, { en: "Hull (+%)", de: "Hülle (+%)" }),
};
const roleBonus = z.strictObject(raises).optional();
const roleBonuses = Object.fromEntries(
  roles.map(({ id, plural }) => [id, labelled(roleBonus, { en: capitalise(plural.en), de: plural.de })]),
) as Record<RoleId, typeof roleBonus>;

const bonus = z.strictObject({
  ...raises,
  roles: labelled(
    z.strictObject(roleBonuses).prefault({}),
    { en: "For one role", de: "Für einzelne Schiffstypen" },
    {
      advanced: true,
      help: { en: "These add to the general bonus.", de: "Diese Werte kommen zum allgemeinen Bonus hinzu." },
    },
  ),
});

const side = z.strictObject({
  ...sideFields,
  units: labelled(z.union([counts, shortForm]), { en: "Ships", de: "Schiffe" }),
  bonus: labelled(bonus.prefault({}), { en: "Technology bonus", de: "Technologiebonus" }, { advanced: true }),
});

export const input = z.strictObject({
  place: placeField,
  sides: labelled(pairOf(side), { en: "Sides", de: "Seiten" }),
});

interface Raises {
  attack: number;
  hull: number;
}

/** What the rules need to know of a side, for any table of roles. */
export interface Fleet {
  units: UnitCounts;
  bonus: Raises & { roles: Partial<Record<string, Raises>> };
}

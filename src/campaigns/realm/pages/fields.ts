// The fields of the realm's forms.
import { z } from "zod";
import { labelled } from "../../../engine/fields.ts";
import type { Text } from "../../../engine/language.ts";
import type { Troop } from "../../../rulesets/raid/troops.ts";
import { heading } from "../../../rulesets/units.ts";
import { type Reader, words } from "./reader.ts";

export function choice(label: Text, options: readonly [value: string | boolean, label: Text][]): z.ZodType {
  return labelled(z.union(options.map(([value, text]) => labelled(z.literal(value), text))), label);
}

/** A count for each of the types. */
export function unitFields(
  { lang }: Reader,
  types: readonly Troop[],
  helpFor?: (type: Troop) => string,
  label: Text = words.units,
): z.ZodType {
  const fields = types.map((type) => [
    type.id,
    labelled(z.int().min(0).optional(), heading(type, lang), helpFor && { help: helpFor(type) }),
  ]);
  return labelled(z.strictObject(Object.fromEntries(fields)), label);
}

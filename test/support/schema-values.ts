// Values that fit a JSON Schema, as far as the OpenAPI document uses that language.
import fc from "fast-check";
import { mostly, oneOf } from "./fuzz.ts";

const letters = oneOf([..."abcXYZ019 _-.'ä€"]);

/** `known` has real values by a field's name, for what a schema cannot say, such as which ids exist. */
export function valuesOf(schema, components, known = {}) {
  function named(name, part, depth) {
    const real = Object.hasOwn(known, name) ? known[name] : [];
    return real.length > 0 ? mostly(oneOf(real), of(part, depth), 10) : of(part, depth);
  }

  function of(part, depth) {
    const generated = generate(part, depth);
    return part.examples ? fc.oneof(oneOf(part.examples), generated) : generated;
  }

  function generate(part, depth) {
    const { $ref, type, anyOf = part.oneOf } = part;
    if ($ref) return depth > 12 ? fc.constant(null) : of(components[$ref.split("/").at(-1)], depth + 1);
    if ("const" in part) return fc.constant(part.const);
    if (part.enum) return oneOf(part.enum);
    if (Array.isArray(type)) return fc.oneof(...type.map((one) => generate({ ...part, type: one }, depth)));
    if (type === "object") return objectsOf(part, depth);
    if (anyOf) return fc.oneof(...anyOf.map((form) => of(form, depth)));
    if (type === "array") return listsOf(part, depth);
    if (type === "string") return textsOf(part);
    if (type === "integer" || type === "number") return numbersOf(part);
    if (type === "boolean") return fc.boolean();
    return type === "null" ? fc.constant(null) : fc.jsonValue({ maxDepth: 2 });
  }

  function objectsOf({ properties = {}, required = [] }, depth) {
    const fields = Object.entries(properties).map(([name, part]) => {
      const values = named(name, part, depth);
      // Optional fields often rule each other out, so most are left out.
      return [name, required.includes(name) ? values : mostly(fc.constant(undefined), values, 4)];
    });
    return fc
      .record(Object.fromEntries(fields))
      .map((object) => Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)));
  }

  function listsOf({ prefixItems, items = {}, minItems = 0, maxItems = 100 }, depth) {
    if (prefixItems) return fc.tuple(...prefixItems.map((part) => of(part, depth)));
    return fc.array(of(items, depth), { minLength: minItems, maxLength: Math.min(maxItems, minItems + 3) });
  }

  return of(schema, 0);
}

function textsOf({ format, pattern, minLength = 0, maxLength = 200 }) {
  if (format === "uuid") return fc.uuid();
  if (pattern?.startsWith("^")) return fc.stringMatching(new RegExp(pattern));
  const short = fc.string({ unit: letters, minLength, maxLength: Math.min(maxLength, 12) });
  return mostly(short, fc.constant("ü".repeat(maxLength)), 20);
}

function numbersOf({ type, exclusiveMinimum, minimum = exclusiveMinimum ?? -1e308, maximum = 1e308 }) {
  const least = Math.ceil(Math.max(minimum, Math.min(0, maximum)));
  const small = fc.integer({ min: least, max: Math.max(least, Math.floor(Math.min(maximum, least + 20))) });
  const any = type === "number" ? [fc.double({ min: minimum, max: maximum, noNaN: true })] : [];
  return mostly(small, fc.oneof(oneOf([minimum, maximum]), ...any));
}

// The shapes of what callers send, whether through the API or a form.
import { z } from "zod";
import { roundSpeed } from "../engine/clock.ts";
import { seedText, shortText } from "../engine/fields.ts";
import { limits } from "../engine/limits.ts";
import { addMistake } from "../engine/mistakes.ts";
import { isId } from "../store/ids.ts";
import type { Position } from "../store/paging.ts";
import { statuses, visibilities } from "../store/reveal.ts";
import { isTimezone } from "./times.ts";

export const BATTLES_A_REQUEST = 10_000;
export const BATTLES_A_ROUND = 100_000;
const BATTLES_A_PASS = 100;

const time = z.string().max(100);
const speed = z.number().min(limits.minSpeed).max(limits.maxSpeed).overwrite(roundSpeed);
const timezone = z.string().superRefine((name, context) => {
  if (isTimezone(name)) return;
  addMistake(context, [], {
    en: "is not a known time zone, such as Europe/Berlin",
    de: "ist keine bekannte Zeitzone wie Europe/Berlin",
  });
});

/** Many languages' JSON encoders write null for a field that is not set. */
function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.nullish().transform((value) => value ?? undefined);
}

const rules = { ruleset: z.string(), input: z.unknown(), seed: optional(seedText) };
const timing = { startsAt: optional(time), timezone: optional(timezone), speed: optional(speed) };

export const simulateRequest = z.strictObject({ ...rules, orders: optional(z.array(z.unknown())) });

export const battleRequest = z.strictObject({
  ...rules,
  ...timing,
  title: optional(shortText),
  ref: optional(shortText),
  visibility: optional(z.enum(visibilities)),
  publishProof: optional(z.boolean()),
});

export const battleChanges = z.strictObject({
  ...timing,
  title: shortText.nullish(),
  input: z.unknown().optional(),
});

// Each battle is parsed by itself, so that a list that is too long is refused before any of them is looked at.
const battleList = z.array(z.unknown()).max(BATTLES_A_REQUEST);

export const roundRequest = z.strictObject({
  name: shortText,
  closesAt: time,
  ...timing,
  battles: optional(battleList),
});

export const roundBattlesRequest = z.strictObject({ battles: battleList });

export const roundChanges = z.strictObject({
  name: optional(shortText),
  closesAt: optional(time),
  ...timing,
});

const battleId = z.string().superRefine((id, context) => {
  if (!isId(id)) addMistake(context, [], { en: "is not a battle's id", de: "ist keine ID eines Kampfes" });
});

export const passRequest = z.strictObject({
  side: optional(shortText),
  battles: optional(z.array(battleId).min(1).max(BATTLES_A_PASS)),
  expiresAt: time,
  timezone: optional(timezone),
});

/** A whole number in a query string. */
export function wholeNumber(min: number, max: number): z.ZodType<number> {
  const fromDigits = (value: unknown): unknown =>
    typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : value;
  return z.preprocess(fromDigits, z.int().min(min).max(max));
}

/** A page of a list whose entries are numbered. */
export const numberedQuery = z.object({
  after: wholeNumber(0, Number.MAX_SAFE_INTEGER).optional(),
  limit: wholeNumber(1, 1000).default(200),
});

export function writePosition(position: Position | null): string | null {
  return position && Buffer.from(`${position.time} ${position.id}`).toString("base64url");
}

const position = z.string().transform((text, context): Position => {
  const [, time, id = ""] =
    /^(-?\d{1,15}) ([\w-]{36})$/.exec(Buffer.from(text, "base64url").toString()) ?? [];
  if (!id)
    addMistake(context, [], { en: "must be the `next` of an earlier page", de: "ist keine gültige Seite" });
  return { time: Number(time), id };
});

export const listQuery = z.object({
  limit: wholeNumber(1, 200).default(50),
  after: position.optional(),
  order: z.enum(["soonest", "latest"]).optional(),
  from: time.optional(),
  until: time.optional(),
  timezone: timezone.optional(),
});

export const battlesQuery = listQuery.extend({
  status: z
    .string()
    .transform((list) => list.split(","))
    .pipe(z.array(z.enum(statuses)))
    .optional(),
  ruleset: shortText.optional(),
  round: shortText.optional(),
  ref: shortText.optional(),
  side: shortText.optional(),
  q: shortText.optional(),
});

/** An empty parameter, as a form sends for a field left blank, counts as none. */
export function withoutBlanks(query: unknown): Record<string, unknown> {
  const entries = Object.entries(query ?? {});
  return Object.fromEntries(entries.filter(([, value]) => value != null && String(value).trim() !== ""));
}

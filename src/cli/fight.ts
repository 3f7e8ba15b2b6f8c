import { setTimeout as sleep } from "node:timers/promises";
import { Command, Option } from "commander";
import { z } from "zod";
import { forBoth, type Input } from "../engine/battle.ts";
import { DEFAULT_SPEED, revealTime } from "../engine/clock.ts";
import { seedText } from "../engine/fields.ts";
import { formatList, type Language, languages } from "../engine/language.ts";
import { limits } from "../engine/limits.ts";
import { describeMistakes, InputError, mistakeAt, parse, UserError } from "../engine/mistakes.ts";
import type { AnyRuleset } from "../engine/ruleset.ts";
import { type Played, playParsed, randomSeed } from "../engine/simulate.ts";
import { Story } from "../engine/story.ts";
import { loadRulesets } from "../loading/load-rulesets.ts";
import { blamingRulesets } from "../loading/ruleset-faults.ts";
import * as builtIn from "../rulesets/index.ts";
import { rulesetOption } from "./options.ts";
import { readInput, readText } from "./read-input.ts";

interface Flags {
  seed?: string;
  lang: Language;
  json?: boolean;
  live?: boolean;
  speed?: string;
  example?: boolean;
  ruleset?: string[];
}

const speedFlag = z.coerce.number().min(limits.minSpeed).max(limits.maxSpeed).optional();
const LONGEST_TIMER = 2_147_483_647;
/** Fixed, because a column that fitted the last minute would give away how long the battle lasts. */
const CLOCK_WIDTH = 6;

export function fightCommand(): Command {
  return new Command("fight")
    .description("play one battle, with no database, and print its report")
    .argument("<ruleset>", `${Object.keys(builtIn).join(", ")}, or the id of one from --ruleset`)
    .argument("[file]", "the input, as JSON or in the ruleset's short form (default: standard input)")
    .option("--seed <text>", "the same seed gives the same battle (default: a random one)")
    .addOption(new Option("--lang <language>", "the report's language").choices(languages).default("en"))
    .option("--json", "print the seed, the events and the result as JSON")
    .option("--live", "print each event when the clock reaches it")
    .addOption(
      new Option("--speed <factor>", "game minutes in a real minute; implies --live").implies({ live: true }),
    )
    .option("--example", "play the ruleset's example")
    .addOption(rulesetOption())
    .action(async (id: string, file: string | undefined, flags: Flags) => {
      try {
        await blamingRulesets(flags.ruleset, () => fight(id, file, flags));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const message = flags.lang === "en" ? error.message : describeMistakes(error.mistakes, flags.lang);
        throw new UserError(oneLine(message), { cause: error });
      }
    });
}

async function fight(id: string, file: string | undefined, flags: Flags): Promise<void> {
  const ruleset = await findRuleset(id, flags);
  const seed = parse(seedText, flags.seed ?? randomSeed(), ["--seed"]);
  const speed = parse(speedFlag, flags.speed, ["--speed"]) ?? ruleset.speed ?? DEFAULT_SPEED;
  const input: Input = parse(ruleset.input, await loadInput(ruleset, file, flags), ["input"]);
  const played = playParsed(ruleset, input, seed);
  const billing = {
    sides: forBoth((side) => ({ name: oneLine(input.sides[side].name) })),
    place: input.place && oneLine(input.place),
  };
  const story = new Story(ruleset, billing).add(played.events);

  if (flags.live) await print(ticker(story, { seed, ...played }, speed, flags));
  else if (flags.json) await print([`${JSON.stringify({ seed, ...played }, null, 2)}\n`]);
  else await print([story.report(played.events.length, played.result, flags.lang)]);
}

async function findRuleset(id: string, flags: Flags): Promise<AnyRuleset> {
  const rulesets = await loadRulesets(flags.ruleset);
  const ruleset = rulesets.get(id);
  if (ruleset) return ruleset;
  const ids = [...rulesets.keys()];
  throw mistakeAt([], {
    en: `there is no ruleset "${id}": ${flags.ruleset ? "those loaded" : "the built-in ones"} are ${formatList(ids, "en")}. Add your own with --ruleset FILE`,
    de: `es gibt kein Regelwerk "${id}": ${flags.ruleset ? "Geladen" : "Eingebaut"} sind ${formatList(ids, "de")}. Dein eigenes lädst du mit --ruleset DATEI`,
  });
}

async function loadInput(
  ruleset: AnyRuleset,
  file: string | undefined,
  { example }: Flags,
): Promise<unknown> {
  if (example && file !== undefined) {
    throw mistakeAt([], {
      en: "give a file or --example, not both",
      de: "gib entweder eine Datei oder --example an",
    });
  }
  if (example && ruleset.example === undefined) {
    throw mistakeAt([], {
      en: `the ruleset ${ruleset.id} has no example`,
      de: `das Regelwerk ${ruleset.id} hat kein Beispiel`,
    });
  }
  if (example) return ruleset.example;
  if (file === undefined && process.stdin.isTTY) {
    const command = `foregone fight ${ruleset.id} --example`;
    throw mistakeAt([], {
      en: `no input: name a file, pipe one in, or try ${command}`,
      de: `keine Eingabe: Nenne eine Datei, nutze eine Pipe oder probier ${command}`,
    });
  }
  return readInput(ruleset, await readText(file));
}

/** Each event when it is due: as a line of commentary, or as a line of JSON. */
async function* ticker(
  story: Story,
  { seed, events, result }: Played & { seed: string },
  speed: number,
  { json, lang }: Flags,
): AsyncGenerator<string> {
  if (!json) yield `${story.heading(lang)}\n\n`;
  const startsAt = performance.now();
  for (const event of events) {
    const due = revealTime(event.minute, startsAt, speed);
    while (performance.now() < due) await sleep(Math.min(due - performance.now(), LONGEST_TIMER));
    const { clock, text } = story.line(event.seq, lang);
    yield json ? `${JSON.stringify(event)}\n` : `${clock.padStart(CLOCK_WIDTH)}  ${oneLine(text)}\n`;
  }
  yield json ? `${JSON.stringify({ seed, result })}\n` : `\n${story.verdict(result, lang)}\n`;
}

/** Stops quietly when the reader has gone, as `head` does. */
async function print(texts: Iterable<string> | AsyncIterable<string>): Promise<void> {
  // A failed write reaches its callback too, and is dealt with there.
  process.stdout.on("error", () => {});
  for await (const text of texts) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
      process.stdout.write(harmless(text), resolve);
    });
    if (error?.code === "EPIPE") return;
    if (error) throw new UserError(`cannot write the report: ${error.message}`);
  }
}

/** Spells out what a terminal would obey, such as `\u001b`. In JSON that is the same text. */
function harmless(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function oneLine(text: string): string {
  return harmless(text.replace(/[\r\n]+/g, " "));
}

// A ticker's lines: those of one battle, or of several merged by the real time of their reveal.
import { revealTime } from "../../engine/clock.ts";
import type { Sight } from "../../live/stage.ts";
import type { BattleLine, LineMessage, Stretch } from "./messages.ts";
import { type Reader, renderPart } from "./render.ts";
import { pairingOf, shortNumber } from "./standing.ts";
import { words } from "./words.ts";

/** How many lines a ticker opens with. */
export const OPENING_LINES = 50;
/** The most lines in one answer. A report opens with as many. */
export const MOST_LINES = 1000;

/** The latest `limit` lines between two bounds, which are themselves left out. */
export interface Range<Bound> {
  after?: Bound | undefined;
  before?: Bound | undefined;
  limit: number;
  highlights?: boolean;
}

const padded = (value: number, digits: number): string => String(value).padStart(digits, "0");

/** Sorts before the key of every line that is not revealed at `time`. */
export const keyOfTime = (time: number): string => padded(time, 15);

function mergedKey({ battle, story }: Sight, seq: number): string {
  const at = revealTime(story.events[seq - 1]?.minute ?? 0, battle.startsAt, battle.speed);
  return `${keyOfTime(at)}.${battle.id}.${padded(seq, 5)}`;
}

function draw(reader: Reader, { story }: Sight, seq: number, key: string, source?: object): string {
  const line = story.line(seq, reader.lang);
  const board = line.highlight ? story.board(seq) : null;
  const scores = board?.sides.map(({ score }) => shortNumber(score, reader.lang));
  const side = story.events[seq - 1]?.side;
  return renderPart(reader, "parts/line", { words, key, line, side, scores, source });
}

export function battleLine(reader: Reader, sight: Sight, seq: number): BattleLine {
  const key = padded(seq, 5);
  return { seq, key, html: draw(reader, sight, seq, key) };
}

/** A line that also says which battle it is from. */
export function mergedLine(reader: Reader, sight: Sight, seq: number): LineMessage {
  const key = mergedKey(sight, seq);
  const source = { id: sight.battle.id, pairing: pairingOf(sight.battle, reader.lang) };
  return { key, html: draw(reader, sight, seq, key, source) };
}

/** Newest first, and one more than the limit if there are more. */
function seqsIn({ lang }: Reader, { story, count }: Sight, range: Range<number>): number[] {
  const { after = 0, before = count + 1, limit, highlights } = range;
  const seqs = [];
  for (let seq = Math.min(count, before - 1); seq > after && seqs.length <= limit; seq--) {
    if (!highlights || story.line(seq, lang).highlight) seqs.push(seq);
  }
  return seqs;
}

function stretchOf(lines: LineMessage[], found: number): Stretch {
  return { lines, earlier: found > lines.length ? (lines.at(-1)?.key ?? null) : null };
}

export function battleLines(reader: Reader, sight: Sight, range: Range<number>): Stretch {
  const seqs = seqsIn(reader, sight, range);
  const lines = seqs.slice(0, range.limit).map((seq) => battleLine(reader, sight, seq));
  return stretchOf(lines, seqs.length);
}

/** How many of a battle's lines sort before `key`. */
function countBefore(sight: Sight, key: string): number {
  let [low, high] = [0, sight.count];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (mergedKey(sight, middle) < key) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function mergedLines(reader: Reader, sights: Sight[], range: Range<string>): Stretch {
  const found = sights
    .flatMap((sight) => {
      const after = range.after === undefined ? undefined : countBefore(sight, range.after);
      const before = range.before === undefined ? undefined : countBefore(sight, range.before) + 1;
      const seqs = seqsIn(reader, sight, { ...range, after, before });
      return seqs.map((seq) => ({ sight, seq, key: mergedKey(sight, seq) }));
    })
    .sort((one, other) => (one.key < other.key ? 1 : -1));
  const lines = found.slice(0, range.limit).map(({ sight, seq }) => mergedLine(reader, sight, seq));
  return stretchOf(lines, found.length);
}

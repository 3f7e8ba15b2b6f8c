// What a ruleset can put on a page. It is all plain data in the reader's language: the pages draw and escape it.
import type { Pair, Side } from "./battle.ts";

/** The icons that a line or a mark can have, by their names in the Lucide set. The stylesheet draws the two cards. */
export const icons = [
  "circle-dot",
  "play",
  "flag",
  "trophy",
  "timer",
  "message-circle",
  "swords",
  "sword",
  "shield",
  "skull",
  "crosshair",
  "bomb",
  "flame",
  "zap",
  "rocket",
  "footprints",
  "heart-crack",
  "trending-up",
  "trending-down",
  "goal",
  "football",
  "whistle",
  "hand",
  "x",
  "flag-triangle-right",
  "clipboard-list",
  "arrow-down-up",
  "arrow-up",
  "arrow-down",
  "chevrons-right",
  "chevrons-left",
  "yellow-card",
  "red-card",
] as const;
export type Icon = (typeof icons)[number];

export interface Look {
  icon: Icon;
  /** A big moment: it stands out, and the highlights filter keeps it. */
  highlight?: boolean;
}

/** A bar for each side, such as strength or morale. */
export interface Gauge {
  label: string;
  values: Pair<number>;
  /** What fills each side's bar. */
  full: Pair<number>;
}

export interface Scoreboard {
  /** What the score counts, such as "ships". */
  unit?: string;
  /** Where the battle stands, such as "Round 3". */
  phase?: string;
  gauges?: Gauge[];
  /** Short lines under each side's name, such as its scorers. */
  notes?: Pair<string[]>;
}

export interface TablePanel {
  kind: "table";
  title: string;
  /** The side whose table it is, which gives it its colour and its place. */
  side?: Side;
  columns: string[];
  /** The first cell names the row. Numbers are formatted for the reader. */
  rows: (string | number)[][];
  total?: (string | number)[];
}

/** Figures for both sides, drawn as bars that meet in the middle. */
export interface ComparisonPanel {
  kind: "comparison";
  title: string;
  rows: { label: string; values: Pair<number> }[];
}

/** A line for each side over the game minutes. */
export interface ChartPanel {
  kind: "chart";
  title: string;
  points: { minute: number; values: Pair<number> }[];
}

/** An icon that stands for something that happened. */
export interface Mark {
  icon: Icon;
  /** What it means, for a tooltip and a screen reader. */
  label: string;
}

/** Who has the upper hand: bars above a line for side 0, and below it for side 1. */
export interface MomentumPanel {
  kind: "momentum";
  title: string;
  /** What the bars show, for a reader who cannot see them. */
  summary: string;
  /** Where the axis ends. It starts at 0, and must not tell how long the battle will last. */
  end: number;
  /** The axis's labels, evenly spaced from 0 to `end`. */
  ticks: string[];
  /** `lead` goes from 1, all side 0, to -1, all side 1. */
  bars: { from: number; to: number; lead: number }[];
  marks: (Mark & { minute: number; side: Side })[];
}

export interface Member {
  number: number;
  name: string;
  /** A letter or two, such as a position. */
  role?: string;
  marks: Mark[];
  /** Not taking part at the moment, and so drawn paler. */
  idle?: boolean;
}

/** Both sides' members next to one another, in groups such as starters and substitutes. */
export interface LineUpPanel {
  kind: "line-up";
  title: string;
  groups: { label: string; sides: Pair<Member[]> }[];
}

/** How much of a side's play gets how far, drawn on a pitch as a narrowing band for each lane. */
export interface FlowPanel {
  kind: "flow";
  title: string;
  /** Side 0 plays from left to right, and side 1 the other way. */
  side: Side;
  /** From the side's own end onwards. */
  stations: string[];
  /** From the side's own left to its right, each with a value for every station. */
  lanes: { label: string; values: number[] }[];
  /** The value that fills a lane. Give both sides the same, so that their pitches compare. */
  full: number;
}

export type Panel = TablePanel | ComparisonPanel | ChartPanel | MomentumPanel | LineUpPanel | FlowPanel;

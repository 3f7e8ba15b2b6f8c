// What a ruleset can put on a page. It is all plain data in the reader's language: the pages draw and escape it.
import type { Pair, Side } from "./battle.ts";

/** The icons that a ticker line can have, by their names in the Lucide set. */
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

export type Panel = TablePanel | ComparisonPanel | ChartPanel;

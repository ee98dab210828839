// What `data.rs` and `markup.rs` hand to the scripts.

/** Each value, with the step after which it was there. */
export type History = [step: number, text: string][];

export type Test = [text: string, outcome: boolean, sides: [string, string] | null];
export type Step = [line: number, tests: Test[], printed: string, skipped: number];
export type Entry = [text: string, cell: number | null, put: number, taken: number];

export interface Queue {
  entries: Entry[];
  /** The names of an entry's parts, if it is an object. */
  fields: string[];
  born: number;
}

/** It has one of `places`, `queue` and `values`. */
export interface Variable {
  name: string;
  /** Empty for a global. */
  function: string;
  isParameter: boolean;
  /** A table's cells, plane after plane. */
  places?: History[];
  /** The indexes by which the program reaches each of them. */
  paths?: number[][];
  queue?: Queue;
  values?: History;
}

export interface Card {
  variable: number;
  standIns: [start: number, end: number, variable: number][];
}

export interface Run {
  size: [layers: number, rows: number, cols: number];
  walls: boolean[];
  tokens: string[];
  plain: string;
  steps: Step[];
  variables: Variable[];
  cards: Card[];
  calls: { function: string; start: number; end: number }[];
  beginsWithValues: boolean;
  rounds: number[];
  facts: [step: number, sentence: string][];
  opening: number;
  ending: string;
}

export interface Program {
  lines: string[];
  runs: Run[];
  first: number;
}

/** A step, and what all parts of the page need to know of it. */
export interface Moment {
  step: number;
  /** The functions at work, from the top level, which is "", to the step's own. */
  stack: string[];
  /** The cell of the entry that was last taken from any queue. */
  inHand: number | null;
}

/** A cell that a line names, with its indexes as "[2][5]". */
export interface Read {
  variable?: Variable;
  path: string;
}

/** What a step did to one variable. */
export type Change = [name: string, what: string];

export type Words = Record<
  | "play" | "pause" | "true" | "false" | "globals" | "printed" | "empty" | "settled" | "neverFilled" | "nextChange" | "inHand"
  | "step" | "round" | "line" | "visit" | "layer" | "waiting" | "cells" | "put" | "taken" | "skipped" | "given",
  string
>;

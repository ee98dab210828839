// The shapes of the JSON that the crate `gridwave-web` reads and writes.

export type Locale = "en" | "ko";
export type Told<T> = Record<Locale, T>;

export interface Statement {
  title: string;
  question: string;
  /** Paragraphs, with `code` in backticks. */
  rules: string[];
  input: string;
  output: string;
  /** Of each token. */
  meanings: string[];
}

export interface Problem {
  name: string;
  number: number;
  statement: Told<Statement>;
  sample: string;
  sampleAnswer: string;
  seconds: number;
  megabytes: number;
  shapes: string[];
  isSquare: boolean;
  mostRows: number;
  mostCols: number;
  /** What a cell may be. */
  tokens: string[];
  /** For each, how many a grid must have, if that is fixed. */
  counts: (number | null)[];
  /** Places among the tokens. */
  plain: number;
  wall: number | null;
}

export interface Language {
  id: string;
  name: string;
  extensions: string[];
  warningFlags: string;
  /** How many times the command's time it gets on a large test; null if only the command has it. */
  slowness: number | null;
}

export interface Catalogue {
  problems: Problem[];
  languages: Language[];
}

export interface Refusal {
  text: string;
  message: string;
  place: [line: number, column: number | null] | null;
  advice: "otherProblem" | "seeRules" | null;
}

export type Explored =
  | { told: Told<{ answer: string; page: string }>; warnings: Told<string[]> }
  | { refusal: Told<Refusal> }
  | "tooHard";

/** The cells that the solver reads in a text, or why there are none to draw on. */
export type Sketched =
  | {
      grids: { layers: number; rows: number; cols: number }[];
      /** Places among the tokens, in reading order. */
      cells: number[];
      /** The text before each cell, and after the last. */
      between: string[];
    }
  | "unread"
  | "tooLarge"
  | "waiting";

export interface Built {
  isBuilt: boolean;
  /** What the compiler said. */
  messages: string;
  /** What it calls the source. */
  copyName: string;
  /** What it got, if not the source as it is. */
  copy?: string;
  /** Why the command might have built what was refused here. */
  doubt?: Doubt;
}

/** A program with probes. */
export interface Probed {
  source: string;
  /** The files that it may need, by name and contents. */
  support: [name: string, contents: string][];
}

export interface Submission {
  problem: string;
  language: string;
  name: string;
  source: string;
}

export interface Orders {
  milliseconds: number;
  /** In bytes. */
  memory: number;
  output: number;
  /** Whether the input has too few cells for a right program to come near a limit of depth or memory. */
  isTiny: boolean;
  /** Whether the program is to say where it went wrong, or where it was when it was stopped. */
  inspects: boolean;
  /** Whether the stack of C or C++ is to hold zeros, and not junk. */
  startsClean?: boolean;
  /** For a run of the program with probes: the value of `GRIDWAVE_TRACE`. */
  budget: string | null;
}

export type Ending =
  { Exit: number } | { Signal: string } | "OutOfTime" | "OutOfMemory" | "Flooded" | "Unchecked";

export interface Run {
  ending: Ending;
  milliseconds: number;
  /** The further milliseconds that the runtime took to set itself up, which are not the program's. */
  overhead?: number;
  /** In bytes; 0 if it can't be measured. */
  memory: number;
  stdout: string;
  stderr: string;
  isTooDeep: boolean;
  /** Whether an index of C or C++ left its array. */
  hasStrayed?: boolean;
  /** Why the command's run might have gone otherwise, whatever this one printed. */
  doubt?: Doubt;
}

export interface Progress {
  activity: Told<string>;
  share: number | null;
}

export type Doubt = "unchecked" | "slow" | "otherCompiler" | "undefined";

export interface Judged {
  /** What the command's `--json` prints. */
  json: { verdict: string; compile_errors: string | null; findings: { line: number; kind: string }[] };
  doubts: Doubt[];
  page: Told<string>;
  headline: Told<string>;
  /** One for each finding. */
  notes: Told<string[]>;
}

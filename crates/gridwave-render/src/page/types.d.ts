// The shapes of the data that `mod.rs` writes;
// the Rust types of the same names say what the fields mean.

export type Rgb = [number, number, number];
export type Pair = [number, number];

export interface Stroke {
  points: Pair[];
  width: number;
  colour: Rgb;
  filled: boolean;
}

export interface Look {
  label: string;
  tip: string;
  colour: Rgb;
  ramp: { label: string; first: number; last: number; colour: Rgb } | null;
  symbol: Stroke[];
  numbered: boolean;
  numeral: number | null;
  before: number;
}

export interface Pin {
  label: string;
  symbol: Stroke[];
  size: number;
  hollow: boolean;
  colour: Rgb;
}

export interface Mark {
  row: number;
  col: number;
  pin: number;
  from: number;
  name: string;
  /** Only a mark that moves has one. */
  walk?: Walk;
}

export interface PackedMark extends Mark {
  layer: number;
  packedWalk?: Omit<Walk, "rows" | "cols"> & { rows: string; cols: string };
}

/** Where a mark is at each time, from its first. */
export interface Walk {
  rows: Uint32Array;
  cols: Uint32Array;
  /** If it then leaves: from the middle of its last cell to the grid's edge, down and across. */
  exit: Pair | null;
  isCrowded: boolean;
}

export interface StoryEvent {
  time: number;
  /** Its row and column. */
  cell: Pair | null;
  tip: string;
}

/** In the page's language, with a `{gap}` for each thing that the scripts fill in. */
export type Words = Record<
  "play" | "pause" | "route" | "moment" | "momentOf" | "soFar" | "inAllLayers" | "isHere" | "isHereAndLeaves",
  string
>;

export interface PackedStory {
  answer: string;
  words: Words;
  /** Their labels. */
  layers: string[];
  /** What is told under each; often nothing. */
  layerStories: string[];
  clock: { unit: string; last: number; end: string };
  /** The input's rows and columns. */
  extent: Pair;
  /** The rows and columns that are here: one for each block of the input's. */
  size: Pair;
  block: Pair;
  never: number;
  shades: number;
  ink: Rgb;
  routeColour: Rgb;
  routeIsCrowded: boolean;
  events: StoryEvent[];
  looks: Look[];
  /** Of cells that change more than once: the time and the look of each change but the last. */
  pasts: Pair[][];
  looksInUse: number[];
  /** The looks that stay in sight at any zoom. */
  landmarks: number[];
  pins: Pin[];
  marks: PackedMark[];
  /** The colour and the label of each kind of trail. */
  trails: [Rgb, string][];
  counter: { one: string; many: string } | null;
  /** Whatever the problem's rules need. */
  setup: unknown;
  /** The times, the looks and the pasts are those of all layers, one after another. */
  packed: Record<"times" | "looks" | "pasts" | "countedTimes" | "routeRows" | "routeCols", string>;
}

/** What one board shows. A game makes new ones. */
export interface Scene {
  times: Uint32Array;
  looks: Uint32Array;
  /** Places among the story's pasts. */
  pasts?: Uint32Array;
  marks: Mark[];
  /** When each counted thing appears. */
  countedTimes: number[] | Uint32Array;
  last: number;
}

export interface Story extends PackedStory {
  /** One for each layer. */
  scenes: Scene[];
  /** The first of them. */
  scene: Scene;
  route: { rows: Uint32Array; cols: Uint32Array };
}

/** A game: pieces stand on some of the spots, and the reader moves them. */
export interface Rules {
  invitation: string;
  /** What the story's own arrangement is called, and the reader's. */
  titles: { best: string; yours: string };
  spots: { row: number; col: number }[];
  /** Where the story has them, as places among the spots. */
  pieces: { pin: number; spot: number }[];
  play(pieces: Rules["pieces"]): Scene;
  /** What stands in for the story's answer and its detail, while the pieces stand so. */
  tell(pieces: Rules["pieces"], scene: Scene): [string, string];
}

/** On a stage: its middle, and half of its sides. */
export interface Box {
  middle: number[];
  reach: number[];
}

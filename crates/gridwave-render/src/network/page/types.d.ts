// The shapes of the data that the Rust files here write; the Rust items of the same names say what they mean.
// Patches and links are counted from 0, but a pixel holds a patch's id, which counts from 1.

import type { Pair, Rgb, Stroke } from "../../page/types.js";

export interface Measure {
  size: number;
  one: string;
  many: string;
}

export interface Axis {
  low: number;
  high: number;
  isLog: boolean;
}

export type Weight = Record<"most" | "line" | "opacity" | "chain" | "point", number>;

export interface Style
  extends Record<"ground" | "closedGround" | "ink" | "alert" | "chain", Rgb>,
    Record<"shortestLine" | "dash" | "chainEdge" | "gapLine", number>,
    Record<"calloutSize" | "longestScaleBar" | "mostNames", number> {
  bright: Rgb[];
  muted: Rgb[];
  weights: Weight[];
  calloutReaches: number[];
  point: Stroke[];
  badge: Stroke[];
}

export interface Gap {
  link: number;
  /** Its middle; `null` if it has no line. */
  cell: Pair | null;
  /** What it would do, its patches, and its place. */
  words: string[];
}

/** What every page of a map holds. */
export interface PackedAtlas {
  /** Rows and columns: of the map, of a block, and of the pixels. */
  extent: Pair;
  block: Pair;
  size: Pair;
  /** The map's width and height. */
  ground: Pair;
  gap: number;
  closed: number;
  lengthMeasures: Measure[];
  areaMeasures: Measure[];
  scaleRemark: string;
  gaps: Gap[];
  points: [row: number, col: number, name: string][];
  key: [Stroke[], string][];
  /** Those of the backdrop. */
  shadeColours: Rgb[];
  style: Style;
  stepsInACell: number;
  floats: Record<string, [string, string]>;
  integers: Record<string, string>;
}

/** `shades` is empty without a backdrop. */
type Integers = "pixels" | "shades" | "chain" | "lineLinks" | "lineSizes" | "lineRows" | "lineCols";

export interface Atlas extends PackedAtlas, Record<Integers, Uint32Array> {
  lengths: Float64Array;
}

/** `ends` has the two patches of each link, and `merges` its kept and its lost leader. */
export interface Network extends Atlas, Record<"tones" | "ends" | "merges", Uint32Array> {
  distance: number;
  maxLink: number | null;
  /** Of the distance; `null` if there is no link. */
  axis: Axis | null;
  handovers: { links: number; holders: (number | null)[] }[];
  gapsListed: number;
  /** With `{}` for the distance. */
  gapsTitles: [string, string];
  noise: number;
  ids: string[];
  areas: Float64Array;
}

export interface Glow {
  width: number;
  widest: number;
  /** The level of the widest. */
  top: number;
  steps: [Rgb, cover: number][];
}

export interface Study extends Atlas {
  routes: number;
  fills: Rgb[];
  patchFacts: string[];
  linkFacts: string[];
  hint: string;
  glow: Glow | null;
  levels: Uint32Array;
}

/** What is drawn over the map. */
export interface Shown {
  /** How many are solid lines. */
  links: number;
  /** Those that get a number. */
  gaps: Gap[];
  /** A link that stands out. */
  chosen?: number;
}

/** The groups at one distance. Areas and sizes are at the places of the groups' leaders. */
export interface Groups extends Shown {
  leaders: Uint32Array;
  areas: Float64Array;
  sizes: Uint32Array;
  /** For each bright colour, the leader of the group that has it. */
  holders: (number | null)[];
  /** The area of all but those. */
  otherArea: number;
  totalArea: number;
}

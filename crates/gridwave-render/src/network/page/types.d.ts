// The shapes of the data that `mod.rs` writes; the Rust items of the same names say what they mean.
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
  words: [effect: string, patches: string, place: string];
}

/** `ends` has the two patches of each link, and `merges` its kept and its lost leader. */
type Integers =
  | "pixels" | "tones" | "ends" | "merges" | "chain"
  | "lineLinks" | "lineSizes" | "lineRows" | "lineCols";
type Floats = "areas" | "lengths";

export interface PackedNetwork {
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
  distance: number;
  maxLink: number | null;
  /** Of the distance; `null` if there is no link. */
  axis: Axis | null;
  handovers: { links: number; holders: (number | null)[] }[];
  gaps: Gap[];
  gapsListed: number;
  /** With `{}` for the distance. */
  gapsTitles: [string, string];
  noise: number;
  points: [row: number, col: number, name: string][];
  key: [Stroke[], string][];
  style: Style;
  stepsInACell: number;
  floats: Record<Floats, [string, string]>;
  integers: Record<Integers, string>;
}

export interface Network extends PackedNetwork, Record<Integers, Uint32Array>, Record<Floats, Float64Array> {}

/** The groups at one distance. Areas and sizes are at the places of the groups' leaders. */
export interface Groups {
  /** How many are within the distance. */
  links: number;
  /** The best of those that are still open. */
  gaps: Gap[];
  leaders: Uint32Array;
  areas: Float64Array;
  sizes: Uint32Array;
  /** For each bright colour, the leader of the group that has it. */
  holders: (number | null)[];
  /** The area of all but those. */
  otherArea: number;
  totalArea: number;
}

//! The colours, lines and symbols of both pictures. Lengths are in pixels.

use serde::Serialize;

use crate::colour::{GREY, INK, Rgb, WHITE};
use crate::symbol::{Stroke, Symbol};

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
pub const BRIGHT: [Rgb; 6] = hexes([0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00]);
pub const MUTED: [Rgb; 5] = hexes([0xbfb39b, 0x8f9aa6, 0xadbba5, 0x978a80, 0xbdb3c6]);
pub const GROUND: Rgb = Rgb::hex(0xfbfaf6);
pub const CLOSED_GROUND: Rgb = Rgb::hex(0xdde4ec);
/// Of the links past the distance, the gaps' numbers, and the distance on the curve.
pub const ALERT: Rgb = Rgb::hex(0xa3123a);
/// Lighter than any group.
pub const CHAIN: Rgb = Rgb::hex(0xfff23d);

/// From the cheapest ground to the dearest.
pub const COSTS: [Rgb; 2] = hexes([0xfbfaf6, 0xbfbcb6]);
/// For the commonest land cover first. None is blue or green, which would be taken for water or habitat.
pub const COVERS: [Rgb; 8] =
    hexes([0xfbf9f1, 0xf0ead9, 0xe6e2df, 0xecd9d2, 0xdcc5c2, 0xe2d5b8, 0xdad1de, 0xc6bfb9]);
pub const OBSTACLE: Rgb = Rgb::hex(0x4d5560);
pub const LOST: Rgb = Rgb::hex(0xe8202a);
/// Of the patches between which corridors run.
pub const PATCH: Rgb = Rgb::hex(0x1d7a4c);
/// From the least important patches to the most. They darken evenly, so they also read in grey.
pub const IMPORTANCE: [Rgb; 6] =
    hexes([0xb5dc7e, 0x62c06f, 0x22a08b, 0x2a7590, 0x3f4488, 0x440154]);
/// From a corridor's route to its edge, each with how much it covers the ground, in 255ths.
pub const GLOW: [(Rgb, u8); 5] = [
    (Rgb::hex(0xd7263d), 240),
    (Rgb::hex(0xf4602a), 220),
    (Rgb::hex(0xfb9a29), 195),
    (Rgb::hex(0xfec44f), 165),
    (Rgb::hex(0xfee57f), 125),
];

/// A shorter line would only be a speck on its patches. The chain and the gaps keep theirs.
pub const SHORTEST_LINE: f32 = 2.0;
/// The length of a dash, and of the space after it.
pub const DASH: f32 = 6.0;
pub const LONGEST_SCALE_BAR: f64 = 180.0;
/// More names than this would hide the map.
pub const MOST_NAMES: usize = 30;

/// How heavily things are drawn if there are at most so many in sight.
#[derive(Clone, Copy, Serialize)]
pub struct Weight {
    most: u32,
    pub line: f32,
    pub opacity: f32,
    pub chain: f32,
    pub point: f32,
}

pub const WEIGHTS: [Weight; 4] = [
    Weight { most: 100, line: 2.4, opacity: 1.0, chain: 4.0, point: 16.0 },
    Weight { most: 1500, line: 1.5, opacity: 0.9, chain: 2.2, point: 9.0 },
    Weight { most: 6000, line: 1.0, opacity: 0.7, chain: 1.4, point: 5.0 },
    Weight { most: u32::MAX, line: 1.0, opacity: 0.4, chain: 1.0, point: 3.5 },
];

impl Weight {
    pub fn of(count: usize) -> Self {
        let [.., lightest] = WEIGHTS;
        WEIGHTS.into_iter().find(|weight| count <= weight.most as usize).unwrap_or(lightest)
    }
}

/// The dark edge of the chain makes it so much wider.
pub const CHAIN_EDGE: f32 = 1.8;
/// The width of a numbered gap's link.
pub const GAP_LINE: f32 = 3.0;
pub const CALLOUT_SIZE: f32 = 26.0;
/// How far from its gap a number may stand, in badges, the best first.
pub const CALLOUT_REACHES: [f32; 3] = [1.45, 2.2, 3.2];

pub fn point() -> Symbol {
    Stroke::disc([0.0; 2], 0.56, WHITE).edged(0.2, INK)
}

/// The ground of a gap's number.
pub fn badge() -> Symbol {
    Stroke::disc([0.0; 2], 0.92, ALERT).edged(0.06, WHITE)
}

/// A ring round a gap, and a line to where its badge stands.
pub fn pointer(badge: [f32; 2]) -> Symbol {
    let reach = badge[0].hypot(badge[1]).max(0.45);
    let line = Stroke::line(&[badge.map(|it| it * 0.45 / reach), badge], 0.09, ALERT);
    let strokes = [Stroke::polygon(32, 0.0, 0.45, 0.09, ALERT), line];
    let edges = strokes.clone().map(|it| Stroke { width: 0.2, colour: WHITE, ..it });
    edges.into_iter().chain(strokes).collect()
}

/// Upright stripes of `colours` in a square.
pub fn swatch(colours: &[Rgb]) -> Symbol {
    let side = |place: usize| 0.8 * place as f32 / colours.len() as f32 - 0.4;
    let stripes = colours.iter().enumerate().map(|(place, &colour)| {
        let (left, right) = (side(place), side(place + 1));
        let corners = [[left, -0.4], [right, -0.4], [right, 0.4], [left, 0.4], [left, -0.4]];
        Stroke::line(&corners, 0.04, colour).filled()
    });
    stripes.collect()
}

/// A square of a colour that may be as pale as the paper.
pub fn framed(colour: Rgb) -> Symbol {
    let corners = [[-0.4, -0.4], [0.4, -0.4], [0.4, 0.4], [-0.4, 0.4], [-0.4, -0.4]];
    swatch(&[colour]).into_iter().chain([Stroke::line(&corners, 0.04, GREY)]).collect()
}

fn dash(from: f32, to: f32, width: f32, colour: Rgb) -> Stroke {
    Stroke::line(&[[from, 0.0], [to, 0.0]], width, colour)
}

pub fn near_link() -> Symbol {
    vec![dash(-0.45, 0.45, 0.1, INK)]
}

pub fn far_link() -> Symbol {
    [-0.5, -0.1, 0.3].map(|from| dash(from, from + 0.2, 0.1, ALERT)).into()
}

pub fn chain() -> Symbol {
    dash(-0.4, 0.4, 0.16, CHAIN).edged(0.06, INK)
}

const fn hexes<const N: usize>(codes: [u32; N]) -> [Rgb; N] {
    let (mut colours, mut place) = ([WHITE; N], 0);
    while place < N {
        colours[place] = Rgb::hex(codes[place]);
        place += 1;
    }
    colours
}

//! Where the numbers of the gaps stand: each beside its gap, clear of the others and of the edge.

use std::f32::consts::TAU;

use super::chart::{Chart, Link};
use super::projection::{Projection, length};
use super::style::CALLOUT_SIZE;
use crate::symbol::Point;

/// From a gap to its number, in badges.
const REACH: f32 = 1.45;
const DIRECTIONS: u8 = 12;

pub struct Callout {
    /// The row and column of the gap's middle.
    pub cell: [f32; 2],
    /// From there to its number: across and down, in badges.
    pub offset: Point,
}

/// One for each of the chart's gaps; `None` for a link without a line.
pub fn of(chart: &Chart, map: Projection) -> Vec<Option<Callout>> {
    let middles: Vec<_> = chart.gaps.iter().map(|&gap| middle(&chart.links[gap])).collect();
    let mut taken: Vec<Point> = middles.iter().flatten().map(|&cell| map.point(cell)).collect();
    let mut place = |cell: [f32; 2]| {
        let [x, y] = map.point(cell);
        let spot = |[across, down]: Point| [x + across * CALLOUT_SIZE, y + down * CALLOUT_SIZE];
        let room = |offset: &Point| {
            let ([x, y], [width, height]) = (spot(*offset), map.size.map(|side| side as f32));
            let to_edge = x.min(y).min(width - x).min(height - y) + CALLOUT_SIZE / 2.0;
            let to_others = taken.iter().map(|other| (other[0] - x).hypot(other[1] - y));
            to_others.fold(to_edge, f32::min).min(1.3 * CALLOUT_SIZE) as i32
        };
        // Of equals the last wins, which is up and to the right.
        let offsets = (1..=DIRECTIONS).map(|step| {
            let angle = TAU * (f32::from(step) - 2.0) / f32::from(DIRECTIONS);
            [REACH * angle.cos(), REACH * angle.sin()]
        });
        let offset = offsets.max_by_key(room)?;
        taken.push(spot(offset));
        Some(Callout { cell, offset })
    };
    middles.into_iter().map(|middle| middle.and_then(&mut place)).collect()
}

/// The point half way along the longest of a link's lines.
fn middle(link: &Link) -> Option<[f32; 2]> {
    let line = link.lines.iter().max_by(|a, b| length(a).total_cmp(&length(b)))?;
    let mut left = length(line) / 2.0;
    for ends in line.windows(2) {
        if left < length(ends) {
            return Some(
                [0, 1].map(|it| ends[0][it] + (ends[1][it] - ends[0][it]) * left / length(ends)),
            );
        }
        left -= length(ends);
    }
    line.first().copied()
}

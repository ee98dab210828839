//! Where the points' names and the gaps' numbers stand on the PNG: each beside its own place, and
//! clear of the rest. The page does the same as its view changes, in `names.js` and `callouts.js`.

use std::f32::consts::TAU;

use super::chart::Link;
use super::projection::length;
use super::style::{CALLOUT_REACHES, CALLOUT_SIZE};
use crate::symbol::Point;

const DIRECTIONS: u8 = 12;
/// Where a name may go, as steps across and down from its point, the best first.
const NAME_SIDES: [Point; 6] =
    [[1.0, 0.0], [-1.0, 0.0], [0.0, -1.0], [0.0, 1.0], [0.0, -2.0], [0.0, 2.0]];

/// The boxes that are taken on a map. Lengths are in pixels.
pub struct Room {
    size: Point,
    /// The middle of each, and half of its sides.
    taken: Vec<[Point; 2]>,
}

impl Room {
    pub fn new(size: [i32; 2]) -> Self {
        Self { size: size.map(|side| side as f32), taken: Vec::new() }
    }

    pub fn take(&mut self, middle: Point, side: f32) {
        self.taken.push([middle, [side / 2.0; 2]]);
    }

    /// The middle of a name with these `sides`, by a point of this `size`.
    pub fn place_name(&mut self, point: Point, size: f32, sides: Point) -> Point {
        let half = sides.map(|side| side / 2.0);
        let beside = |way: Point| [0, 1].map(|it| point[it] + way[it] * (0.6 * size + half[it]));
        self.place(NAME_SIDES.into_iter().map(beside), half)
    }

    /// The middle of a gap's number. It tries up and to the right first.
    pub fn place_number(&mut self, [x, y]: Point) -> Point {
        let round = |reach: f32| {
            (0..DIRECTIONS).map(move |step| {
                let angle = -TAU * (f32::from(step) + 2.0) / f32::from(DIRECTIONS);
                [x + reach * CALLOUT_SIZE * angle.cos(), y + reach * CALLOUT_SIZE * angle.sin()]
            })
        };
        self.place(CALLOUT_REACHES.into_iter().flat_map(round), [CALLOUT_SIZE / 2.0; 2])
    }

    /// Moves each of the `choices` onto the map, and takes the first of those that cover least.
    fn place(&mut self, choices: impl Iterator<Item = Point>, half: Point) -> Point {
        let inside =
            |at: Point| [0, 1].map(|it| at[it].min(self.size[it] - half[it]).max(half[it]));
        let covered = |at: &Point| {
            let overlaps = self.taken.iter().map(|[middle, reach]| {
                let along = |it: usize| half[it] + reach[it] - (at[it] - middle[it]).abs();
                along(0).max(0.0) * along(1).max(0.0)
            });
            overlaps.sum::<f32>() as u32
        };
        let best = choices.map(inside).min_by_key(covered).unwrap_or_default();
        self.taken.push([best, half]);
        best
    }
}

/// The point half way along the longest of a link's lines.
pub fn middle(link: &Link) -> Option<[f32; 2]> {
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

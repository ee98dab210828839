//! Boxes in space round sets of cells, and the search for the cells near some others.

use std::array::from_fn;
use std::ops::Range;

use super::Blocks;
use super::block::{Block, Spot, Square, TILE};
use crate::Pos;

/// The least and the greatest of each coordinate. They are rounded outwards.
#[derive(Clone, Copy)]
pub struct Hull([[f32; 3]; 2]);

impl Hull {
    pub const EMPTY: Self = Self([[f32::INFINITY; 3], [f32::NEG_INFINITY; 3]]);

    /// It leaves out what is off the globe.
    #[inline(always)]
    pub fn round(spots: impl Iterator<Item = Spot>) -> Self {
        let (mut least, mut most) = ([f64::INFINITY; 3], [f64::NEG_INFINITY; 3]);
        for spot in spots {
            for at in 0..3 {
                least[at] = if spot[at] < least[at] { spot[at] } else { least[at] };
                most[at] = if spot[at] > most[at] { spot[at] } else { most[at] };
            }
        }
        Self([least.map(|it| (it as f32).next_down()), most.map(|it| (it as f32).next_up())])
    }

    #[inline(always)]
    pub fn with(self, Self([least, most]): Self) -> Self {
        Self([
            from_fn(|at| least[at].min(self.0[0][at])),
            from_fn(|at| most[at].max(self.0[1][at])),
        ])
    }

    /// The square of the least distance between the two, worked out as that of two spots is.
    #[inline(always)]
    pub fn squared_gap(&self, other: &Self) -> f64 {
        let [least, most] = other.0;
        self.squared_gap_to(|at| [least[at].into(), most[at].into()])
    }

    #[inline(always)]
    pub fn squared_distance(&self, spot: Spot) -> f64 {
        self.squared_gap_to(|at| [spot[at]; 2])
    }

    #[inline(always)]
    fn squared_gap_to(&self, range: impl Fn(usize) -> [f64; 2]) -> f64 {
        let greater = |a: f64, b: f64| if a > b { a } else { b };
        let gap = |at: usize| {
            let [least, most] = range(at);
            greater(greater(least - f64::from(self.0[1][at]), f64::from(self.0[0][at]) - most), 0.0)
        };
        let [x, y, z] = [gap(0), gap(1), gap(2)];
        x * x + y * y + z * z
    }
}

/// What a search has found so far, as rows and columns.
pub trait Region {
    fn has(&self, cells: &[Range<usize>; 2]) -> bool;
    fn add(&mut self, cells: &[Range<usize>; 2]);
}

impl Block {
    /// Round some of its cells. It is no fork.
    pub fn hull(&self, square: Square, [rows, cols]: &[Range<usize>; 2]) -> Hull {
        let Self::Smooth(block) = self else {
            let cells =
                rows.clone().flat_map(|row| cols.clone().map(move |col| Pos::new(row, col)));
            let cells = cells.take(TILE * TILE);
            return Hull::round(cells.map(|pos| self.spot(square.local(pos))));
        };
        let stops = |range: &Range<usize>, start: usize| {
            let [first, last] = [range.start, range.end - 1].map(|it| (it - start) as f64);
            [first, (first + last) / 2.0, last]
        };
        // A curve of the second degree lies within Bézier's three points.
        let controls =
            |[a, b, c]: [Spot; 3]| [a, from_fn(|at| 2.0 * b[at] - (a[at] + c[at]) / 2.0), c];
        let in_row = |row| {
            controls(stops(cols, square.corner.col).map(|col| block.polynomial.spot([row, col])))
        };
        let rows = stops(rows, square.corner.row).map(in_row);
        Hull::round((0..3).flat_map(|col| controls(rows.map(|row| row[col]))))
    }
}

impl Blocks {
    pub fn hull_of(&self, cells: &[Range<usize>; 2]) -> Hull {
        self.hull_in(0, Square::round(self.size), cells)
    }

    fn hull_in(&self, place: usize, square: Square, cells: &[Range<usize>; 2]) -> Hull {
        let Some(own) = square.clip(cells) else { return Hull::EMPTY };
        match &self.blocks[place] {
            _ if Some(&own) == square.clip(&self.all()).as_ref() => self.hulls[place],
            &Block::Fork(first) => {
                let parts = (first..).zip(square.quarters());
                parts
                    .map(|(place, square)| self.hull_in(place, square, &own))
                    .fold(Hull::EMPTY, Hull::with)
            }
            block => block.hull(square, &own),
        }
    }

    /// Finds the tiles of a square that may have a cell whose `squared_distance` to the `target` is
    /// no more than this.
    pub fn search(
        &self,
        square: Square,
        target: &Hull,
        squared_distance: f64,
        found: &mut impl Region,
    ) {
        let Some(cells) = square.clip(&self.all()).filter(|cells| !found.has(cells)) else {
            return;
        };
        if self.hull_of(&cells).squared_gap(target) > squared_distance {
            return;
        }
        match square.side {
            TILE => found.add(&cells),
            _ => square
                .quarters()
                .into_iter()
                .for_each(|it| self.search(it, target, squared_distance, found)),
        }
    }

    pub fn all(&self) -> [Range<usize>; 2] {
        [0..self.size.rows, 0..self.size.cols]
    }
}

//! The part of a map that is at hand: all of it, one chunk, or a chunk with the cells round it.

use std::ops::Range;

use super::geometry::{Geometry, RADIUS, Surface};
use crate::{Error, Pos};

/// Some rows and columns of a map, in the map's own order, so that ties fall the same way in both.
#[derive(Clone, Debug)]
pub struct Window {
    pub(super) geometry: Geometry,
    /// The map's rows and columns.
    pub(super) whole: [usize; 2],
    /// Those of the window.
    pub rows: Range<usize>,
    /// The second stretch is empty, unless the window goes over the 180th meridian.
    pub cols: [Range<usize>; 2],
}

impl Window {
    /// These `rows` and `cols` of a map.
    ///
    /// # Errors
    /// If a map of that size does not fit on its globe.
    pub fn new(
        geometry: Geometry,
        whole: [usize; 2],
        rows: Range<usize>,
        cols: Range<usize>,
    ) -> Result<Self, Error> {
        Ok(Self { geometry: geometry.of_map(whole)?, whole, rows, cols: [cols, 0..0] })
    }

    /// With every cell that is within `distance` on the ground, and a column to spare.
    pub fn widened(&self, distance: f64) -> Self {
        let widen = |range: &Range<usize>, by: f64, end: usize| {
            (range.start as f64 - by) as usize..((range.end as f64 + by) as usize).min(end)
        };
        let [width, height] = self.geometry.sides(0);
        let rows = widen(&self.rows, (distance / height).ceil(), self.whole[0]);
        let (margin, turn) = match self.geometry.0 {
            Surface::Plane { slant, .. } => {
                (distance * (1.0 / width).hypot(slant / height), f64::INFINITY)
            }
            Surface::Sphere { across, .. } => {
                let narrowest =
                    self.geometry.cosine(rows.start).min(self.geometry.cosine(rows.end - 1));
                let sine = (distance / RADIUS / 2.0 / narrowest).min(1.0);
                (2.0 * sine.asin().to_degrees() / across, 360.0 / across)
            }
        };
        let (own, end) = (&self.cols[0], self.whole[1]);
        let margin = (margin.ceil() + 2.0).min(end as f64);
        let near = widen(own, margin, end);
        let far_right = (own.start as f64 - margin + turn) as usize..end;
        let far_left = 0..(own.end as f64 + margin - turn) as usize;
        let cols = match (far_left.is_empty(), far_right.is_empty()) {
            (true, true) => [near, 0..0],
            (true, false) if near.end < far_right.start => [near, far_right],
            (false, true) if far_left.end < near.start => [far_left, near],
            _ => [0..end, 0..0],
        };
        Self { rows, cols, ..*self }
    }

    /// The window's own rows and columns.
    pub fn size(&self) -> [usize; 2] {
        [self.rows.len(), self.cols[0].len() + self.cols[1].len()]
    }

    /// Whether its last column lies next to its first.
    pub fn wraps(&self) -> bool {
        let [first, last] = [0, self.size()[1] - 1].map(|col| self.column(col));
        first == 0
            && last + 1 == self.whole[1]
            && self.geometry.columns_in_a_turn() == Some(last + 1)
    }

    /// The map's column for one of the window's.
    #[inline]
    pub(super) fn column(&self, col: usize) -> usize {
        match col.checked_sub(self.cols[0].len()) {
            Some(past) => self.cols[1].start + past,
            None => self.cols[0].start + col,
        }
    }

    pub(super) fn on_map(&self, pos: Pos) -> Pos {
        Pos::new(self.rows.start + pos.row, self.column(pos.col))
    }

    /// The window's position for one of the map's that it holds.
    pub fn local(&self, pos: Pos) -> Pos {
        let col = match &self.cols {
            [first, _] if first.contains(&pos.col) => pos.col - first.start,
            [first, second] => first.len() + pos.col - second.start,
        };
        Pos::new(pos.row - self.rows.start, col)
    }
}

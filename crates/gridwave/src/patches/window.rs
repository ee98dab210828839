//! The part of a map that is at hand: all of it, one chunk, or a chunk with the cells round it.

use std::ops::Range;

use super::geometry::{Geometry, Surface};
use super::projection::{Projection, Region};
use crate::grid::Size;
use crate::{BitGrid, Error, Pos, memory};

/// Some rows and columns of a map, in the map's own order, so that ties fall the same way in both.
#[derive(Clone, Debug)]
pub struct Window {
    pub(super) geometry: Geometry,
    /// If there is one, the geometry does not count.
    pub(super) projection: Option<Projection>,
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
        projection: Option<Projection>,
        whole: [usize; 2],
        rows: Range<usize>,
        cols: Range<usize>,
    ) -> Result<Self, Error> {
        let geometry = match &projection {
            None => geometry.of_map(whole)?,
            Some(it) if it.columns_in_a_turn().is_some_and(|turn| whole[1] > turn) => {
                return Err(Error::BadGeometry { fault: "go more than once round the globe" });
            }
            Some(it) if it.size().rows < whole[0] || it.size().cols < whole[1] => {
                return Err(Error::BadGeometry { fault: "are more than those of its projection" });
            }
            Some(_) => Geometry::default(),
        };
        Ok(Self { geometry, projection, whole, rows, cols: [cols, 0..0] })
    }

    /// With every cell that is within `distance` on the ground, and a column to spare.
    pub fn widened(&self, distance: f64) -> Self {
        let (rows, cols) = match &self.projection {
            Some(projection) => {
                let mut near =
                    Near { rows: self.rows.clone(), cols: memory::zeros(projection.size().cols) };
                let own = [self.rows.clone(), self.cols[0].clone()];
                near.add(&own);
                // A route's steps are rounded.
                projection.find_near(&own, 1.001 * distance, &mut near);
                near.stretches(self.whole)
            }
            None => self.widened_evenly(distance),
        };
        Self { rows, cols, ..self.clone() }
    }

    fn widened_evenly(&self, distance: f64) -> (Range<usize>, [Range<usize>; 2]) {
        let widen = |range: &Range<usize>, by: f64, end: usize| {
            (range.start as f64 - by) as usize..((range.end as f64 + by) as usize).min(end)
        };
        let [width, height] = self.geometry.sides(0);
        let rows = widen(&self.rows, (distance / height).ceil(), self.whole[0]);
        let (margin, turn) = match self.geometry.0 {
            Surface::Plane { slant, .. } => {
                (distance * (1.0 / width).hypot(slant / height), f64::INFINITY)
            }
            Surface::Sphere { radius, across, .. } => {
                let narrowest =
                    self.geometry.cosine(rows.start).min(self.geometry.cosine(rows.end - 1));
                let sine = (distance / radius / 2.0 / narrowest).min(1.0);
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
        (rows, cols)
    }

    /// The window's own rows and columns.
    pub fn size(&self) -> [usize; 2] {
        [self.rows.len(), self.cols[0].len() + self.cols[1].len()]
    }

    /// Whether its last column lies next to its first.
    pub fn wraps(&self) -> bool {
        let [first, last] = [0, self.size()[1] - 1].map(|col| self.column(col));
        let turn = self
            .projection
            .as_ref()
            .map_or(self.geometry.columns_in_a_turn(), Projection::columns_in_a_turn);
        first == 0 && last + 1 == self.whole[1] && turn == Some(last + 1)
    }

    pub(super) fn area_unit(&self) -> f64 {
        self.projection.as_ref().map_or(self.geometry.area_unit(), Projection::area_unit)
    }

    /// The shortest step of the whole map, away from the poles, and a bound on the longest.
    pub(super) fn span_of_steps(&self) -> [f64; 2] {
        match (&self.projection, self.geometry.0) {
            (Some(projection), _) => {
                [1.0 / 16.0, 2.0].map(|it| it * projection.measures().longest * projection.radius())
            }
            (_, Surface::Plane { width, height, slant }) => {
                [width.min(height), width * (1.0 + slant.abs()) + height]
            }
            (_, Surface::Sphere { down, across, .. }) => {
                let height = self.geometry.sides(0)[1];
                let width = height * across / down.abs();
                [width.min(height), width + height]
            }
        }
    }

    pub(super) fn is_on_globe(&self, pos: Pos) -> bool {
        self.projection.as_ref().is_none_or(|it| !it.cursor().spot(self.on_map(pos))[0].is_nan())
    }

    /// Its cells that are off the globe, if the map has any.
    pub(super) fn off_globe(&self) -> Option<BitGrid> {
        let projection = self.projection.as_ref().filter(|it| it.has_cells_off_globe())?;
        let [rows, cols] = self.size();
        let (mut grid, mut flags) = (BitGrid::empty(Size { rows, cols }), memory::zeros(cols));
        for row in 0..rows {
            self.along(row, &mut flags, |row, left, flags| {
                projection.read_off_globe(row, left, flags)
            });
            grid.set_span(Pos::new(row, 0), &flags, |is_off| is_off);
        }
        Some(grid)
    }

    /// Fills one of its rows. `read` is given the map's row and column at which each stretch starts.
    pub(super) fn along<T>(
        &self,
        row: usize,
        out: &mut [T],
        read: impl Fn(usize, usize, &mut [T]),
    ) {
        let (first, second) = out.split_at_mut(self.cols[0].len());
        read(self.rows.start + row, self.cols[0].start, first);
        read(self.rows.start + row, self.cols[1].start, second);
    }

    /// The map's column for one of the window's.
    #[inline]
    pub(super) fn column(&self, col: usize) -> usize {
        match col.checked_sub(self.cols[0].len()) {
            Some(past) => self.cols[1].start + past,
            None => self.cols[0].start + col,
        }
    }

    #[inline]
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

/// The rows, and each of the columns, that hold some cells.
struct Near {
    rows: Range<usize>,
    cols: Vec<bool>,
}

impl Region for Near {
    fn has(&self, [rows, cols]: &[Range<usize>; 2]) -> bool {
        self.rows.start <= rows.start
            && rows.end <= self.rows.end
            && !self.cols[cols.clone()].contains(&false)
    }

    fn add(&mut self, [rows, cols]: &[Range<usize>; 2]) {
        self.rows = self.rows.start.min(rows.start)..self.rows.end.max(rows.end);
        self.cols[cols.clone()].fill(true);
    }
}

impl Near {
    /// The columns are parted at their widest gap, and have two more on each side.
    fn stretches(&self, [rows, cols]: [usize; 2]) -> (Range<usize>, [Range<usize>; 2]) {
        let own = Vec::from_iter((0..cols).filter(|&col| self.cols[col]));
        let stretch = |first: usize, last: usize| first.saturating_sub(2)..cols.min(last + 3);
        let (first, last) = (own[0], own[own.len() - 1]);
        let widest = own.windows(2).max_by_key(|pair| pair[1] - pair[0]);
        let stretches = match widest.filter(|pair| pair[1] - pair[0] > 5) {
            Some(gap) => [stretch(first, gap[0]), stretch(gap[1], last)],
            None => [stretch(first, last), 0..0],
        };
        (self.rows.start..self.rows.end.min(rows), stretches)
    }
}

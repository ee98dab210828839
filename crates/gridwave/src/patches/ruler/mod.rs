//! Straight lines between cells, and between boxes of cells, on a plane, on the sphere and on a
//! projection.
//!
//! A *key* stands for a length, and is cheaper: its square on a plane, its haversine on the sphere,
//! and the square of its chord on a projection. The bound for two boxes is worked out by the same steps as the key of two cells, and rounding
//! keeps the order of numbers, so no bound is above a key that it bounds.

mod plane;
mod projected;
mod sphere;

pub(super) use self::plane::Plane;
pub(super) use self::projected::Projected;
pub(super) use self::sphere::Sphere;
use super::leaps::Leaps;
use crate::Pos;

/// A box of cells, by its first and last row and column.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub rows: [i32; 2],
    pub cols: [i32; 2],
}

impl Bounds {
    #[inline(always)]
    pub fn of(pos: Pos) -> Self {
        Self { rows: [pos.row as i32; 2], cols: [pos.col as i32; 2] }
    }

    #[inline(always)]
    pub fn longer_side(self) -> i32 {
        (self.rows[1] - self.rows[0]).max(self.cols[1] - self.cols[0])
    }
}

/// What is known of a set of cells, to bound their distances.
pub(super) trait Extent: Copy + Send + Sync {
    fn bounds(&self) -> Bounds;
    fn with(self, other: Self) -> Self;
}

impl Extent for Bounds {
    #[inline(always)]
    fn bounds(&self) -> Bounds {
        *self
    }

    #[inline]
    fn with(self, other: Self) -> Self {
        let join = |a: [i32; 2], b: [i32; 2]| [a[0].min(b[0]), a[1].max(b[1])];
        Self { rows: join(self.rows, other.rows), cols: join(self.cols, other.cols) }
    }
}

pub(super) trait Ruler: Sync {
    type Extent: Extent;
    /// Where a cell is.
    type Place: Copy;

    /// Of some cells of one tile, which have these `bounds`.
    fn extent(&self, bounds: Bounds, cells: impl Iterator<Item = Pos>) -> Self::Extent;
    /// Some cells of one tile, each with its place.
    fn places(&self, cells: impl Iterator<Item = Pos>) -> impl Iterator<Item = (Pos, Self::Place)>;
    /// Gives, for any place, the key of the nearest of some cells of one tile. Below the key's bits
    /// is that cell's `index`, which must be less than 2³². Cells that are not `is_near` may be left out.
    fn nearest(
        &self,
        cells: impl Iterator<Item = Pos> + Clone,
        index: impl Fn(Pos) -> usize,
        is_near: impl Fn(Self::Place) -> bool,
    ) -> impl FnMut(Self::Place) -> u128;
    /// No cell of one set has a lower key with a cell of the other.
    fn least(&self, a: &Self::Extent, b: &Self::Extent) -> f64;
    /// Nor with the cell at this place.
    fn least_from(&self, place: Self::Place, extent: &Self::Extent) -> f64;
    /// No two cells of the set have a lower key.
    fn least_within(&self, extent: &Self::Extent) -> f64;
    /// The key of a step that is above 0, and about as short as any. Those at a pole are 0.
    fn finest(&self) -> f64;
    fn length(&self, key: f64) -> f64;
    fn key_of(&self, length: f64) -> f64;
    /// Those of the tile with this `corner`; `None` if any of its cells may be a patch's nearest.
    fn leaps(&self, corner: Pos) -> Option<Leaps>;
}

#[inline(always)]
fn rank(key: f64, index: usize) -> u128 {
    u128::from(key.to_bits()) << 32 | index as u128
}

/// The part of a [`Ruler`] that needs only rows and columns, and has a `key` for two cells.
macro_rules! by_rows_and_columns {
    () => {
        type Extent = Bounds;
        type Place = Pos;

        #[inline(always)]
        fn extent(&self, bounds: Bounds, _: impl Iterator<Item = Pos>) -> Bounds {
            bounds
        }

        #[inline(always)]
        fn places(&self, cells: impl Iterator<Item = Pos>) -> impl Iterator<Item = (Pos, Pos)> {
            cells.map(|cell| (cell, cell))
        }

        #[inline(always)]
        fn nearest(
            &self,
            cells: impl Iterator<Item = Pos> + Clone,
            index: impl Fn(Pos) -> usize,
            _: impl Fn(Pos) -> bool,
        ) -> impl FnMut(Pos) -> u128 {
            move |from| {
                cells
                    .clone()
                    .map(|to| rank(self.key(from, to), index(to)))
                    .fold(u128::MAX, u128::min)
            }
        }

        #[inline(always)]
        fn least_from(&self, cell: Pos, bounds: &Bounds) -> f64 {
            self.least(&Bounds::of(cell), bounds)
        }
    };
}
use by_rows_and_columns;

/// The least and the greatest that a number of `b` is above one of `a`.
#[inline(always)]
fn differences(a: [i32; 2], b: [i32; 2]) -> [i32; 2] {
    [b[0] - a[1], b[1] - a[0]]
}

#[inline(always)]
fn gap(a: [i32; 2], b: [i32; 2]) -> i32 {
    let [least, most] = differences(a, b);
    least.max(-most).max(0)
}

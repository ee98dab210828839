//! What a search asks of the ground.

use super::extent::{Bounds, Extent};
use crate::Pos;
use crate::patches::leaps::Leaps;

pub trait Ruler: Sync {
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
pub fn rank(key: f64, index: usize) -> u128 {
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
pub(super) use by_rows_and_columns;

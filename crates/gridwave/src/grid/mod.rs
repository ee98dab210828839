//! Positions, a grid of one bit a cell, and sets of cells.

mod bits;
mod pos;
mod sets;
mod transpose;

pub use bits::BitGrid;
pub(crate) use bits::ones;
pub use pos::Pos;
pub(crate) use pos::{Moves, Size};
pub(crate) use sets::DisjointSets;

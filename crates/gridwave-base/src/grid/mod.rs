//! Sizes and neighbours, a grid of one bit a cell, and union-find.

mod algebra;
mod bits;
mod moves;
mod sets;
mod size;
mod span;
mod transpose;

pub use algebra::SetAlgebra;
pub use bits::BitGrid;
pub use bits::ones;
pub use moves::Moves;
pub use sets::DisjointSets;
pub use size::Size;
pub use span::bitmask;

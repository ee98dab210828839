//! The day on which each cell opens, a row at a time.

mod detour;
mod direct;
mod euclidean;

pub(super) use detour::Detour;
pub(super) use direct::Direct;
pub(super) use euclidean::Euclidean;

use super::day::Level;

/// Opening days that can be read any number of times, though they need not be stored.
pub(super) trait Field<L: Level> {
    /// Calls `visit` with each row's number and levels, from the top.
    fn rows(&self, visit: &mut dyn FnMut(usize, &[L]));
}

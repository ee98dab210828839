//! The fast search rules out most placements unplayed, and plays the rest 256 at a time.
//!
//! [`search()`] takes these steps. Each keeps the best placement, and the winner of a tie.
//!
//! 1. [`decomposition`] splits the garden into regions that share no soil.
//! 2. [`climb`] finds a good placement by local search. The best so far is the [`incumbent`].
//! 3. Each [`region`] gets a graph of the [`soil`] that matters, and from [`ties`] an upper bound
//!    on the flowers.
//! 4. [`exact`] deals a region's placements out to shards and threads.
//! 5. On each thread, [`branch`] and bound skips those that can't match the incumbent.
//! 6. [`lanes`] plays the rest by bit slicing, or [`single`] does if they are few.

mod branch;
mod climb;
mod decomposition;
mod exact;
mod incumbent;
mod lanes;
mod region;
mod search;
mod single;
mod soil;
#[cfg(test)]
mod tests;
mod ties;

pub(super) use decomposition::Decomposition;
pub(super) use search::search;

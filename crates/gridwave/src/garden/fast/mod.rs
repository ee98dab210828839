//! The fast search does less, and does what is left 256 placements at a time.
//!
//! - [`parts`] splits the garden into regions that share no soil;
//! - [`climb`] finds a good placement first;
//! - [`ties`] bounds the flowers of a placement, and [`exact`] skips what can't beat the best;
//! - [`lanes`] plays the rest out, on the [`soil`] that matters.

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

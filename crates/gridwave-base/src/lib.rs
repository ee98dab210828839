//! What all of gridwave's crates share: memory, threads, grids, random numbers, text and messages.
//!
//! Not a public API: it may change in any release, apart from the items that the `gridwave` crate
//! re-exports. Their methods that are not for users are `#[doc(hidden)]`.

pub mod foresight;
pub mod grid;
pub mod limits;
pub mod memory;
pub mod messages;
pub mod noise;
pub mod parallel;
pub mod random;
pub mod simd;
pub mod terrain;
pub mod testing;
pub mod text;

mod count;
mod error;
mod named;
mod pos;
mod words;

pub use count::PlacementCount;
pub use error::Error;
pub use grid::BitGrid;
pub use pos::Pos;

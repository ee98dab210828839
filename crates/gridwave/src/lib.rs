//! Exact, vectorised solvers for things that spread across a grid.
//!
//! - [`lake`]: ice melts from the water's edge. On which day can two swans meet?
//! - [`garden`]: two liquids flower where they arrive together. Where should they be poured?
//! - [`connect`]: the lake on any raster, with many points, barriers and three metrics.
//! - [`patches`]: all the patches of a landscape, and the shortest links between them, in metres.
//!
//! ```
//! use gridwave::{Garden, Lake, Pos};
//!
//! let lake: Lake = "1 5\nLXXXL".parse()?;
//! let meeting = lake.solve();
//! assert_eq!(meeting.day, 2);
//! assert_eq!(meeting.bottleneck, Some(Pos::new(0, 2)));
//!
//! let garden: Garden = "2 2 1 1\n2 1\n1 2".parse()?;
//! assert_eq!(garden.solve().flowers, 2);
//! # Ok::<(), gridwave::ParseError>(())
//! ```
//!
//! The library prints nothing, starts no process, and builds for any target that has `std`.
//! No answer depends on the CPU or on the number of threads.

#![warn(missing_docs)]

pub mod connect;
pub mod garden;
pub mod lake;
pub mod patches;
pub mod text;

#[doc(hidden)]
pub mod contest;
#[cfg(test)]
mod reference;
mod wave;

pub use garden::Garden;
pub use gridwave_base::parallel::with_threads;
pub use gridwave_base::simd::vector_path;
pub use gridwave_base::{BitGrid, Error, Pos};
use gridwave_base::{grid, limits, memory, named, parallel, random, terrain};
pub use lake::Lake;
pub use text::ParseError;

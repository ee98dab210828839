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

mod contest;
mod count;
mod error;
mod grid;
mod limits;
mod memory;
mod named;
mod parallel;
mod pos;
mod random;
#[cfg(test)]
mod reference;
mod table;
mod terrain;
mod wave;

pub use error::Error;
pub use garden::Garden;
pub use grid::BitGrid;
pub use lake::Lake;
pub use parallel::with_threads;
pub use pos::Pos;
pub use text::ParseError;
pub use wave::vector_path;

/// For gridwave's own crates; not a public API.
#[doc(hidden)]
pub mod internal {
    pub use crate::connect::outline::{Join, JoiningDays, Outline};
    pub use crate::connect::passage::Passage;
    pub use crate::contest::{GARDEN, LAKE};
    pub use crate::garden::format::read_garden;
    pub use crate::grid::{SetAlgebra, Size};
    pub use crate::lake::format::read_lake;
    pub use crate::parallel::{Turn, in_turns, threads_for};
    pub use crate::patches::outlines::{Polygon, outlines};
    pub use crate::random::SplitMix64;
    pub use crate::table::read_tables;
    pub use crate::terrain::maze;
    pub use crate::text::decode::{Decoded, Origin, decode};
    pub use crate::text::error::counted;
    pub use crate::text::printable::printable;
    pub use crate::text::syntax::{Field, Role, Syntax, Token};
    pub use crate::text::table::{Guarantee, Table};

    /// The steps of [`patches`](crate::patches), for a map that is held in chunks.
    pub mod chunks {
        pub use crate::patches::chunks::*;
    }

    /// Large allocations that end in an error, not in an abort.
    pub mod memory {
        pub use crate::memory::{
            keep_headroom, may_refuse, recovering, refusal, require, require_headroom, reserve,
            with_capacity, zeros,
        };
    }
}

//! The whole network of a landscape: its patches, and the shortest links that join them all.
//!
//! A *patch* is a set of source cells that touch. The *distance* between two patches is that
//! between the centres of their nearest cells, in a straight line or by the cheapest route. The
//! *links* are a minimum spanning forest of those distances, and the patches that links of at most
//! some length join are one *group* at that length.
//!
//! ```
//! use gridwave::BitGrid;
//! use gridwave::patches::{Geometry, Landscape};
//!
//! let row = b"##.#....#";
//! let mut landscape = Landscape::new(BitGrid::from_fn(1, 9, |pos| row[pos.col] == b'#')?);
//! landscape.geometry = Geometry::plane([30.0, 0.0], [0.0, -30.0])?;
//! let network = landscape.network()?;
//! assert_eq!(network.patches[0].area, 1800.0);
//! assert_eq!(network.connected_at(), Some(150.0));
//! assert_eq!(network.groups(100.0).count, 2);
//! # Ok::<(), gridwave::Error>(())
//! ```

// From the top down: the `model` has its `labels` found, in `pieces`. Then `straight` searches a
// `tree` of their rims with a `ruler`, or `cheapest` spreads a `field` at a `tariff`. Both offer
// `candidates`, of which the `network` is made. `chunks` takes those steps on parts of a map.
// A `study` asks more of the same steps: corridors, and each patch's importance.
// A `window` on the map knows its `geometry` or its `projection`.
mod candidates;
mod cheapest;
#[doc(hidden)]
pub mod chunks;
mod costs;
mod field;
mod geometry;
mod given;
mod labels;
mod leaps;
mod model;
mod need;
mod network;
#[doc(hidden)]
pub mod outlines;
mod pieces;
mod projection;
mod queue;
mod rims;
mod route;
mod ruler;
mod steps;
mod straight;
#[doc(hidden)]
pub mod study;
mod tariff;
#[cfg(test)]
mod tests;
mod tiles;
mod tree;
mod window;

pub use costs::{CostGrid, Costs};
pub use geometry::Geometry;
pub use labels::Labels;
pub use model::{Landscape, Neighbours};
pub use network::{Chain, Groups, Home, Link, Network, Patch, Stage};
pub use projection::Projection;

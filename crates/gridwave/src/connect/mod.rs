//! The lake on any raster: when do points connect, as the patches of a map grow?
//!
//! A cell is a *source* (open on day 0), a *gap* (opens when growth reaches it) or a *barrier*
//! (never opens; growth goes round it). The points are sources too. Two points are *joined* on the
//! first day on which open cells link them.
//!
//! ```
//! use gridwave::connect::{Map, Metric};
//! use gridwave::{BitGrid, Pos};
//!
//! let island = BitGrid::from_fn(1, 12, |pos| pos.col == 4)?;
//! let points = vec![Pos::new(0, 0), Pos::new(0, 11)];
//! let connection = Map::new(island, None, points, Metric::Manhattan)?.solve();
//! assert_eq!(connection.day.and_then(|day| day.whole()), Some(3));
//! assert_eq!(connection.bottleneck, Some(Pos::new(0, 8)));
//! # Ok::<(), gridwave::Error>(())
//! ```

// `solve` chooses between two methods. A `few` points mostly need only grids of bits: `doubling`
// finds their days, and `saddles` the passes of each. Otherwise `distance` gives each cell's opening
// day, and `valleys` and `basins` find the passes. Either way, `merges` opens them in order.
mod basins;
mod connection;
mod day;
mod detours;
mod distance;
mod doubling;
mod few;
mod front;
mod joining;
mod merges;
mod metric;
mod model;
#[doc(hidden)]
pub mod outline;
#[doc(hidden)]
pub mod passage;
mod route;
mod saddles;
mod solve;
#[cfg(test)]
mod tests;
mod valleys;
mod view;

pub use connection::{Connection, Merge};
pub use day::{Day, Days};
pub use metric::Metric;
pub use model::Map;
pub(crate) use view::MapView;

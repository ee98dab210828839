//! The garden (Baekjoon 18809): green and red liquid spread from chosen sites, a cell a tick. A
//! cell that both reach on the same tick becomes a flower, and nothing spreads from it. Which
//! placement of the doses gives the most flowers?

mod bfs;
mod combination;
mod fast;
#[doc(hidden)]
pub mod format;
mod generate;
mod model;
mod monitor;
mod placement;
mod shard;
mod solve;
mod spread;
#[cfg(test)]
mod tests;

pub use generate::{Recipe, Shape};
pub use model::{Cell, Garden};
pub use monitor::Progress;
pub use shard::Shard;
pub use solve::{Best, Method, Options};
pub use spread::{Arrival, Fill, Spread};

pub use gridwave_base::PlacementCount;

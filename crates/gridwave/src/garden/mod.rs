//! The garden (Baekjoon 18809): green and red liquid spread from chosen sites, a cell a tick. A
//! cell that both reach on the same tick becomes a flower, and nothing spreads from it. Which
//! placement of the doses gives the most flowers?

mod bfs;
mod choice;
mod count;
mod fast;
mod format;
mod generate;
mod model;
mod monitor;
mod placement;
mod solve;
mod spread;
#[cfg(test)]
mod tests;

pub use count::PlacementCount;
pub use generate::{Recipe, Shape};
pub use model::{Cell, Garden};
pub use solve::{Best, Method, Options, Progress, Shard};
pub use spread::{Arrival, Fill, Spread};

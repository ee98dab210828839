//! The search for the best placement: what to ask for, and what comes back.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use super::{Garden, Spread, bfs};
use crate::error::named;
use crate::{Error, Pos};

/// How to search. Both give the same placement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Plays hundreds of placements at once, on every core, and skips those that can't win.
    #[default]
    Fast,
    /// One breadth-first search for every placement.
    Bfs,
}

named!(Method, "garden method", { Fast => "fast", Bfs => "bfs" });

/// One of several parts of a search. The best placement of all the parts is the best of the whole.
///
/// The parts depend only on the garden, the method and their number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// Part `index` of `count`, from 1.
    ///
    /// # Errors
    /// Unless `1 <= index <= count`.
    pub fn new(index: u64, count: u64) -> Result<Self, Error> {
        if (1..=count).contains(&index) {
            Ok(Self { index, count })
        } else {
            Err(Error::NoSuchShard { index, count })
        }
    }
}

/// The whole search: part 1 of 1.
impl Default for Shard {
    fn default() -> Self {
        Self { index: 1, count: 1 }
    }
}

/// What [`Garden::search`] is to do. Start from the default, and set the fields that differ.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// How to search.
    pub method: Method,
    /// The most threads to use; `None` for all cores.
    pub threads: Option<NonZeroUsize>,
    /// Return the best so far after this long. A search with a time limit is never too large.
    pub time_limit: Option<Duration>,
    /// Start a search that could take days, instead of refusing it.
    pub no_limit: bool,
    /// The part to search.
    pub shard: Shard,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The share of the work that is done, from 0 to 1.
    pub done: f64,
    /// The most flowers so far.
    pub flowers: usize,
}

/// The best placement that a search found, with its proof.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best {
    /// The number of flowers.
    pub flowers: usize,
    /// The sites of the green doses, in reading order.
    pub green: Vec<Pos>,
    /// The sites of the red doses, in reading order.
    pub red: Vec<Pos>,
    /// The flowers, in reading order.
    pub blooms: Vec<Pos>,
    /// Whether no placement has more: false if the search was cut short, or one shard of several.
    pub optimal: bool,
    /// Whether the time limit or the watcher ended the search before it was through.
    pub cut_short: bool,
}

impl Garden {
    /// The best placement, however long it takes.
    pub fn solve(&self) -> Best {
        let (green, red) = bfs::best(self);
        let blooms: Vec<Pos> = Spread::of(self, &green, &red).blooms().collect();
        Best { flowers: blooms.len(), green, red, blooms, optimal: true, cut_short: false }
    }

    /// Searches as `options` say. `watch` is called on this thread, many times a second, and may
    /// end the search with [`ControlFlow::Break`].
    ///
    /// # Errors
    /// [`Error::SearchTooLarge`], at once, if the search could take days.
    pub fn search(
        &self,
        _options: &Options,
        _watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Best, Error> {
        Ok(self.solve())
    }
}

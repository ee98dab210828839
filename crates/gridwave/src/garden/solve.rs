//! The search for the best placement: what to ask for, and what comes back.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use super::monitor::{HAS_CLOCK, Monitor, SharedState};
use super::placement::Numbering;
use super::{Garden, Progress, Shard, Spread, bfs, fast};
use crate::named;
use crate::{Error, Pos};

/// The most placements times cells that each method takes on unasked: about two days of one core,
/// if no bound helps.
const FAST_LIMIT: f64 = 2e15;
const BFS_LIMIT: f64 = 2e13;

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

/// The best placement that a search found, with its proof.
///
/// Between placements with as many flowers, the first site in reading order on which they differ
/// decides: green before red before no dose.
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
    /// The best placement, however long it takes. [`Self::search`] has limits.
    ///
    /// ```
    /// use gridwave::{Garden, Pos};
    ///
    /// let best = "1 4 1 1\n2 2 1 2".parse::<Garden>()?.solve();
    /// assert_eq!((best.green[0], best.red[0]), (Pos::new(0, 1), Pos::new(0, 3)));
    /// assert_eq!(best.blooms, [Pos::new(0, 2)]);
    /// # Ok::<(), gridwave::ParseError>(())
    /// ```
    pub fn solve(&self) -> Best {
        let options = Options { no_limit: true, ..Options::default() };
        self.search(&options, |_| ControlFlow::Continue(())).expect("only the limit can refuse")
    }

    /// Searches as `options` say. `watch` is called on this thread, up to thousands of times a
    /// second, and may end the search with [`ControlFlow::Break`].
    ///
    /// ```
    /// use std::{ops::ControlFlow, time::Duration};
    /// use gridwave::garden::{Garden, Options, Recipe};
    ///
    /// let mut recipe = Recipe::default();
    /// (recipe.sites, recipe.green, recipe.red) = (60, 8, 8);
    /// let mut options = Options::default();
    /// options.time_limit = Some(Duration::from_millis(50));
    /// let best = Garden::generate(&recipe)?.search(&options, |_| ControlFlow::Continue(()))?;
    /// assert!(best.cut_short && !best.optimal);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::SearchTooLarge`], at once, if the search could take days.
    pub fn search(
        &self,
        options: &Options,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Best, Error> {
        self.search_watched(options, &mut watch)
    }

    fn search_watched(
        &self,
        options: &Options,
        watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Best, Error> {
        if options.time_limit.is_some() && !HAS_CLOCK {
            return Err(Error::NoClock);
        }
        // Shards divide the first kind of work between them, and each repeats the second.
        let admit = |[divided, repeated]: [f64; 2], limit: f64| {
            let is_within_limit = divided / options.shard.count() as f64 + repeated <= limit;
            if is_within_limit || options.no_limit || options.time_limit.is_some() {
                return Ok(());
            }
            let shards = (divided / (limit - repeated)).ceil();
            let shards_needed = (repeated < limit && shards < 1e15).then_some(shards as u64);
            Err(Error::SearchTooLarge { placements: self.placements(), shards_needed })
        };
        let shared = SharedState::default();
        let monitor = &mut Monitor::new(&shared, options.time_limit, watch);
        let found = match options.method {
            Method::Bfs => {
                let total = Numbering::new(self.sites().len(), self.mix()).total;
                admit([total as f64 * self.cells().len() as f64, 0.0], BFS_LIMIT)?;
                bfs::search(self, options.shard, monitor)
            }
            Method::Fast => {
                let parts = fast::Decomposition::new(self, options.shard);
                admit(parts.divided_and_repeated_work(), FAST_LIMIT)?;
                fast::search(&parts, options.threads, monitor)
            }
        };
        let [green, red] = self.sites_of(&found.doses);
        let blooms: Vec<Pos> = Spread::of(self, &green, &red).blooms().collect();
        let cut_short = monitor.ended();
        let optimal = !cut_short && options.shard == Shard::default();
        Ok(Best { flowers: blooms.len(), green, red, blooms, optimal, cut_short })
    }
}

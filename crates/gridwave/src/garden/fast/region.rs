//! A region made ready for the search: its graph, and its bound if that will pay.

use super::decomposition::Decomposition;
use super::soil::{GraphBuilder, SoilGraph};
use super::ties::TieBound;
use crate::garden::Shard;
use crate::garden::monitor::Monitor;
use crate::garden::placement::Mix;

/// Bounds pay for their making from about this many placements for each pair of sites.
const PLACEMENTS_A_PAIR: f64 = 16.0;

pub(super) struct Region<'a> {
    pub(super) sites: &'a [usize],
    pub(super) soil: SoilGraph,
    pub(super) ties: Option<TieBound>,
    pub(super) shard: Shard,
    /// What one placement here is of the whole search's progress.
    pub(super) share: f64,
}

impl<'a> Region<'a> {
    pub(super) fn new(
        parts: &Decomposition,
        builder: &mut GraphBuilder,
        sites: &'a [usize],
        shard: Shard,
        monitor: &mut Monitor,
    ) -> Self {
        let soil = builder.build(sites);
        let count = parts.placements_on(sites);
        let pairs = (sites.len() as f64).powi(2) / 2.0;
        let fewest = parts.mixes(sites).map(Mix::doses).min().unwrap_or(0);
        let ties = (count > PLACEMENTS_A_PAIR * pairs)
            .then(|| TieBound::new(&soil, fewest, &mut || monitor.keep_going()))
            .flatten();
        Self { sites, soil, ties, shard, share: 1.0 / parts.placements() }
    }
}

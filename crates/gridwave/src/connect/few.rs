//! The merges of a few points, on grids of bits: a [`Search`] finds each day that has any, and
//! [`saddles`] finds who joins whom on it, and where.

use super::doubling::{Search, TooCostly};
use super::outline::{FEW_POINTS, Join};
use super::{Day, MapView, Metric, saddles};
use crate::{BitGrid, Pos, wave};

/// A map is noisy if it has a run of sources for every so many words. It then has many basins.
const WORDS_A_RUN: usize = 4;
/// One word in so many is looked at for that.
const SAMPLED_WORD: usize = if cfg!(test) { 1 } else { 101 };

/// The day on which two points join; `None` for never.
pub(super) fn day(map: MapView) -> Result<Option<Day>, TooCostly> {
    searching(map, |mut search, leaders| match leaders[..] {
        [0, 0] => Ok(Some(Day::default())),
        _ => search.next_merge(&leaders),
    })
}

/// The merges, and if one is after day 0 and a route is wanted, the cells that are open at it.
pub(super) fn joins(
    map: MapView,
    wants_route: bool,
) -> Result<(Vec<Join>, Option<BitGrid>), TooCostly> {
    searching(map, |mut search, leaders| {
        let mut firsts = Vec::from_iter(0..leaders.len());
        let join = |firsts| Join { day: Day::default(), firsts, bottleneck: None };
        let led = firsts.iter().filter(|&&it| leaders[it] != it);
        let mut joins = Vec::from_iter(led.map(|&point| join([leaders[point], point])));
        let is_turned = search.open.size() != map.sources.size();
        loop {
            firsts.retain(|&first| joins.iter().all(|join| join.firsts[1] != first));
            let Some(day) = search.next_merge(&firsts)? else { return Ok((joins, None)) };
            let (known, grids) = (search.patches.take().filter(|_| !is_turned), search.step(day));
            let upright = is_turned.then(|| grids.map(BitGrid::transposed));
            let grids = upright.as_ref().map_or(grids, <[_; 2]>::each_ref);
            let patches = known.unwrap_or_else(|| wave::patches(grids[0], map.metric.moves()));
            joins.extend(saddles::joins(map, &firsts, day, grids, patches));
            if let Some(last) = joins[0].bottleneck.filter(|_| wants_route) {
                let [before, after] = upright.unwrap_or_else(|| search.into_last_step());
                return Ok((joins, Some(open_until(last, before, &after))));
            }
        }
    })
}

/// Adds to the `open` cells those of the day `after`, as far as the `last`.
fn open_until(last: Pos, mut open: BitGrid, after: &BitGrid) -> BitGrid {
    let word = last.row * open.stride() + last.col / 64;
    open.words_mut()[..word].copy_from_slice(&after.words()[..word]);
    open.words_mut()[word] |= after.words()[word] & u64::MAX >> (63 - last.col % 64);
    open
}

fn searching<T>(
    map: MapView,
    ask: impl FnOnce(Search, Vec<usize>) -> Result<T, TooCostly>,
) -> Result<T, TooCostly> {
    let MapView { sources, barriers, points, metric } = map;
    // A run at a word's first cell mostly goes on from the last word.
    let runs = |word: &u64| (word & !(word << 1 | 1)).count_ones() as usize;
    let sample = || sources.words().iter().step_by(SAMPLED_WORD);
    let is_noisy = || sample().map(runs).sum::<usize>() >= sample().len() / WORDS_A_RUN;
    let are_basins_dear = || metric != Metric::Euclidean && (barriers.is_some() || is_noisy());
    if points.len() > FEW_POINTS || points.len() > 2 && !are_basins_dear() {
        return Err(TooCostly);
    }
    if sources.cols() < sources.rows().min(64) {
        // A narrow grid leaves most of each word empty; on its side it fills them.
        let (sources, barriers) = (&sources.transposed(), barriers.map(BitGrid::transposed));
        let points = &Vec::from_iter(points.iter().map(|it| Pos::new(it.col, it.row)));
        return searching(MapView { sources, barriers: barriers.as_ref(), points, metric }, ask);
    }
    let (search, leaders) = Search::new(map);
    ask(search, leaders)
}

//! Skips the first days, on which none of the points join.
//!
//! Noisy land cover has a basin for every speck of a source, and most of them run together within a
//! few days. Growing a grid of bits through those days costs far less than their basins would. The
//! grown cells are then the sources of a smoother map, on which all happens that much sooner.

use std::borrow::Cow;

use super::{MapView, Metric};
use crate::BitGrid;
use crate::wave::{BarrierGrowth, flood_into, grow};

/// By this day the specks are gone.
const MOST_DAYS: usize = 8;
/// Of more points, some join almost at once.
const MOST_POINTS: usize = 100;
/// A map is noisy if it has a run of sources for every so many words.
const WORDS_A_RUN: usize = 4;

/// The days that can be skipped, and the cells that are open after them.
pub(super) fn find(map: MapView) -> Option<(u32, BitGrid)> {
    let (MapView { sources, barriers, points, metric }, moves) = (map, map.metric.moves());
    let runs: usize =
        sources.words().iter().map(|it| (it & !(it << 1)).count_ones() as usize).sum();
    let is_noisy = runs >= sources.words().len() / WORDS_A_RUN;
    // Straight-line growth is not the sum of its days.
    if metric == Metric::Euclidean || !is_noisy || points.len() > MOST_POINTS {
        return None;
    }
    // One point of each patch, as the others have joined it already.
    let (mut firsts, mut reached) = (points.to_vec(), BitGrid::empty(sources.size()));
    firsts.retain(|&at| !reached.get(at) && !flood_into(sources, at, moves, &mut reached, &[]));
    let mut any_join = |open: &BitGrid| {
        reached.words_mut().fill(0);
        (1..firsts.len())
            .any(|next| flood_into(open, firsts[next - 1], moves, &mut reached, &firsts[next..]))
    };
    let growth = barriers.map(|it| BarrierGrowth::new(it, moves));
    let (mut day, mut open) = (0, Cow::Borrowed(sources));
    while day < MOST_DAYS {
        let (days, mut trial) = (day.max(1), BitGrid::empty(sources.size()));
        match &growth {
            Some(growth) => growth.grow(&open, days, &mut trial),
            None => grow(&open, days, moves, &mut trial),
        }
        if any_join(&trial) {
            break;
        }
        (day, open) = (day + days, Cow::Owned(trial));
    }
    (day > 0).then(|| (day as u32, open.into_owned()))
}

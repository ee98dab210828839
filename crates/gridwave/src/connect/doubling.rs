//! The day on which two points join, by *exponential search* on grids of bits.
//!
//! Once joined, points stay joined. So keep the open cells of the latest day known to be too early,
//! [`grow`] them, and ask whether that links the points. The day doubles while it is too early,
//! which is as far as one round can grow. No step goes past the middle of the days that are still
//! possible, so the search ends as a bisection.
//!
//! ```text
//! day 0   LXXXXX.XXXXXXXXXXXXXL   too early; the points are 20 apart, so day 10 is late enough
//! day 1   L.XXX...XXXXXXXXXXX.L   too early
//! day 2   L..X.....XXXXXXXXX..L   too early
//! day 4   L..........XXXXX....L   too early
//! day 7   L...................L   late enough: go back to day 4
//! day 5   L...........XXX.....L   too early
//! day 6   L............X......L   too early, so the answer is 7
//! ```

use crate::grid::Moves;
use crate::wave::{grow, linked};
use crate::{BitGrid, Pos};

/// The first day on which the `ends`, which must be sources, are linked. It takes O(log day)
/// rounds.
pub(super) fn joining_day(sources: &BitGrid, ends: [Pos; 2], moves: Moves) -> u32 {
    if sources.cols() < sources.rows().min(64) {
        // A narrow grid leaves most of each word empty; on its side it fills them.
        let ends = ends.map(|end| Pos::new(end.col, end.row));
        return joining_day(&sources.transposed(), ends, moves);
    }
    if linked(sources, ends, moves) {
        return 0;
    }
    // The points' own growth meets halfway, whatever else is on the map.
    let (mut too_early, mut late_enough) = (0, moves.distance(ends[0], ends[1]) / 2);
    let (mut open, mut spare) = (None, None);
    while late_enough - too_early > 1 {
        let days = ((late_enough - too_early) / 2).min(too_early.max(1));
        let mut trial = spare.take().unwrap_or_else(|| BitGrid::empty(sources.size()));
        grow(open.as_ref().unwrap_or(sources), days, moves, &mut trial);
        if linked(&trial, ends, moves) {
            late_enough = too_early + days;
            spare = Some(trial);
        } else {
            too_early += days;
            spare = open.replace(trial);
        }
    }
    late_enough as u32
}

/// The cells that are open on `day`.
pub(super) fn open_on(day: u32, sources: &BitGrid, moves: Moves) -> BitGrid {
    let (mut open, mut spare) = (sources.clone(), BitGrid::empty(sources.size()));
    let (mut grown, day) = (0, day as usize);
    while grown < day {
        let days = (day - grown).min(grown.max(1));
        grow(&open, days, moves, &mut spare);
        std::mem::swap(&mut open, &mut spare);
        grown += days;
    }
    open
}

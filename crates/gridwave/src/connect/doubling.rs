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
//!
//! Barriers change only how the cells grow. A straight-line day is between the day for eight moves
//! and √2 times that, and is found by bisection among the distances in between.

use std::borrow::Cow;

use gridwave_base::memory;

use super::passage::Passage;
use super::{Day, MapView, Metric};
use crate::grid::Moves;
use crate::wave::{BarrierGrowth, grow, grow_discs, linked};
use crate::{BitGrid, Pos};

/// Growth round barriers costs in proportion to its days. Past this many, basins cost less.
const MOST_BARRIER_DAYS: usize = if cfg!(test) { 16 } else { 4096 };
/// Before growing past this day, it is worth asking whether the barriers part the points for ever.
const DOUBTFUL_DAY: usize = if cfg!(test) { 4 } else { 32 };
/// The same limit for discs, as a day for eight moves.
const MOST_DISC_DAYS: usize = if cfg!(test) { 12 } else { 96 };

/// The day on which two points join, and the cells that were open just before; none on day 0.
pub(super) struct Meeting<'a> {
    pub(super) day: Day,
    pub(super) before: Option<Cow<'a, BitGrid>>,
    /// Whether those cells still lie on their side, as the search had them.
    is_turned: bool,
}

impl<'a> Meeting<'a> {
    /// The cells that are open on the day itself.
    pub(super) fn next_day(&self, map: MapView) -> BitGrid {
        let Some(before) = &self.before else { return map.sources.clone() };
        let (mut open, moves) = (BitGrid::empty(before.size()), map.metric.moves());
        match (map.metric, map.barriers) {
            (Metric::Euclidean, _) => grow_discs(map.sources, self.day.squared as usize, &mut open),
            (_, Some(barriers)) => BarrierGrowth::new(barriers, moves).grow(before, 1, &mut open),
            (_, None) => grow(before, 1, moves, &mut open),
        }
        open
    }

    pub(super) fn upright(self) -> Self {
        let turn =
            |it: Cow<'a, BitGrid>| if self.is_turned { Cow::Owned(it.transposed()) } else { it };
        Self { day: self.day, before: self.before.map(turn), is_turned: false }
    }
}

/// `Some(None)` is never. `None` leaves the question to the basins.
pub(super) fn search(map: MapView<'_>) -> Option<Option<Meeting<'_>>> {
    let (MapView { sources, barriers, metric, .. }, moves) = (map, map.metric.moves());
    let ends: [Pos; 2] = map.points.try_into().ok()?;
    if sources.cols() < sources.rows().min(64) {
        // A narrow grid leaves most of each word empty; on its side it fills them.
        let (sources, barriers) = (&sources.transposed(), barriers.map(BitGrid::transposed));
        let points = &ends.map(|end| Pos::new(end.col, end.row));
        let turned = MapView { sources, barriers: barriers.as_ref(), points, metric };
        return Some(search(turned)?.map(|Meeting { day, before, .. }| Meeting {
            day,
            before: before.map(|it| Cow::Owned(it.into_owned())),
            is_turned: true,
        }));
    }
    if linked(sources, ends, moves) {
        return Some(Some(Meeting { day: Day::default(), before: None, is_turned: false }));
    }
    let growing = || format!("growth on {}×{} cells", sources.rows(), sources.cols());
    memory::foresee(2 * size_of_val(sources.words()) as u64, growing, "use a smaller grid");
    let mut search =
        Search { ends, moves, too_early: 0, open: Cow::Borrowed(sources), spare: None };
    // The points' own growth meets halfway, whatever other sources are on the map.
    let halfway = moves.distance(ends[0], ends[1]) / 2;
    let freely = |from: &BitGrid, days, to: &mut BitGrid| grow(from, days, moves, to);
    match barriers {
        None if metric == Metric::Euclidean => {
            search.narrow(halfway.min(MOST_DISC_DAYS + 1), freely);
            let least = search.too_early + 1;
            (least <= MOST_DISC_DAYS).then(|| Some(search.among_discs(sources, least)))
        }
        None => {
            search.narrow(halfway, freely);
            Some(Some(search.into_meeting()))
        }
        Some(barriers) => {
            let growth = BarrierGrowth::new(barriers, moves);
            let mut is_found_by = |day: usize| {
                search.narrow_from_below(day, |from, days, to| growth.grow(from, days, to))
            };
            if is_found_by(DOUBTFUL_DAY) {
                Some(Some(search.into_meeting()))
            } else if !Passage::round(barriers.clone(), metric).links(ends) {
                Some(None)
            } else {
                is_found_by(MOST_BARRIER_DAYS).then(|| Some(search.into_meeting()))
            }
        }
    }
}

struct Search<'a> {
    ends: [Pos; 2],
    moves: Moves,
    too_early: usize,
    /// The cells that are open on that day.
    open: Cow<'a, BitGrid>,
    spare: Option<BitGrid>,
}

impl<'a> Search<'a> {
    /// Moves on to the last day that is too early, or else to the one before `late_enough`.
    fn narrow(&mut self, mut late_enough: usize, grow: impl Fn(&BitGrid, usize, &mut BitGrid)) {
        while late_enough - self.too_early > 1 {
            let days = ((late_enough - self.too_early) / 2).min(self.too_early.max(1));
            match self.links(|from, to| grow(from, days, to)) {
                true => late_enough = self.too_early + days,
                false => self.too_early += days,
            }
        }
    }

    /// The same where no day is known to be late enough. False if `last` is too early too.
    fn narrow_from_below(
        &mut self,
        last: usize,
        grow: impl Fn(&BitGrid, usize, &mut BitGrid),
    ) -> bool {
        while self.too_early < last {
            let days = self.too_early.max(1);
            if self.links(|from, to| grow(from, days, to)) {
                self.narrow(self.too_early + days, grow);
                return true;
            }
            self.too_early += days;
        }
        false
    }

    /// Whether what `grow` makes of the open cells links the ends. If not, it takes their place.
    fn links(&mut self, grow: impl FnOnce(&BitGrid, &mut BitGrid)) -> bool {
        let mut trial = self.spare.take().unwrap_or_else(|| BitGrid::empty(self.open.size()));
        grow(&self.open, &mut trial);
        let links = linked(&trial, self.ends, self.moves);
        if links {
            self.spare = Some(trial);
        } else if let Cow::Owned(old) = std::mem::replace(&mut self.open, Cow::Owned(trial)) {
            self.spare = Some(old);
        }
        links
    }

    fn into_meeting(self) -> Meeting<'a> {
        Meeting {
            day: (self.too_early as u32 + 1).into(),
            before: Some(self.open),
            is_turned: false,
        }
    }

    /// The straight-line day, where that for eight moves is `least`.
    fn among_discs(mut self, sources: &BitGrid, least: usize) -> Meeting<'a> {
        let sides = || 0..=least * 3 / 2;
        let squares =
            sides().flat_map(|down| sides().map(move |across| down * down + across * across));
        let mut squares = Vec::from_iter(squares.filter(|&it| it <= 2 * least * least));
        squares.sort_unstable();
        squares.dedup();
        let known_early = squares.partition_point(|&it| it < least * least) - 1;
        let (mut too_early, mut late_enough) = (known_early, squares.len() - 1);
        while late_enough - too_early > 1 {
            let middle = too_early.midpoint(late_enough);
            match self.links(|_, to| grow_discs(sources, squares[middle], to)) {
                true => late_enough = middle,
                false => too_early = middle,
            }
        }
        if too_early == known_early {
            self.links(|_, to| grow_discs(sources, squares[too_early], to));
        }
        Meeting {
            day: Day { squared: squares[late_enough] as u64 },
            before: Some(self.open),
            is_turned: false,
        }
    }
}

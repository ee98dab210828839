//! The days on which a few points join, by *exponential search* on grids of bits.
//!
//! Once joined, points stay joined. So keep the open cells of the latest day known to be too early,
//! [`grow`] them, and ask whether that links any points. The day doubles while it is too early,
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

use super::passage::Passage;
use super::{Day, MapView, Metric};
use crate::wave::{BarrierGrowth, Patches, grow, grow_discs, leaders};
use crate::{BitGrid, Pos, memory};

/// Growth round barriers costs in proportion to its days. Past this many, basins cost less.
const MOST_BARRIER_DAYS: usize = if cfg!(test) { 16 } else { 4096 };
/// Before growing past this day, it is worth asking whether the barriers part the points for ever.
const DOUBTFUL_DAY: usize = if cfg!(test) { 4 } else { 32 };
/// The same limit for discs, as a day for eight moves.
const MOST_DISC_DAYS: usize = if cfg!(test) { 12 } else { 96 };

/// The question is one for the basins.
pub(super) struct TooCostly;

pub(super) struct Search<'a> {
    map: MapView<'a>,
    growth: Option<BarrierGrowth<'a>>,
    /// A day, or among discs its square.
    too_early: usize,
    /// The cells that are open on that day, and their patches if those are known.
    pub(super) open: Cow<'a, BitGrid>,
    pub(super) patches: Option<Patches>,
    spare: Option<BitGrid>,
}

impl<'a> Search<'a> {
    /// Starts on day 0. Also gives, for each point, the first that it is linked to then.
    pub(super) fn new(map: MapView<'a>) -> (Self, Vec<usize>) {
        let (leaders, patches) = leaders(map.sources, map.points, map.metric.moves());
        let growth = map.barriers.map(|it| BarrierGrowth::new(it, map.metric.moves()));
        let open = Cow::Borrowed(map.sources);
        (Self { map, growth, too_early: 0, open, patches, spare: None }, leaders)
    }

    /// Moves on to the last day on which no two of the `points` are linked, and gives the next one.
    pub(super) fn next_merge(&mut self, points: &[usize]) -> Result<Option<Day>, TooCostly> {
        let (MapView { sources, barriers, metric, .. }, moves) =
            (self.map, self.map.metric.moves());
        let ends = &mut Vec::from_iter(points.iter().map(|&point| self.map.points[point]));
        // The points' own growth meets halfway, whatever other sources are on the map.
        let halfway = ends.windows(2).map(|pair| moves.distance(pair[0], pair[1]) / 2).min();
        let Some(halfway) = halfway else { return Ok(None) };
        if self.too_early == 0 {
            let growing = || format!("growth on {}×{} cells", sources.rows(), sources.cols());
            memory::foresee(2 * size_of_val(sources.words()) as u64, growing, "use a smaller grid");
        }
        let most = if metric == Metric::Euclidean { MOST_DISC_DAYS + 1 } else { usize::MAX };
        let (mut late_enough, mut doubt) = (barriers.map_or(halfway.min(most), |_| most), barriers);
        while late_enough - self.too_early > 1 {
            if late_enough == usize::MAX && self.too_early >= DOUBTFUL_DAY {
                let passage = doubt.take().map(|it| Passage::round(it.clone(), metric));
                if passage.is_some_and(|it| !it.links(ends)) {
                    return Ok(None);
                } else if self.too_early >= MOST_BARRIER_DAYS {
                    return Err(TooCostly);
                }
            }
            let days = ((late_enough - self.too_early) / 2).min(self.too_early.max(1));
            let (trial, day) = (self.grown(days), self.too_early + days);
            late_enough = if self.links(trial, day, ends) { day } else { late_enough };
        }
        match metric {
            Metric::Euclidean if late_enough == most => Err(TooCostly),
            Metric::Euclidean => Ok(Some(self.among_discs(late_enough, ends))),
            _ => Ok(Some((late_enough as u32).into())),
        }
    }

    /// Moves on to the `day` that was given. Gives the cells of the day before, and of that day.
    pub(super) fn step(&mut self, day: Day) -> [&BitGrid; 2] {
        let is_straight = self.map.metric == Metric::Euclidean;
        let after = if is_straight { self.discs(day.squared as usize) } else { self.grown(1) };
        self.move_on(after, self.too_early + 1, None);
        [self.spare.as_ref().unwrap_or(self.map.sources), &self.open]
    }

    pub(super) fn into_last_step(self) -> [BitGrid; 2] {
        [self.spare.unwrap_or_else(|| self.map.sources.clone()), self.open.into_owned()]
    }

    /// The straight-line day, where that for eight moves is `least`.
    fn among_discs(&mut self, least: usize, ends: &mut Vec<Pos>) -> Day {
        let sides = || 0..=least * 3 / 2;
        let squares = sides().flat_map(|down| sides().map(move |it| down * down + it * it));
        let mut squares = Vec::from_iter(squares.filter(|&it| it <= 2 * least * least));
        squares.sort_unstable();
        squares.dedup();
        (self.open, self.too_early, self.patches) = (Cow::Borrowed(self.map.sources), 0, None);
        // The first of these is known to be too early, but its cells may be needed.
        let mut untried = &squares[squares.partition_point(|&it| it < least * least) - 1..];
        while untried.len() > 1 {
            let middle = (untried.len() - 1) / 2;
            let trial = self.discs(untried[middle]);
            let is_late = self.links(trial, untried[middle], ends);
            untried = if is_late { &untried[..=middle] } else { &untried[middle + 1..] };
        }
        Day { squared: untried[0] as u64 }
    }

    fn grown(&mut self, days: usize) -> BitGrid {
        let mut to = self.spare.take().unwrap_or_else(|| BitGrid::empty(self.open.size()));
        match &self.growth {
            Some(growth) => growth.grow(&self.open, days, &mut to),
            None => grow(&self.open, days, self.map.metric.moves(), &mut to),
        }
        to
    }

    fn discs(&mut self, squared: usize) -> BitGrid {
        let mut to = self.spare.take().unwrap_or_else(|| BitGrid::empty(self.open.size()));
        grow_discs(self.map.sources, (self.too_early, &self.open), squared, &mut to);
        to
    }

    /// Whether the `trial` links any `ends`. If so, only those are kept. If not, the search moves on.
    fn links(&mut self, trial: BitGrid, day: usize, ends: &mut Vec<Pos>) -> bool {
        let (leaders, patches) = leaders(&trial, ends, self.map.metric.moves());
        let is_linked = |end: &usize| leaders.iter().filter(|&&it| it == leaders[*end]).count() > 1;
        let linked = Vec::from_iter((0..ends.len()).filter(is_linked).map(|end| ends[end]));
        if linked.is_empty() {
            self.move_on(trial, day, patches);
            return false;
        }
        (*ends, self.spare) = (linked, Some(trial));
        true
    }

    fn move_on(&mut self, open: BitGrid, day: usize, patches: Option<Patches>) {
        (self.too_early, self.patches) = (day, patches);
        if let Cow::Owned(old) = std::mem::replace(&mut self.open, Cow::Owned(open)) {
            self.spare = Some(old);
        }
    }
}

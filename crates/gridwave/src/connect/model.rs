//! A map that can't be invalid, so that solvers need no checks.

use super::outline::{Outline, Wanted};
use super::solve::Solved;
use super::{Connection, Day, Days, MapView, Metric};
use crate::grid::SetAlgebra;
use crate::{BitGrid, Error, Pos, limits};

/// Sources, barriers and points, with the metric by which the sources grow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    sources: BitGrid,
    barriers: Option<BitGrid>,
    points: Vec<Pos>,
    metric: Metric,
}

impl Map {
    /// The most points that a map may have. The merges and the pairs grow with their square.
    pub const MAX_POINTS: usize = limits::MAX_POINTS;

    /// A map on which every other cell is a gap. A cell that is in both grids is a barrier.
    ///
    /// # Errors
    /// If there is no point or too many, if a point is off the map or on a barrier, if the grids
    /// differ in size, or if the metric is Euclidean and any cell is a barrier.
    pub fn new(
        mut sources: BitGrid,
        barriers: Option<BitGrid>,
        points: Vec<Pos>,
        metric: Metric,
    ) -> Result<Self, Error> {
        if let Some(barriers) = barriers.as_ref().filter(|it| it.size() != sources.size()) {
            let [sources, barriers] = [&sources, barriers].map(|grid| [grid.rows(), grid.cols()]);
            return Err(Error::SizesDiffer { sources, barriers });
        }
        let first_barrier = barriers.as_ref().and_then(|barriers| barriers.iter().next());
        let barriers = first_barrier.and(barriers);
        if let (Some(pos), Metric::Euclidean) = (first_barrier, metric) {
            return Err(Error::EuclideanWithBarriers { pos });
        }
        if points.is_empty() {
            return Err(Error::NoPoint);
        }
        if points.len() > Self::MAX_POINTS {
            return Err(Error::TooManyPoints { points: points.len() });
        }
        for &pos in &points {
            sources.size().require(pos)?;
            if barriers.as_ref().is_some_and(|barriers| barriers.get(pos)) {
                return Err(Error::PointOnBarrier { pos });
            }
            sources.set(pos, true);
        }
        if let Some(barriers) = &barriers {
            sources.subtract(barriers);
        }
        Ok(Self { sources, barriers, points, metric })
    }

    /// The map of two points that are known to be among the sources.
    pub(crate) fn between(sources: BitGrid, ends: [Pos; 2]) -> Self {
        Self { sources, barriers: None, points: ends.to_vec(), metric: Metric::Manhattan }
    }

    /// The cells that are open on day 0, the points among them.
    pub fn sources(&self) -> &BitGrid {
        &self.sources
    }

    /// The cells that never open; `None` if there are none.
    pub fn barriers(&self) -> Option<&BitGrid> {
        self.barriers.as_ref()
    }

    /// The points, in the order given.
    pub fn points(&self) -> &[Pos] {
        &self.points
    }

    /// How growth and routes move.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The first day on which all the points are joined; `None` for never.
    ///
    /// For two points it takes two or three more bits a cell, and on open terrain
    /// O(cells / 64 · log day) time. Barriers and the Euclidean metric make that about
    /// O(cells / 64 · day). It never costs much more than the merges of [`Self::solve`] do.
    pub fn day(&self) -> Option<Day> {
        self.view().day()
    }

    /// The day, the merges that lead to it, and for two points a route.
    ///
    /// Takes O(cells) time, and a sort of the passes between patches. Memory is a few bits a cell
    /// on a coast, and 10 bytes a cell or more on pure noise; barriers add 4 bytes a cell.
    /// Two points mostly cost far less, and so do up to eight on a noisy map or round barriers.
    pub fn solve(&self) -> Connection {
        self.view().solve()
    }

    /// For every cell, the day on which it joins the first point.
    pub fn joining_days(&self) -> Days {
        let (_, days) = self.view().outline(Wanted { route: false, days: true });
        days.expect("they were wanted").whole()
    }

    /// For every cell, the day on which it opens.
    pub fn opening_days(&self) -> Days {
        self.opening_days_sampled(1)
    }

    /// [`Self::opening_days`] of the cells whose row and column are multiples of `step`, for
    /// drawing a map that is too large to hold them all. A step of 0 counts as 1.
    pub fn opening_days_sampled(&self, step: usize) -> Days {
        self.view().opening_days(step.max(1))
    }

    pub(super) fn view(&self) -> MapView<'_> {
        let Self { sources, barriers, points, metric } = self;
        MapView { sources, barriers: barriers.as_ref(), points, metric: *metric }
    }
}

impl Outline {
    /// Solves the map. Also gives every cell's joining day, if that is `wanted`.
    pub fn of(map: &Map, wanted: Wanted) -> Solved<'_> {
        map.view().outline(wanted)
    }
}

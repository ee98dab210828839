//! Which kernel answers which question.

use super::basins::Basins;
use super::day::RawDay;
use super::distance::{Chamfer, DistanceTransform, Euclidean, Geodesic, Steps};
use super::joining::{Joining, JoiningDays};
use super::outline::{Join, Outline, Wanted};
use super::{Connection, Day, Days, MapView, Metric, few, route};
use crate::grid::Size;
use crate::{BitGrid, Pos, memory};

/// Days below this are worked out in 16 bits.
const NARROW_DAYS: usize = if cfg!(test) { 100 } else { u16::FAR as usize };

/// Evaluates the expression with the distance transform that suits the map, whatever its type of
/// day.
macro_rules! with_transform {
    ($map:ident, $transform:ident => $answer:expr) => {{
        let MapView { sources, barriers, metric, .. } = $map;
        if metric == Metric::Euclidean {
            let $transform: Transform<u64> = Box::new(Euclidean::new(sources));
            $answer
        } else if barriers.is_none() && sources.rows() + sources.cols() < NARROW_DAYS {
            let $transform: Transform<u16> = Box::new(Chamfer::new(sources, Some(metric.moves())));
            $answer
        } else {
            let $transform: Transform<u32> = match barriers {
                Some(barriers) => Box::new(Geodesic::new(sources, barriers, metric.moves())),
                None => Box::new(Chamfer::new(sources, Some(metric.moves()))),
            };
            $answer
        }
    }};
}

type Transform<'a, D> = Box<dyn DistanceTransform<D> + 'a>;
/// With every cell's joining day, if that was wanted.
pub(super) type Solved<'a> = (Outline, Option<Box<dyn JoiningDays + 'a>>);

impl<'a> MapView<'a> {
    pub(crate) fn day(self) -> Option<Day> {
        match self.points.len() {
            2 => few::day(self).unwrap_or_else(|_| self.by_basins(Wanted::default()).0.day),
            _ => self.outline(Wanted::default()).0.day,
        }
    }

    pub(crate) fn solve(self) -> Connection {
        self.outline(Wanted { route: true, days: false }).0.into_connection()
    }

    pub(super) fn outline(self, mut wanted: Wanted) -> Solved<'a> {
        wanted.route &= self.points.len() == 2;
        // Every cell's day needs the basins, and then their merges cost little.
        match (!wanted.days).then(|| few::joins(self, wanted.route)) {
            Some(Ok((joins, open))) => {
                let open = wanted.route.then(|| open.as_ref().unwrap_or(self.sources));
                (self.with_route(joins, open), None)
            }
            _ => self.by_basins(wanted),
        }
    }

    pub(super) fn opening_days(self, step: usize) -> Days {
        let cells = self.sources.rows().div_ceil(step) * self.sources.cols().div_ceil(step);
        with_transform!(self, transform => sample(&transform, step, cells))
    }

    /// Whole opening days, on a map without barriers.
    pub(crate) fn distances(self) -> Vec<u32> {
        let transform: &dyn DistanceTransform<u32> =
            &Chamfer::new(self.sources, Some(self.metric.moves()));
        let gather = |part: &mut Vec<u32>, _, is_own, days: &[u32]| {
            memory::reserve(part, days.len());
            part.extend(days.iter().filter(|_| is_own));
        };
        transform.fold(memory::with_capacity(self.sources.size().cells()), gather, Vec::append)
    }

    fn by_basins(self, wanted: Wanted) -> Solved<'a> {
        with_transform!(self, transform => {
            let mut basins = Basins::of(&*transform, self.metric.moves());
            let joins = basins.joins(self.points);
            let routed = joins.first().filter(|_| wanted.route);
            let open = routed.map(|join| open_at(&transform, &basins, join));
            let outline = self.with_route(joins, open.as_ref());
            let joins = wanted.days.then(|| basins.joining_days(self.points[0]));
            (outline, joins.map(|joins| Box::new(Joining { transform, basins, joins }) as _))
        })
    }

    /// Two points that join get a route, if the cells that are `open` at that moment are given.
    fn with_route(self, joins: Vec<Join>, open: Option<&BitGrid>) -> Outline {
        let route = open.zip(joins.first()).map(|(open, join)| {
            let stops = [Some(self.points[0]), join.bottleneck, Some(self.points[1])];
            route::through(open, &Vec::from_iter(stops.into_iter().flatten()), self.metric.moves())
        });
        Outline::new(self.points.len(), joins, route.unwrap_or_default())
    }
}

/// The cells that are open once the bottleneck of a `join` is.
fn open_at<D: RawDay>(transform: &Transform<D>, of: &Basins<D>, join: &Join) -> BitGrid {
    let pass = of.passes.iter().find(|pass| pass.day.to_day() == join.day);
    let (size, day) = (of.valleys.size, pass.map_or(D::default(), |pass| pass.day));
    let last = join.bottleneck.map_or(size.cells() - 1, |cell| size.index(cell));
    let gather = |words: &mut Vec<u64>, row: usize, is_own, days: &[D]| {
        if is_own {
            let mut cells = BitGrid::empty(Size { rows: 1, ..size });
            let opened = (last + 1).saturating_sub(row * size.cols).min(size.cols);
            cells.set_span(Pos::new(0, 0), &days[..opened], |it| it <= day);
            cells.set_span(Pos::new(0, opened), &days[opened..], |it| it < day);
            memory::reserve(words, cells.stride());
            words.extend(cells.words());
        }
    };
    let whole = memory::with_capacity(size.rows * size.cols.div_ceil(64));
    BitGrid::from_words(size, transform.fold(whole, gather, Vec::append))
}

fn sample<D: RawDay>(transform: &Transform<D>, step: usize, cells: usize) -> Days {
    let gather = |part: &mut Vec<D>, row: usize, is_own, days: &[D]| {
        if is_own && row.is_multiple_of(step) {
            memory::reserve(part, days.len().div_ceil(step));
            part.extend(days.iter().step_by(step));
        }
    };
    transform.fold(D::no_days(cells), gather, D::move_to)
}

//! Which kernel answers which question.

use fearless_simd::dispatch;

use super::basins::Basins;
use super::day::Level;
use super::field::{Detour, Direct, Euclidean, Field};
use super::merges::{Flooded, flood};
use super::{Connection, Day, Days, Metric, doubling, route};
use crate::wave::level;
use crate::{BitGrid, Pos};

/// A valid map, borrowed, so that a lake can ask without a copy.
#[derive(Clone, Copy)]
pub(crate) struct Question<'a> {
    pub(crate) sources: &'a BitGrid,
    pub(crate) barriers: Option<&'a BitGrid>,
    pub(crate) points: &'a [Pos],
    pub(crate) metric: Metric,
}

/// Evaluates the expression with the field that suits the question, whatever its type of level.
macro_rules! with_field {
    ($question:ident, $field:ident => $answer:expr) => {{
        let Question { sources, barriers, metric, .. } = $question;
        if metric == Metric::Euclidean {
            let $field: &dyn Field<u64> = &Euclidean::new(sources);
            $answer
        } else {
            let $field: &dyn Field<u32> = match barriers {
                Some(barriers) => &Detour::new(sources, barriers, metric.moves()),
                None => &Direct::new(sources, Some(metric.moves())),
            };
            $answer
        }
    }};
}

impl Question<'_> {
    pub(crate) fn day(self) -> Option<Day> {
        match (self.points, self.barriers, self.metric) {
            (&[a, b], None, Metric::Manhattan | Metric::Chebyshev) => {
                Some(doubling::joining_day(self.sources, [a, b], self.metric.moves()).into())
            }
            _ => with_field!(self, field => self.flood(field).connection.day),
        }
    }

    pub(crate) fn solve(self) -> Connection {
        with_field!(self, field => self.with_route(field, self.flood(field)))
    }

    pub(super) fn joining_days(self) -> Days {
        with_field!(self, field => joining_days(field, &self.flood(field)))
    }

    pub(super) fn opening_days(self, step: usize) -> Days {
        let cells = self.sources.rows().div_ceil(step) * self.sources.cols().div_ceil(step);
        with_field!(self, field => sample(field, step, cells))
    }

    /// Whole opening days, on a map without barriers.
    pub(crate) fn distances(self) -> Vec<u32> {
        let mut days = Vec::with_capacity(self.sources.size().cells());
        Direct::new(self.sources, Some(self.metric.moves())).rows(&mut |_, row| days.extend(row));
        days
    }

    fn flood<L: Level>(self, field: &dyn Field<L>) -> Flooded<L> {
        flood(Basins::of(field, self.sources.size(), self.metric.moves()), self.points)
    }

    fn with_route<L: Level>(self, field: &dyn Field<L>, flooded: Flooded<L>) -> Connection {
        let Flooded { mut connection, valleys, joins } = flooded;
        let (&[start, goal], Some(_)) = (self.points, connection.day) else { return connection };
        let join = |at: Pos| joins[valleys.at(at) as usize];
        let day = join(goal);
        let [mut open, mut open_before] = [(); 2].map(|()| BitGrid::empty(valleys.size));
        field.rows(&mut |row, levels| {
            open.set_span(Pos::new(row, 0), levels, |level| level <= day);
            open_before.set_span(Pos::new(row, 0), levels, |level| level < day);
        });
        let route = route::shortest(open, [start, goal], self.metric.moves());
        // These two cells' basins were apart the day before, so at least one of them was closed.
        let last_at_home = route.iter().rposition(|&at| join(at) < day);
        connection.bottleneck =
            last_at_home.map(|step| route[step + usize::from(open_before.get(route[step]))]);
        connection.merges[0].bottleneck = connection.bottleneck;
        connection.route = route;
        connection
    }
}

/// A cell joins the first point when it is open and its basin has joined.
fn joining_days<L: Level>(field: &dyn Field<L>, flooded: &Flooded<L>) -> Days {
    let Flooded { valleys, joins, .. } = flooded;
    let (mut days, mut joined) =
        (L::no_days(valleys.size.cells()), vec![L::NEVER; valleys.size.cols]);
    field.rows(&mut |row, levels| {
        dispatch!(level(), _ => {
            for (valley, cols) in valleys.in_row(row) {
                let join = joins[valley as usize];
                for (joined, level) in joined[cols.clone()].iter_mut().zip(&levels[cols]) {
                    *joined = join.max(*level);
                }
            }
            L::append(&joined, &mut days);
        });
    });
    days
}

fn sample<L: Level>(field: &dyn Field<L>, step: usize, cells: usize) -> Days {
    let (mut days, mut sampled) = (L::no_days(cells), Vec::new());
    field.rows(&mut |row, levels| {
        if row % step == 0 {
            sampled.clear();
            sampled.extend(levels.iter().step_by(step));
            L::append(&sampled, &mut days);
        }
    });
    days
}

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
        match self.ends_for_doubling() {
            Some(ends) => {
                Some(doubling::joining_day(self.sources, ends, self.metric.moves()).into())
            }
            None => with_field!(self, field => self.flood(field).connection.day),
        }
    }

    pub(crate) fn solve(self) -> Connection {
        let Some(ends) = self.ends_for_doubling() else {
            return with_field!(self, field => self.solve_on(field));
        };
        let moves = self.metric.moves();
        let day = doubling::joining_day(self.sources, ends, moves);
        let open_on = |day| doubling::open_on(day, self.sources, moves);
        let route = route::shortest(open_on(day), ends, moves);
        let before = day.checked_sub(1).map(open_on);
        let bottleneck = before.and_then(|before| route::bottleneck(before, &route, moves));
        Connection::of_two(day.into(), route, bottleneck)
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

    /// Doubling can't go round barriers or give straight-line distances, and takes two points.
    fn ends_for_doubling(self) -> Option<[Pos; 2]> {
        let suits = self.barriers.is_none() && self.metric != Metric::Euclidean;
        self.points.try_into().ok().filter(|_| suits)
    }

    fn solve_on<L: Level>(self, field: &dyn Field<L>) -> Connection {
        let Flooded { connection, valleys, joins } = self.flood(field);
        let (&[start, goal], Some(day)) = (self.points, connection.day) else { return connection };
        let (level, moves) = (joins[valleys.at(goal) as usize], self.metric.moves());
        let [mut open, mut before] = [(); 2].map(|()| BitGrid::empty(valleys.size));
        field.rows(&mut |row, levels| {
            open.set_span(Pos::new(row, 0), levels, |opens| opens <= level);
            before.set_span(Pos::new(row, 0), levels, |opens| opens < level);
        });
        let route = route::shortest(open, [start, goal], moves);
        let bottleneck = route::bottleneck(before, &route, moves);
        Connection::of_two(day, route, bottleneck)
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

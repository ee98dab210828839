//! Which kernel answers which question.

use fearless_simd::dispatch;

use super::basins::Basins;
use super::day::RawDay;
use super::distance::{Chamfer, DistanceTransform, Euclidean, Geodesic, Steps};
use super::outline::{Join, JoiningDays, Outline};
use super::{Connection, Day, Days, MapView, Metric, doubling, head_start, route};
use crate::grid::Size;
use crate::{BitGrid, Pos, memory, wave};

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

impl<'a> MapView<'a> {
    pub(crate) fn day(self) -> Option<Day> {
        match doubling::search(self) {
            Some(meeting) => meeting.map(|it| it.day),
            None => Outline::of_joins(self.points.len(), self.joins()).day,
        }
    }

    pub(crate) fn solve(self) -> Connection {
        self.outline().into_connection()
    }

    pub(super) fn outline(self) -> Outline {
        match self.points.len() {
            2 => self.outline_with_days().0,
            points => Outline::of_joins(points, self.joins()),
        }
    }

    pub(super) fn outline_with_days(self) -> (Outline, JoiningDays<'a>) {
        let outline = match doubling::search(self) {
            Some(None) => Outline::of_joins(2, Vec::new()),
            Some(Some(meeting)) => {
                let meeting = meeting.upright();
                self.proof(meeting.day, meeting.next_day(self), meeting.before.as_deref())
            }
            None => return with_transform!(self, transform => self.solve_on(transform)),
        };
        (outline, Box::new(move || self.joining_days()))
    }

    fn joins(self) -> Vec<Join> {
        self.joins_after_head_start().unwrap_or_else(|| self.joins_from_day_0())
    }

    pub(super) fn joins_after_head_start(self) -> Option<Vec<Join>> {
        let (skipped, sources) = &head_start::find(self)?;
        let mut joins = MapView { sources, ..self }.joins_from_day_0();
        for join in joins.iter_mut().filter(|it| it.bottleneck.is_some()) {
            join.day = (join.day.whole()? + skipped).into();
        }
        Some(joins)
    }

    pub(super) fn joins_from_day_0(self) -> Vec<Join> {
        with_transform!(self, transform => {
            Basins::of(&*transform, self.metric.moves()).joins(self.points)
        })
    }

    pub(super) fn joining_days(self) -> Days {
        with_transform!(self, transform => {
            let basins = Basins::of(&*transform, self.metric.moves());
            joining_days(&*transform, &basins, self.points[0])
        })
    }

    pub(super) fn opening_days(self, step: usize) -> Days {
        let cells = self.sources.rows().div_ceil(step) * self.sources.cols().div_ceil(step);
        with_transform!(self, transform => sample(&*transform, step, cells))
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

    fn solve_on<D: RawDay>(self, transform: Transform<'a, D>) -> (Outline, JoiningDays<'a>) {
        let mut basins = Basins::of(&*transform, self.metric.moves());
        let mut outline = Outline::of_joins(self.points.len(), basins.joins(self.points));
        if let (2, Some(day)) = (self.points.len(), outline.day) {
            let [open, before] = open_cells(&*transform, day);
            outline = self.proof(day, open, (day > Day::default()).then_some(&before));
        }
        let home = self.points[0];
        (outline, Box::new(move || joining_days(&*transform, &basins, home)))
    }

    /// The outline for two points, from the cells that are open on their day and the day before.
    fn proof(self, day: Day, open: BitGrid, before: Option<&BitGrid>) -> Outline {
        let moves = self.metric.moves();
        let route = route::shortest(open, [self.points[0], self.points[1]], moves);
        let bottleneck = before.and_then(|before| route::bottleneck(before, &route, moves));
        Outline::of_two(day, route, bottleneck)
    }
}

/// The cells that are open on `day`, and those that were before it.
fn open_cells<D: RawDay>(transform: &dyn DistanceTransform<D>, day: Day) -> [BitGrid; 2] {
    let (size, day) = (transform.bands().size, D::from_day(day));
    let gather = |part: &mut [Vec<u64>; 2], _, is_own, days: &[D]| {
        if is_own {
            let mut row = BitGrid::empty(Size { rows: 1, ..size });
            for (words, is_included) in part.iter_mut().zip([true, false]) {
                row.set_span(Pos::new(0, 0), days, |it| (it < day) | (is_included & (it == day)));
                memory::reserve(words, row.stride());
                words.extend(row.words());
            }
        }
    };
    let whole = [(); 2].map(|()| memory::with_capacity(size.rows * size.cols.div_ceil(64)));
    let add = |whole: &mut [Vec<u64>; 2], part: &mut [Vec<u64>; 2]| {
        whole.iter_mut().zip(part).for_each(|(whole, part)| whole.append(part));
    };
    transform.fold(whole, gather, add).map(|words| BitGrid::from_words(size, words))
}

/// A cell joins the first point when it is open and its basin has joined.
fn joining_days<D: RawDay>(
    transform: &dyn DistanceTransform<D>,
    basins: &Basins<D>,
    home: Pos,
) -> Days {
    let (joins, Basins { valleys, basin_of_valley, .. }) = (basins.joining_days(home), basins);
    let gather = |part: &mut Vec<D>, row, is_own: bool, days: &[D]| {
        if !is_own {
            return;
        }
        memory::reserve(part, days.len());
        part.extend(days);
        let first = part.len() - days.len();
        let joined = &mut part[first..];
        let join_of = |valley: u32| joins[basin_of_valley[valley as usize] as usize];
        dispatch!(wave::level(), _ => {
            // Neighbours mostly join on one day, and long stretches suit the vectors.
            let (mut start, mut join) = (0, D::default());
            for (valley, first) in valleys.in_row(row) {
                if join_of(valley) != join {
                    joined[start..first].iter_mut().for_each(|day| *day = join.max(*day));
                    (start, join) = (first, join_of(valley));
                }
            }
            joined[start..].iter_mut().for_each(|day| *day = join.max(*day));
        });
    };
    transform.fold(D::no_days(valleys.size.cells()), gather, move_days)
}

fn sample<D: RawDay>(transform: &dyn DistanceTransform<D>, step: usize, cells: usize) -> Days {
    let gather = |part: &mut Vec<D>, row: usize, is_own, days: &[D]| {
        if is_own && row.is_multiple_of(step) {
            memory::reserve(part, days.len().div_ceil(step));
            part.extend(days.iter().step_by(step));
        }
    };
    transform.fold(D::no_days(cells), gather, move_days)
}

fn move_days<D: RawDay>(whole: &mut Days, part: &mut Vec<D>) {
    dispatch!(wave::level(), _ => D::append(part, whole));
    part.clear();
}

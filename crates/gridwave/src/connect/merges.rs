//! *Kruskal's algorithm*: open the passes between basins in order of day, and note what they join.
//!
//! A pass that links two sets of basins for the first time is an edge of a minimum spanning forest.
//! If both sets hold points, it is a *merge*, and its cell is the bottleneck.
//!
//! ```text
//! map             A X X X . X B X X X X X C
//! opening days    0 1 2 1 0 1 0 1 2 3 2 1 0
//! basins          p p p q q q r r r r s s s
//! passes              2     1       3
//! joining days    0 1 2 2 2 2 2 2 2 3 3 3 3
//! ```
//!
//! On day 1, `q` joins `r`, which merges no points. A and B merge on day 2, and C joins them on
//! day 3. No earlier day would do, since a route can leave a basin only through a pass. A cell
//! joins the first point on the later of two days: its own opening day, and its basin's joining
//! day.

use super::basins::Basins;
use super::day::RawDay;
use super::outline::Join;
use super::valleys::Pass;
use crate::Pos;
use crate::grid::DisjointSets;
use crate::memory;

const NO_POINT: u32 = u32::MAX;

/// Groups that meet in one cell all join the one with the lowest point, in the order of theirs. The
/// order of the cell's passes would depend on how the map was cut into basins.
fn order_by_points(joins: &mut [Join]) {
    joins.sort_unstable_by_key(|join| join.firsts[1]);
    let lowest = joins[0].firsts[0];
    joins.iter_mut().for_each(|join| join.firsts[0] = lowest);
}

impl<D: RawDay> Basins<D> {
    fn basin_at(&self, pos: Pos) -> u32 {
        self.basin_of_valley[self.valleys.at(pos) as usize]
    }

    /// The merges of the points.
    ///
    /// The order within a day only decides the bottlenecks. So a first run finds the few days that
    /// have a merge. The second takes all their passes in reading order, and of any other day only
    /// those that were of use.
    pub(super) fn joins(&mut self, points: &[Pos]) -> Vec<Join> {
        let mut forest = memory::with_capacity(self.count);
        let mut joins = self.joins_by(&self.passes, points, |pass| forest.push(*pass));
        joins.dedup_by_key(|join| join.day);
        let (mut chosen, mut forest) = (Vec::new(), &forest[..]);
        for Join { day, .. } in joins {
            let on_the_day = |passes: &[Pass<D>]| {
                passes.partition_point(|it| it.day.to_day() < day)
                    ..passes.partition_point(|it| it.day.to_day() <= day)
            };
            let (used, all) = (on_the_day(forest), on_the_day(&self.passes));
            self.passes[all.clone()].sort_unstable();
            memory::reserve(&mut chosen, used.start + all.len());
            chosen.extend(forest[..used.start].iter().chain(&self.passes[all]));
            forest = &forest[used.end..];
        }
        let mut joins = self.joins_by(&chosen, points, |_| {});
        joins
            .chunk_by_mut(|a, b| a.bottleneck.is_some() && a.bottleneck == b.bottleneck)
            .for_each(order_by_points);
        joins
    }

    /// `on_use` is told of each pass that links two sets of basins.
    fn joins_by(
        &self,
        passes: &[Pass<D>],
        points: &[Pos],
        mut on_use: impl FnMut(&Pass<D>),
    ) -> Vec<Join> {
        let mut joins = memory::with_capacity(points.len());
        // For each root, the first of the points in its set.
        let mut firsts = memory::filled(NO_POINT, self.count);
        let mut add = |firsts: &mut [u32], root: u32, point: u32, pass: Option<&Pass<D>>| {
            let known = firsts[root as usize];
            firsts[root as usize] = known.min(point);
            if known.max(point) != NO_POINT {
                joins.push(Join {
                    day: pass.map(|it| it.day.to_day()).unwrap_or_default(),
                    firsts: [known.min(point) as usize, known.max(point) as usize],
                    bottleneck: pass.map(|it| self.valleys.size.pos(it.cell as usize)),
                });
            }
            joins.len() + 1 == points.len()
        };
        let mut are_all_joined = false;
        for (index, &point) in (0..).zip(points) {
            are_all_joined = add(&mut firsts, self.basin_at(point), index, None);
        }
        let (mut sets, mut passes) = (DisjointSets::new(self.count), passes.iter());
        while !are_all_joined && let Some(pass) = passes.next() {
            let [a, b] = pass.sides.map(|valley| sets.root(self.basin_of_valley[valley as usize]));
            if a != b {
                sets.join_roots([a.min(b), a.max(b)]);
                on_use(pass);
                let point = firsts[a.max(b) as usize];
                are_all_joined = add(&mut firsts, a.min(b), point, Some(pass));
            }
        }
        joins
    }

    /// For each basin, the day on which it joins that of `home`.
    pub(super) fn joining_days(&self, home: Pos) -> Vec<D> {
        // A basin's day is that of its leader: the root that took over from it, which is always a
        // lower number. The only roots with a day of their own are those that met the home's.
        let mut sets = DisjointSets::new(self.count);
        let mut leaders = memory::with_capacity(self.count);
        leaders.extend(0..self.count as u32);
        let (mut days, mut home) = (memory::filled(D::NEVER, self.count), self.basin_at(home));
        days[home as usize] = D::default();
        for pass in &self.passes {
            let [a, b] = pass.sides.map(|valley| sets.root(self.basin_of_valley[valley as usize]));
            if a == b {
                continue;
            }
            sets.join_roots([a.min(b), a.max(b)]);
            if a == home || b == home {
                days[(a ^ b ^ home) as usize] = pass.day;
                home = a.min(b);
            } else {
                leaders[a.max(b) as usize] = a.min(b);
            }
        }
        for basin in 0..days.len() {
            days[basin] = days[leaders[basin] as usize];
        }
        days
    }
}

//! *Kruskal's algorithm*: open the passes in order, and note what they join.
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
use super::day::{Day, RawDay};
use super::outline::Join;
use crate::grid::DisjointSets;
use crate::{Pos, memory};

const NO_POINT: u32 = u32::MAX;

/// Sets of basins or of patches, and the merges of the points in them.
pub(super) struct Merges {
    sets: DisjointSets,
    /// For each root, the first of the points in its set.
    firsts: Vec<u32>,
    groups: usize,
    joins: Vec<Join>,
}

impl Merges {
    /// Each of the `points` comes with a member of its set.
    pub(super) fn new(sets: DisjointSets, points: impl Iterator<Item = (usize, u32)>) -> Self {
        let firsts = memory::filled(NO_POINT, sets.members());
        let mut merges = Self { sets, firsts, groups: 0, joins: Vec::new() };
        for (point, member) in points {
            merges.groups += 1;
            let root = merges.sets.root(member);
            merges.add(root, point as u32, Day::default(), None);
        }
        merges
    }

    /// Opens a pass. They must come in order of day, and then in reading order.
    pub(super) fn open(&mut self, day: Day, cell: Pos, sides: [u32; 2]) {
        let [a, b] = sides.map(|side| self.sets.root(side));
        if a != b {
            self.sets.join_roots([a.min(b), a.max(b)]);
            self.add(a.min(b), self.firsts[a.max(b) as usize], day, Some(cell));
        }
    }

    pub(super) fn are_done(&self) -> bool {
        self.joins.len() + 1 == self.groups
    }

    /// Groups that meet in one cell all join the one with the lowest point, in the order of theirs.
    pub(super) fn into_joins(mut self) -> Vec<Join> {
        let share_a_cell =
            |a: &Join, b: &Join| a.bottleneck.is_some() && a.bottleneck == b.bottleneck;
        for joins in self.joins.chunk_by_mut(share_a_cell) {
            joins.sort_unstable_by_key(|join| join.firsts[1]);
            let lowest = joins[0].firsts[0];
            joins.iter_mut().for_each(|join| join.firsts[0] = lowest);
        }
        self.joins
    }

    fn add(&mut self, root: u32, point: u32, day: Day, bottleneck: Option<Pos>) {
        let known = self.firsts[root as usize];
        self.firsts[root as usize] = known.min(point);
        if known.max(point) != NO_POINT {
            let firsts = [known.min(point) as usize, known.max(point) as usize];
            memory::push(&mut self.joins, Join { day, firsts, bottleneck });
        }
    }
}

impl<D: RawDay> Basins<D> {
    fn basin_at(&self, pos: Pos) -> u32 {
        self.basin_of_valley[self.valleys.at(pos) as usize]
    }

    /// The merges of the points.
    pub(super) fn joins(&mut self, points: &[Pos]) -> Vec<Join> {
        let basins = points.iter().map(|&point| self.basin_at(point));
        let mut sets = DisjointSets::new(self.count);
        let at_once = self.passes.partition_point(|pass| pass.day == D::default());
        self.passes[..at_once].iter().for_each(|it| _ = sets.join(it.sides[0], it.sides[1]));
        let mut merges = Merges::new(sets, basins.enumerate());
        let mut days = self.passes[at_once..].chunk_by_mut(|a, b| a.day == b.day);
        while !merges.are_done()
            && let Some(passes) = days.next()
        {
            passes.sort_unstable_by_key(|pass| pass.cell);
            for pass in passes {
                let cell = self.valleys.size.pos(pass.cell as usize);
                merges.open(pass.day.to_day(), cell, pass.sides);
            }
        }
        merges.into_joins()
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
            let [a, b] = pass.sides.map(|basin| sets.root(basin));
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

//! The answer in full, as the library gives it.

use super::Day;
use crate::{Pos, memory};

/// Two groups of points become one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merge {
    /// The first day on which open cells link the groups.
    pub day: Day,
    /// The groups, as sorted indices of the points. The one with the least index is first.
    pub groups: [Vec<usize>; 2],
    /// The cell whose opening links the groups, if the cells of that day open one by one in
    /// reading order; `None` on day 0.
    pub bottleneck: Option<Pos>,
}

/// When and where the points of a map join.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Connection {
    /// The first day on which all the points are joined; `None` for never.
    pub day: Option<Day>,
    /// In order of day. Those of day 0 are in the order of the points, and others of one day in
    /// the reading order of their bottlenecks.
    pub merges: Vec<Merge>,
    /// For two points that join, a shortest route from the first to the second at the moment when
    /// their bottleneck opens, so it passes through that. Otherwise empty.
    pub route: Vec<Pos>,
    /// For two points, the [`Merge::bottleneck`] of their merge. Otherwise `None`.
    pub bottleneck: Option<Pos>,
    pub(super) points: usize,
}

impl Connection {
    /// The joining day of every pair of points; `None` for never.
    pub fn pairs(&self) -> Vec<Vec<Option<Day>>> {
        let mut pairs = Vec::from_iter((0..self.points).map(|_| memory::filled(None, self.points)));
        for (point, row) in pairs.iter_mut().enumerate() {
            row[point] = Some(Day::default());
        }
        for Merge { day, groups: [these, those], .. } in &self.merges {
            for (&this, &that) in
                these.iter().flat_map(|this| those.iter().map(move |that| (this, that)))
            {
                (pairs[this][that], pairs[that][this]) = (Some(*day), Some(*day));
            }
        }
        pairs
    }
}

//! The questions that a lake answers.

use std::collections::VecDeque;

use super::{Lake, two_queue, union_find};
use crate::Pos;
use crate::error::named;
use crate::grid::Moves;

/// How to find the day. All give the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Melts hundreds of cells an instruction, and many days a round.
    #[default]
    Fast,
    /// One queue melts the ice, and one moves a swan.
    TwoQueue,
    /// Labels the ponds, and merges them as they touch.
    UnionFind,
}

named!(Method, "lake method", { Fast => "fast", TwoQueue => "two-queue", UnionFind => "union-find" });

/// The day on which the swans meet, with its proof.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meeting {
    /// The first day on which water links the swans.
    pub day: u32,
    /// Neighbouring cells from the first swan to the second, all open on that day.
    pub route: Vec<Pos>,
    /// A cell of the route that melts on that very day; `None` on day 0.
    pub bottleneck: Option<Pos>,
}

impl Lake {
    /// The first day on which the swans can meet; 0 if they already can.
    pub fn meeting_day(&self) -> u32 {
        self.meeting_day_by(Method::Fast)
    }

    /// [`Self::meeting_day`], found by `method`.
    pub fn meeting_day_by(&self, method: Method) -> u32 {
        match method {
            Method::Fast | Method::TwoQueue => two_queue::meeting_day(self),
            Method::UnionFind => union_find::meeting_day(self),
        }
    }

    /// The day with a route that proves it.
    pub fn solve(&self) -> Meeting {
        self.solve_by(Method::Fast)
    }

    /// [`Self::solve`], with the day found by `method`.
    pub fn solve_by(&self, method: Method) -> Meeting {
        let (day, days, size) =
            (self.meeting_day_by(method), self.opening_days(), self.water().size());
        let [swan, mate] = self.swans();
        let mut towards = vec![None; size.cells()];
        let mut queue = VecDeque::from([mate]);
        while let Some(here) = queue.pop_front() {
            for next in size.neighbours(here, Moves::Four).filter(|&next| next != mate) {
                if days[size.index(next)] <= day && towards[size.index(next)].is_none() {
                    towards[size.index(next)] = Some(here);
                    queue.push_back(next);
                }
            }
        }
        let route: Vec<Pos> =
            std::iter::successors(Some(swan), |&at| towards[size.index(at)]).collect();
        let bottleneck = route.iter().copied().find(|&at| day > 0 && days[size.index(at)] == day);
        Meeting { day, route, bottleneck }
    }

    /// The day on which each cell is first water, in reading order.
    pub fn opening_days(&self) -> Vec<u32> {
        let size = self.water().size();
        let mut days = vec![u32::MAX; size.cells()];
        let mut queue: VecDeque<Pos> = self.water().iter().collect();
        queue.iter().for_each(|&at| days[size.index(at)] = 0);
        while let Some(here) = queue.pop_front() {
            for next in size.neighbours(here, Moves::Four) {
                if days[size.index(next)] == u32::MAX {
                    days[size.index(next)] = days[size.index(here)] + 1;
                    queue.push_back(next);
                }
            }
        }
        days
    }
}

//! Breadth-first search from many sources at once, written to be read.
//!
//! The *front* is the cells that were reached on the last step. Each step, the front's neighbours
//! that are still unreached become the next front. So every cell is handled once.
//!
//! ```text
//! S . . #      0 1 2 #
//! . # . .  ->  1 # 2 1
//! . # . S      2 # 1 0
//! ```
//!
//! With no bugs, this is the right solver. With some, it is wrong in the ways in which learners'
//! programs are, and the judge compares a program with it.

use gridwave_judge::{Input, Mistake};
use gridwave_render::NEVER;

use super::moves::{Moves, Walk};
use super::space::{Space, Stacking};

/// One exact way in which a solver can be wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bug<Own> {
    /// Eight neighbours for four.
    Diagonal,
    /// Each step scans the grid in reading order, and a cell that it has just changed spreads too.
    InPlace,
    FirstSourceOnly,
    LastSourceOnly,
    /// The goal is tested only after a step.
    LateCheck,
    /// The cells that are reached are not queued.
    OneStepOnly,
    /// What spreads from cells of this token moves so; without a token, everything does.
    Moves(Moves, Option<u8>),
    /// The layers of a box are linked so.
    Layers(Stacking),
    /// One of the problem's own.
    Own(Own),
}

impl<Own: 'static> Bug<Own> {
    /// The general bugs that mean nothing to a solver that is not one long spread.
    pub const OF_A_SPREAD: &[Self] = &[
        Self::InPlace,
        Self::FirstSourceOnly,
        Self::LastSourceOnly,
        Self::LateCheck,
        Self::OneStepOnly,
    ];
}

/// A bug, and the mistake that it is named as.
pub type Named<Own> = (Bug<Own>, &'static Mistake);

/// Spreads things across an input, with these bugs.
pub struct Engine<'a, Own>(pub &'a [Bug<Own>]);

impl<Own: PartialEq> Engine<'_, Own> {
    /// The engine that is right.
    pub const SOUND: Self = Self(&[]);

    pub fn has(&self, bug: Own) -> bool {
        self.0.contains(&Bug::Own(bug))
    }

    /// How things move with these bugs, for a search that is more than a spread.
    pub fn walk(&self, input: &Input) -> Walk {
        let usual = match self.0.contains(&Bug::Diagonal) {
            true => Moves::eight(),
            false => Moves::RIGHT,
        };
        self.wrong_moves(None).unwrap_or(usual).on(input.size())
    }

    /// The same, but across corners too if it has the own bug `cuts_corners`.
    pub fn walk_unless(&self, cuts_corners: Own, input: &Input) -> Walk {
        if self.has(cuts_corners) { Moves::eight().on(input.size()) } else { self.walk(input) }
    }

    /// Of what spreads from cells of the token `mover`.
    fn wrong_moves(&self, mover: Option<u8>) -> Option<Moves> {
        self.0.iter().find_map(|bug| match *bug {
            Bug::Moves(moves, token) if token.is_none() || token == mover => Some(moves),
            _ => None,
        })
    }

    /// Spreads from `sources`, which are reached at time 0, to each cell that it `can_enter` at the
    /// time when it first comes. Takes O(cells) time.
    pub fn spread(
        &self,
        input: &Input,
        sources: impl IntoIterator<Item = usize>,
        can_enter: impl Fn(usize, u32) -> bool,
    ) -> Arrivals {
        let [is_diagonal, is_in_place, checks_late] =
            [Bug::Diagonal, Bug::InPlace, Bug::LateCheck].map(|it| self.0.contains(&it));
        let mut front: Vec<usize> = sources.into_iter().collect();
        if self.0.contains(&Bug::LastSourceOnly) {
            front.drain(..front.len().saturating_sub(1));
        } else if self.0.contains(&Bug::FirstSourceOnly) {
            front.truncate(1);
        }
        let stacking = self.0.iter().find_map(|bug| match *bug {
            Bug::Layers(stacking) => Some(stacking),
            _ => None,
        });
        let (space, first_check) = (Space::of(input, stacking), u32::from(checks_late));
        if let Some(moves) = self.wrong_moves(front.first().map(|&source| input.cells()[source])) {
            let times = moves.on(input.size()).search_layers(input.layers(), front, can_enter);
            return Arrivals { space, times, first_check };
        }
        let mut times = vec![NEVER; input.cells().len()];
        front.iter().for_each(|&source| times[source] = 0);

        let (mut time, mut next_front) = (0, Vec::new());
        while !front.is_empty() {
            time += 1;
            let mut done = 0;
            while let Some(&from) = front.get(done) {
                done += 1;
                space.around(from, is_diagonal, |to| {
                    if times[to] == NEVER && can_enter(to, time) {
                        times[to] = time;
                        if is_in_place && to > from { front.push(to) } else { next_front.push(to) }
                    }
                });
                if is_in_place {
                    front[done..].sort_unstable();
                }
            }
            std::mem::swap(&mut front, &mut next_front);
            next_front.clear();
            if self.0.contains(&Bug::OneStepOnly) {
                break;
            }
            if is_in_place {
                front.sort_unstable();
            }
        }
        Arrivals { space, times, first_check }
    }
}

/// When each cell was reached.
pub struct Arrivals {
    space: Space,
    times: Vec<u32>,
    first_check: u32,
}

impl Arrivals {
    /// `None` if the cell is never reached.
    pub fn at(&self, cell: usize) -> Option<u32> {
        Some(self.times[cell]).filter(|&time| time != NEVER)
    }

    /// The time at which nothing more is reached.
    pub fn end(&self) -> u32 {
        self.reached().map(|(time, _)| time).fold(self.first_check, u32::max)
    }

    /// The time and the cell at which a goal is first reached.
    pub fn first(&self, is_goal: impl Fn(usize) -> bool) -> Option<(u32, usize)> {
        self.reached().filter(|&(time, cell)| time >= self.first_check && is_goal(cell)).min()
    }

    /// A shortest route from a source to `goal`, which a sound engine reached: a cell for each time.
    pub fn route(&self, goal: usize) -> Vec<usize> {
        let before = |&cell: &usize| {
            let time = self.times[cell].checked_sub(1)?;
            let mut found = None;
            self.space.around(cell, false, |next| {
                found = found.or((self.times[next] == time).then_some(next))
            });
            found
        };
        let mut route: Vec<usize> = std::iter::successors(Some(goal), before).collect();
        route.reverse();
        route
    }

    fn reached(&self) -> impl Iterator<Item = (u32, usize)> {
        (0..self.times.len()).filter_map(|cell| Some((self.at(cell)?, cell)))
    }
}

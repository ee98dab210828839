//! Are two cells linked? Swim from one towards the other, and round any ice in the way.
//!
//! This is the *bug algorithm* of robot motion planning. The swimmer keeps to a fixed *course*:
//! along the start's row, then along the goal's column. Where ice blocks it, the swimmer follows
//! that shoreline, both ways at once, until it meets the course again farther on.
//!
//! ```text
//!     linked                  apart
//! . . o o o o . .        o o o X . . . .      >  v  the course from A to B
//! A > o X X o > v        A > o X . . . B      o     the shore that is followed
//! . . o o o o . B        o o o X . . . .
//! ```
//!
//! On the right, the two hands meet each other first, and that proves that the cells are apart. The
//! shoreline is a closed curve with all of the start's pond on one side, and the course has just
//! crossed to the other. To end in the same pond, it would have to cross back farther on.
//!
//! This needs no memory, and costs the length of a few shorelines instead of the area of a pond.

use std::hint::select_unpredictable;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use crate::grid::Moves;
use crate::{BitGrid, Pos, parallel};

/// Steps in one swimmer's turn.
const TURN: usize = if cfg!(test) { 8 } else { 128 };
/// After so many turns, it pays to give each swimmer a thread.
const SHORT_WALK: usize = if cfg!(test) { 2 } else { 128 };

/// Whether the open `ends` are linked, or `None` if the `steps` that are left run out first.
pub(super) fn linked(
    open: &BitGrid,
    ends: [Pos; 2],
    moves: Moves,
    steps: &mut usize,
) -> Option<bool> {
    // Either end may be in the small pond, so a swimmer starts from each.
    let mut swimmers = [Swimmer::new(ends[0], ends[1]), Swimmer::new(ends[1], ends[0])];
    let (answer, turns_left) = (OnceLock::new(), AtomicIsize::new((*steps / TURN) as isize));
    let race = |team: &mut [Swimmer], turns: usize| {
        for turn in 0..turns {
            if answer.get().is_some() || turns_left.fetch_sub(1, Relaxed) < 0 {
                return;
            }
            let swimmer = &mut team[turn % team.len()];
            let found = match moves {
                Moves::Four => swimmer.swim::<false>(open),
                Moves::Eight => swimmer.swim::<true>(open),
            };
            found.inspect(|&are_linked| _ = answer.set(are_linked));
        }
    };
    race(&mut swimmers, SHORT_WALK);
    if answer.get().is_none() {
        let threads = parallel::threads_for(8 * open.words().len()).min(2);
        parallel::each(threads, swimmers.chunks_mut(2 / threads), |team| race(team, usize::MAX));
    }
    *steps = turns_left.into_inner().max(0) as usize * TURN;
    answer.into_inner()
}

/// A position or a direction, as rows down and columns right.
type Vector = (isize, isize);

#[inline(always)]
fn add(a: Vector, b: Vector) -> Vector {
    (a.0 + b.0, a.1 + b.1)
}

#[inline(always)]
fn is_open(open: &BitGrid, (row, col): Vector) -> bool {
    open.get(Pos::new(row as usize, col as usize))
}

/// Along the start's row, then along the goal's column.
#[derive(Clone, Copy)]
struct Course {
    start: Vector,
    goal: Vector,
}

impl Course {
    #[inline(always)]
    fn heading(self, at: Vector) -> Vector {
        match self.goal.1 - at.1 {
            0 => ((self.goal.0 - at.0).signum(), 0),
            across => (0, across.signum()),
        }
    }

    /// Goes on from the open cell `at` along its row, as far as one word shows open water.
    #[inline(always)]
    fn glide(self, open: &BitGrid, at: Vector) -> Vector {
        let (word, bit) = (open.row(at.0 as usize)[at.1 as usize / 64], at.1 % 64);
        let rightwards = (word >> bit).trailing_ones() as isize - 1;
        let leftwards = (word << (63 - bit)).leading_ones() as isize - 1;
        (at.0, self.goal.1.clamp(at.1 - leftwards, at.1 + rightwards))
    }

    /// Whether `cell` is on the course, and farther along than `mark`, which is on it.
    #[inline(always)]
    fn is_past(self, cell: Vector, mark: Vector) -> bool {
        let between = |it: isize, a: isize, b: isize| a.min(b) <= it && it <= a.max(b);
        (cell.0 == self.start.0 || cell.1 == self.goal.1)
            && cell != mark
            && between(cell.0, mark.0, self.goal.0)
            && between(cell.1, mark.1, self.goal.1)
    }
}

/// A place on a shoreline: an open cell, and the side of it on which the ice is.
#[derive(Clone, Copy, PartialEq)]
struct Shore {
    cell: Vector,
    ice: Vector,
}

impl Shore {
    /// The next place along the shoreline; `hand` is 1 or -1 for the two directions.
    #[inline(always)]
    fn next<const DIAGONALS: bool>(self, open: &BitGrid, hand: isize) -> Self {
        let forward = (hand * self.ice.1, -hand * self.ice.0);
        let ahead = add(self.cell, forward);
        let corner = add(ahead, self.ice);
        let can_go_ahead = is_open(open, ahead);
        // On a ragged shore a branch would be a guess.
        let choose = |is_first: bool, a: Vector, b: Vector| {
            (select_unpredictable(is_first, a.0, b.0), select_unpredictable(is_first, a.1, b.1))
        };
        let turns = (DIAGONALS | can_go_ahead) & is_open(open, corner);
        Self {
            cell: choose(turns, corner, choose(can_go_ahead, ahead, self.cell)),
            ice: choose(turns, (-forward.0, -forward.1), choose(can_go_ahead, self.ice, forward)),
        }
    }
}

struct Swimmer {
    course: Course,
    /// The farthest cell of the course that is known to be in the start's pond.
    mark: Vector,
    /// While ice blocks the course, its shoreline is followed both ways, as one may be far shorter.
    detour: Option<[Shore; 2]>,
}

impl Swimmer {
    fn new(start: Pos, goal: Pos) -> Self {
        let [start, goal] = [start, goal].map(|pos| (pos.row as isize, pos.col as isize));
        Self { course: Course { start, goal }, mark: start, detour: None }
    }

    /// Takes one turn, and gives the answer if it has found it.
    fn swim<const DIAGONALS: bool>(&mut self, open: &BitGrid) -> Option<bool> {
        let Self { course, mut mark, mut detour } = *self;
        let mut steps = 0;
        'turn: while steps < TURN {
            let [mut left, mut right] = match detour.take() {
                Some(hands) => hands,
                None if mark == course.goal => return Some(true),
                None => {
                    steps += 1;
                    let heading = course.heading(mark);
                    if is_open(open, add(mark, heading)) {
                        mark = course.glide(open, add(mark, heading));
                        continue;
                    }
                    [Shore { cell: mark, ice: heading }; 2]
                }
            };
            while steps < TURN {
                steps += 2;
                left = left.next::<DIAGONALS>(open, 1);
                right = right.next::<DIAGONALS>(open, -1);
                for cell in [left.cell, right.cell] {
                    if course.is_past(cell, mark) {
                        mark = cell;
                        continue 'turn;
                    }
                }
                // A shoreline has an even length, so the hands can't pass each other unseen.
                if left == right {
                    return Some(false);
                }
            }
            detour = Some([left, right]);
        }
        (self.mark, self.detour) = (mark, detour);
        None
    }
}

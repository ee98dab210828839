//! A shortest route through open cells, in two more bits a cell.
//!
//! Neighbours' distances from the goal differ by at most 1, so the distance modulo 3 is enough to
//! tell which of them is nearer.

use crate::grid::Moves;
use crate::{BitGrid, Pos};

/// A shortest route from `start` to `goal`, which `open` must link. Of equally good steps it takes
/// the one that ends nearest to the goal as the crow flies, then the first of [`Moves::steps`].
pub(super) fn shortest(mut open: BitGrid, [start, goal]: [Pos; 2], moves: Moves) -> Vec<Pos> {
    let size = open.size();
    // 0 for a cell that the search has not reached, or else 1 + its distance modulo 3.
    let mut marks = vec![0u8; size.cells().div_ceil(4)];
    let (mut front, mut next, mut mark) = (vec![goal], Vec::new(), 1);
    open.set(goal, false);
    loop {
        for index in front.iter().map(|&at| size.index(at)) {
            marks[index / 4] |= mark << (index % 4 * 2);
        }
        if !open.get(start) || front.is_empty() {
            break;
        }
        for here in front.drain(..) {
            for cell in size.neighbours(here, moves) {
                if open.get(cell) {
                    open.set(cell, false);
                    next.push(cell);
                }
            }
        }
        std::mem::swap(&mut front, &mut next);
        mark = mark % 3 + 1;
    }

    let mark = |at: Pos| marks[size.index(at) / 4] >> (size.index(at) % 4 * 2) & 3;
    let squared = |a: usize, b: usize| (a.abs_diff(b) as u64).pow(2);
    let step = |&here: &Pos| {
        let nearer =
            size.neighbours(here, moves).filter(|&at| mark(at) == (mark(here) + 1) % 3 + 1);
        nearer.min_by_key(|at| squared(at.row, goal.row) + squared(at.col, goal.col))
    };
    std::iter::successors(Some(start), step).collect()
}

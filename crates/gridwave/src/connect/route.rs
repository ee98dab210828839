//! The proof that two points join: a route by way of their bottleneck.
//!
//! The route comes from [`detours`] for four moves, and for eight from a breadth-first search that
//! starts at the goal. The distances of neighbours differ by at most 1, so a distance modulo 3
//! is enough to tell which neighbour is nearer. That takes two bits a cell, with 0 left over for a
//! cell that was not reached.
//!
//! ```text
//! open cells    distances    1 + distance % 3
//!  A . . X       5 4 3 X         3 2 1 0
//!  X X . X       X X 2 X         0 0 3 0        from A, follow 3, 2, 1, 3, 2, 1
//!  X X . B       X X 1 0         0 0 2 1
//! ```

use super::detours;
use super::front::Front;
use crate::grid::Moves;
use crate::{BitGrid, Pos, memory};

/// A shortest route from each of the `stops` to the next, which `open` must link.
pub(super) fn through(open: &BitGrid, stops: &[Pos], moves: Moves) -> Vec<Pos> {
    let mut route = vec![stops[0]];
    for (leg, pair) in stops.windows(2).enumerate() {
        let mut cells = if moves == Moves::Four {
            let found = detours::search(open, [pair[0], pair[1]]);
            let ends =
                if found.target == pair[0] { [pair[0], pair[1]] } else { [pair[1], pair[0]] };
            walk(open, ends, moves, |here, next| found.comes_from(here, next))
        } else {
            // A search that ends at the bottleneck keeps to one side of it.
            let ends = if leg + 2 < stops.len() { [pair[1], pair[0]] } else { [pair[0], pair[1]] };
            walk(open, ends, moves, breadth_first(open, ends))
        };
        if cells[0] != pair[0] {
            cells.reverse();
        }
        memory::reserve(&mut route, cells.len());
        route.extend(&cells[1..]);
    }
    route
}

/// Of the steps that are nearer the goal, takes the one that ends nearest to it as the crow flies.
fn walk(
    open: &BitGrid,
    [start, goal]: [Pos; 2],
    moves: Moves,
    is_nearer: impl Fn(Pos, Pos) -> bool,
) -> Vec<Pos> {
    let size = open.size();
    let squared = |a: usize, b: usize| (a.abs_diff(b) as u64).pow(2);
    let step = |&here: &Pos| {
        let nearer = size.neighbours(here, moves).filter(|&at| here != goal && is_nearer(here, at));
        nearer.min_by_key(|at| squared(at.row, goal.row) + squared(at.col, goal.col))
    };
    let mut route = Vec::new();
    std::iter::successors(Some(start), step).for_each(|at| memory::push(&mut route, at));
    route
}

/// Whether the second of two neighbours is a step nearer to the goal, by eight moves.
fn breadth_first(open: &BitGrid, [start, goal]: [Pos; 2]) -> impl Fn(Pos, Pos) -> bool {
    let size = open.size();
    let mut front = Front::new(open, Moves::Eight, |word| open.words()[word]);
    let mut marks = memory::zeros::<u8>(size.cells().div_ceil(4));
    let mut put = |index: usize, mark: u8| marks[index / 4] |= mark << (index % 4 * 2);
    front.start_at(goal);
    put(size.index(goal), 1);
    let mut mark = 2;
    while front.may_enter(start) && front.advance(|cell| put(cell, mark)) {
        mark = mark % 3 + 1;
    }

    let mark = move |at: Pos| marks[size.index(at) / 4] >> (size.index(at) % 4 * 2) & 3;
    move |here, next| mark(next) == (mark(here) + 1) % 3 + 1
}

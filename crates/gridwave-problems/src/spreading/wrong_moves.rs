//! Every listed way to move wrongly, with the mistake that it is named as.

use gridwave_judge::Mistake;
use gridwave_judge::general::ROWS_AND_COLUMNS_SWAPPED;

use super::mistakes::*;
use super::moves::{DIAGONAL, Met, MoveBug, Moves, STRAIGHT, Step};

const ONE_OR_BOTH: [(bool, bool); 3] = [(true, true), (true, false), (false, true)];

pub fn wrong_moves() -> Vec<(&'static Mistake, Moves)> {
    let mut all = vec![(&MOVES_DIAGONALLY, Moves::eight())];
    all.extend(mistyped_tables().iter().map(|it| (&MISSES_A_DIRECTION, Moves::by(it))));
    let mut add = |mistake, bug| all.push((mistake, Moves::RIGHT.with(bug)));
    for (one, other) in ONE_OR_BOTH {
        add(&WRAPS_ROUND_THE_EDGE, MoveBug::NegativeIndex { rows: one, cols: other });
        add(&WRAPS_ROUND_THE_EDGE, MoveBug::FlatIndex { left: one, right: other });
        add(&ROWS_AND_COLUMNS_SWAPPED, MoveBug::OtherBound { rows: one, cols: other });
        for (first, last) in ONE_OR_BOTH {
            let sides = [one && first, one && last, other && first, other && last];
            for (skips_entry, skips_start) in ONE_OR_BOTH {
                add(
                    &SKIPS_AN_EDGE,
                    MoveBug::SkipsEdge { sides, enters: !skips_entry, starts: !skips_start },
                );
            }
        }
    }
    add(&ROWS_SHARE_A_LIST, MoveBug::SharedRows);
    add(&COORDINATES_SWAPPED, MoveBug::SwapsQueued);
    add(&COORDINATES_SWAPPED, MoveBug::SwapsSources);
    for is_row in [true, false] {
        add(&ONE_COORDINATE_FOR_BOTH, MoveBug::OneCoordinateForBoth { is_row });
    }

    use Met::{Edge, New, Seen, Wall};
    let stops: [&[Met]; 8] = [
        &[Edge],
        &[Wall],
        &[Seen],
        &[New],
        &[Edge, Wall],
        &[Edge, Seen],
        &[Wall, Seen],
        &[Edge, Wall, Seen],
    ];
    for moves in orders() {
        all.push((&STACK_FOR_QUEUE, moves.with(MoveBug::Stack)));
        all.extend(stops.map(|it| (&STOPS_AMONG_NEIGHBOURS, moves.with(MoveBug::StopsAt(it)))));
    }
    all
}

/// Those, and what only a plain search from [`Walk::search_layers`](super::Walk::search_layers)
/// gets wrong.
pub fn wrong_searches() -> Vec<(&'static Mistake, Moves)> {
    let clocks =
        [(&UNEVEN_ROUNDS, MoveBug::UnevenRounds), (&STEP_FOR_EACH_CELL, MoveBug::StepForEachCell)];
    let mistimed = orders().flat_map(|it| clocks.map(|(mistake, bug)| (mistake, it.with(bug))));
    wrong_moves().into_iter().chain(mistimed).collect()
}

/// [`wrong_moves`] for a program with two searches, or two things that move: in both, or in one alone.
pub fn wrong_moves_of_two() -> impl Iterator<Item = (&'static Mistake, [Moves; 2])> {
    wrong_moves().into_iter().flat_map(|(mistake, wrong)| {
        let right = wrong.corrected();
        [[wrong, wrong], [wrong, right], [right, wrong]].map(|moves| (mistake, moves))
    })
}

/// The right steps in each order in which programs list them: by pairs, or round the compass. The
/// order is nothing to a right program, but it shapes the answers of many wrong ones.
pub fn orders() -> impl Iterator<Item = Moves> {
    orders_where(|order| order[0] ^ 1 != order[3])
}

/// The right steps in all 24 orders.
pub fn every_order() -> impl Iterator<Item = Moves> {
    orders_where(|_| true)
}

fn orders_where(is_wanted: fn(&[usize; 4]) -> bool) -> impl Iterator<Item = Moves> {
    let lists = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    let orders = lists.filter(|list| (0..4).all(|way| list.contains(&way)));
    orders.filter(is_wanted).map(|order| Moves::by(&order.map(|way| STRAIGHT[way])))
}

/// What becomes of the table of steps if a loop is too short, or numbers in it are mistyped.
fn mistyped_tables() -> Vec<Vec<Step>> {
    let without =
        |gone: &[Step]| Vec::from_iter(STRAIGHT.into_iter().filter(|it| !gone.contains(it)));
    let mut tables = vec![DIAGONAL.to_vec(), vec![(-1, -1), (1, 1)], vec![(-1, 1), (1, -1)]];
    for (at, step) in STRAIGHT.into_iter().enumerate() {
        tables.push(without(&[step]));
        let bent = DIAGONAL.into_iter().filter(|it| it.0 == step.0 || it.1 == step.1);
        tables.extend(bent.map(|bent| [without(&[step]), vec![bent]].concat()));
        for &other in &STRAIGHT[..at] {
            tables.push(without(&[step, other]));
            // Two numbers of one column have changed places.
            let merged = (step.0 + other.0, step.1 + other.1);
            tables.extend(
                (merged != (0, 0)).then(|| [without(&[step, other]), vec![merged]].concat()),
            );
        }
    }
    tables
}

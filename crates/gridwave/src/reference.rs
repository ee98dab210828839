//! The rules, word for word and as slowly as they like. Tests hold every method against these, so
//! they share no code with any.

use crate::Pos;

pub(crate) type Table<T> = Vec<Vec<T>>;

/// A small size, often thin, and often with a side next to the edge of a word or a vector.
pub(crate) fn awkward_size(rng: &mut fastrand::Rng) -> (usize, usize) {
    let edge = rng.choice([8, 16, 32, 64, 128, 192, 256, 320, 512]).unwrap() + rng.usize(..3) - 1;
    match rng.u8(..8) {
        0 => (1, edge),
        1 => (edge, rng.usize(1..4)),
        2 | 3 => (rng.usize(2..9), edge),
        4 => (rng.usize(1..5), rng.usize(2..5)),
        _ => (rng.usize(1..25), rng.usize(2..25)),
    }
}

pub(crate) fn around(rows: usize, cols: usize, at: Pos, diagonals: bool) -> Vec<Pos> {
    let mut cells = Vec::new();
    for row in at.row.saturating_sub(1)..rows.min(at.row + 2) {
        for col in at.col.saturating_sub(1)..cols.min(at.col + 2) {
            let differences = usize::from(row != at.row) + usize::from(col != at.col);
            if differences == 1 || differences == 2 && diagonals {
                cells.push(Pos { row, col });
            }
        }
    }
    cells
}

pub(crate) fn table<T>(rows: usize, cols: usize, mut cell: impl FnMut(Pos) -> T) -> Table<T> {
    (0..rows).map(|row| (0..cols).map(|col| cell(Pos { row, col })).collect()).collect()
}

/// The open cells that are linked to `start`.
pub(crate) fn flood(
    rows: usize,
    cols: usize,
    start: Pos,
    diagonals: bool,
    is_open: impl Fn(usize, usize) -> bool,
) -> Table<bool> {
    let mut seen = table(rows, cols, |_| false);
    let mut stack = vec![start];
    while let Some(at) = stack.pop() {
        if is_open(at.row, at.col) && !seen[at.row][at.col] {
            seen[at.row][at.col] = true;
            stack.extend(around(rows, cols, at, diagonals));
        }
    }
    seen
}

/// Each day, every cell that touches an open one opens, unless it is a barrier.
pub(crate) fn opening_days(
    sources: &Table<bool>,
    is_barrier: impl Fn(Pos) -> bool,
    diagonals: bool,
) -> Table<Option<u32>> {
    let (rows, cols) = (sources.len(), sources[0].len());
    let mut days = table(rows, cols, |at| sources[at.row][at.col].then_some(0));
    let mut opened: Vec<Pos> = table(rows, cols, |at| at).concat();
    opened.retain(|at| sources[at.row][at.col]);
    for day in 1.. {
        opened = opened.iter().flat_map(|&at| around(rows, cols, at, diagonals)).collect();
        opened.retain(|&at| {
            let opens = days[at.row][at.col].is_none() && !is_barrier(at);
            if opens {
                days[at.row][at.col] = Some(day);
            }
            opens
        });
        if opened.is_empty() {
            break;
        }
    }
    days
}

/// For each cell, the least over all routes from `start` of a route's latest opening day.
pub(crate) fn joining_days(
    opens: &Table<Option<u32>>,
    start: Pos,
    diagonals: bool,
) -> Table<Option<u32>> {
    let (rows, cols) = (opens.len(), opens[0].len());
    let mut joins = table(rows, cols, |_| None);
    let mut waiting = std::collections::BTreeSet::from([(0, start)]);
    while let Some((day, at)) = waiting.pop_first() {
        if joins[at.row][at.col].is_none() {
            joins[at.row][at.col] = Some(day);
            for next in around(rows, cols, at, diagonals) {
                waiting.extend(opens[next.row][next.col].map(|opens| (opens.max(day), next)));
            }
        }
    }
    joins
}

/// Each cell's place in the order of opening: by day, and after day 0 in reading order.
pub(crate) fn moments(opens: &Table<Option<u32>>) -> Table<Option<u32>> {
    let (rows, cols) = (opens.len(), opens[0].len());
    let key = |at: Pos| opens[at.row][at.col].map(|day| (day, (day > 0).then_some(at)));
    let mut order = table(rows, cols, key).concat();
    order.sort();
    table(rows, cols, |at| key(at).map(|own| order.partition_point(|&it| it < Some(own)) as u32))
}

/// Checks that the bottleneck is the cell whose opening links the `ends`, and that the route is a
/// shortest one at that moment.
#[track_caller]
pub(crate) fn assert_proves(
    opens: &Table<Option<u32>>,
    diagonals: bool,
    ends: [Pos; 2],
    route: &[Pos],
    bottleneck: Option<Pos>,
) {
    let (rows, cols, moments) = (opens.len(), opens[0].len(), moments(opens));
    let moment = |at: Pos| moments[at.row][at.col];
    let joined = joining_days(&moments, ends[0], diagonals)[ends[1].row][ends[1].col];
    assert_eq!(bottleneck.map(moment), (joined > moment(ends[0])).then_some(joined));
    assert!(bottleneck.is_none_or(|at| route.contains(&at)));
    let is_closed = |at: Pos| moment(at).is_none() || moment(at) > joined;
    let steps = opening_days(&table(rows, cols, |at| at == ends[0]), is_closed, diagonals);
    assert_eq!([route[0], route[route.len() - 1]], ends);
    assert!(route.windows(2).all(|it| around(rows, cols, it[0], diagonals).contains(&it[1])));
    assert!((0..).zip(route).all(|(step, at)| steps[at.row][at.col] == Some(step)));
}

/// The flowers of a placement, in reading order: each tick, every dry cell looks round it.
pub(crate) fn blooms(soil: &Table<bool>, green: &[Pos], red: &[Pos]) -> Vec<Pos> {
    let (rows, cols) = (soil.len(), soil[0].len());
    let mut garden = table(rows, cols, |at| match at {
        _ if green.contains(&at) => 'G',
        _ if red.contains(&at) => 'R',
        _ if soil[at.row][at.col] => '.',
        _ => '#',
    });
    loop {
        let next = table(rows, cols, |at| {
            if garden[at.row][at.col] != '.' {
                return garden[at.row][at.col];
            }
            let near = around(rows, cols, at, false);
            let touches = |colour| near.iter().any(|it| garden[it.row][it.col] == colour);
            match (touches('G'), touches('R')) {
                (true, true) => '*',
                (true, false) => 'G',
                (false, true) => 'R',
                (false, false) => '.',
            }
        });
        if next == garden {
            let cells = table(rows, cols, |at| at).concat();
            return cells.into_iter().filter(|at| garden[at.row][at.col] == '*').collect();
        }
        garden = next;
    }
}

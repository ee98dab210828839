//! Growth in straight lines: *dilation* by a disc.
//!
//! A disc is a stack of rows, and those nearer its middle are wider. So start with the middle row,
//! and widen what has been gathered before each further pair of rows joins it. That is Horner's
//! rule, with OR for the sum:
//!
//! ```text
//! . . o . .     3. widen by 1, and add the rows 2 away
//! . o o o .     2. widen by 1, and add the rows 1 away
//! o o o o o     1. the row itself
//! . o o o .
//! . . o . .
//! ```
//!
//! A disc is often only a little larger than one whose cells are known. Then only those of its rows
//! that have become wider are gathered.

use fearless_simd::dispatch;

use crate::{BitGrid, memory, parallel};

/// Writes to `to` the cells whose squared distance from a cell of `from` is at most `squared`.
/// Those of a lesser one are `known`.
pub(crate) fn grow_discs(
    from: &BitGrid,
    known: (usize, &BitGrid),
    squared: usize,
    to: &mut BitGrid,
) {
    let (stride, steps) = (from.stride(), steps(known.0, squared, from.rows()));
    let threads = parallel::threads_for(from.words().len().saturating_mul(8 * steps.len()));
    to.in_bands(threads, from.rows().div_ceil(4 * threads), |rows, to| {
        // An empty word stands on each side.
        let [mut gathered, mut next, empty] = [(); 3].map(|()| memory::zeros(stride + 2));
        dispatch!(super::level(), _ => for (row, out) in rows.zip(to.chunks_exact_mut(stride)) {
            gathered.fill(0);
            for &(by, down) in &steps {
                let cells = |row: Option<usize>| match row {
                    Some(row) if row < from.rows() => from.row(row),
                    _ => &empty[..],
                };
                let added = [cells(down.map(|it| row.wrapping_sub(it))), cells(down.map(|it| row + it))];
                widen(&gathered, by, added, &mut next[1..=stride]);
                std::mem::swap(&mut gathered, &mut next);
            }
            for ((out, new), old) in out.iter_mut().zip(&gathered[1..]).zip(known.1.row(row)) {
                *out = new | old;
            }
            out[stride - 1] &= from.last_word_mask();
        });
    });
}

/// Each step as how far to widen, and how far away the rows are that it then adds.
fn steps(known: usize, squared: usize, rows: usize) -> Vec<(u32, Option<usize>)> {
    let half_width =
        |squared: usize, down: usize| squared.checked_sub(down * down).map(usize::isqrt);
    let wider = (0..rows).map_while(|down| Some((half_width(squared, down)?, down)));
    let wider = wider.filter(|&(width, down)| Some(width) != half_width(known, down));
    let (mut steps, mut last_width) = (Vec::new(), None);
    for (width, down) in wider.map(|it| (it.0, Some(it.1))).chain([(0, None)]) {
        let (mut left, mut wide) = (last_width.replace(width).unwrap_or(width) - width, 0);
        // A shift may be one longer than what it has been widened by, and leaves no hole even where
        // the grid's edge has cut a run short.
        while left > (wide + 1).min(63) {
            let by = (wide + 1).min(63);
            steps.push((by as u32, None));
            (left, wide) = (left - by, wide + by);
        }
        steps.push((left as u32, down));
    }
    steps
}

/// ORs the words that `padded` has between its ends, their two shifts, and two `others`.
#[inline(always)]
fn widen(padded: &[u64], by: u32, others: [&[u64]; 2], out: &mut [u64]) {
    let count = out.len();
    let (left, here, right) = (&padded[..count], &padded[1..][..count], &padded[2..][..count]);
    let (above, below) = (&others[0][..count], &others[1][..count]);
    if by == 0 {
        return (0..count).for_each(|at| out[at] = here[at] | above[at] | below[at]);
    }
    for at in 0..count {
        let spilled = left[at] >> (64 - by) | right[at] << (64 - by);
        out[at] = here[at] | here[at] << by | here[at] >> by | spilled | above[at] | below[at];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Pos, reference};

    #[test]
    fn discs_hold_the_cells_within_their_radius() {
        crate::wave::on_every_path(|| {
            let mut rng = fastrand::Rng::with_seed(5);
            for _ in 0..300 {
                let (rows, cols) = reference::awkward_size(&mut rng);
                let springs = [(); 3].map(|()| Pos::new(rng.usize(..rows), rng.usize(..cols)));
                let within = |squared| {
                    let near = |at: Pos, it: &Pos| {
                        at.row.abs_diff(it.row).pow(2) + at.col.abs_diff(it.col).pow(2) <= squared
                    };
                    BitGrid::from_fn(rows, cols, |at| springs.iter().any(|it| near(at, it)))
                        .unwrap()
                };
                let (mut grown, most) =
                    (within(usize::MAX), rng.choice([10, 300, 20_000]).unwrap());
                let squared = rng.usize(..most);
                let known = rng.choice([0, squared / 2, squared.saturating_sub(9)]).unwrap();
                grow_discs(&within(0), (known, &within(known)), squared, &mut grown);
                assert_eq!(grown, within(squared), "{springs:?}, {squared}");
            }
        });
    }
}

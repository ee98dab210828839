//! Clean rows to bits, 64 cells a step. One compare finds the water and a second the ice; a row
//! is clean if between them they found every cell. The two rows with a swan are not, which keeps
//! a third compare out of the loop.

use fearless_simd::{dispatch, mask8x64, prelude::*, u8x64};

use gridwave_base::text::{Batch, ErrorKind, Taken, Unit};

/// The index of ice in the lake's tokens.
const ICE: u8 = 1;

/// A word of cells, in which a set bit is water.
pub(super) struct Water;

impl Unit for Water {
    type Stored = u64;
    const CELLS: usize = 64;
    const WRONG_COUNT: ErrorKind = ErrorKind::SwanCount;

    fn push_clean(batch: Batch<'_>, water: &mut Vec<u64>) -> Taken {
        dispatch!(crate::wave::level(), simd => pack(simd, batch, water))
    }

    fn push(cells: &[u8], water: &mut Vec<u64>) {
        let prepend = |word, &cell| word << 1 | u64::from(cell != ICE);
        water.extend(cells.chunks(64).map(|cells| cells.iter().rfold(0, prepend)));
    }
}

/// Appends the words of each leading row that holds only `.` and `X`.
#[inline(always)]
fn pack<S: Simd>(simd: S, batch: Batch<'_>, water: &mut Vec<u64>) -> Taken {
    let whole_words = (batch.cols - 1) / 64;
    let last_mask = u64::MAX >> (batch.cols.wrapping_neg() % 64);
    batch.take_rows(
        water,
        #[inline(always)]
        |row, water| {
            let (whole, last) = row.split_at(whole_words * 64);
            let (last_water, known) = classify(simd, &last[..64]);
            if !known.to_bitmask() & last_mask != 0 {
                return None;
            }
            if whole_words > 0 {
                let start = water.len();
                water.resize(start + whole_words, 0);
                let mut all_known = mask8x64::splat(simd, true);
                for (word, cells) in water[start..].iter_mut().zip(whole.as_chunks::<64>().0) {
                    let (is_water, known) = classify(simd, cells);
                    *word = is_water.to_bitmask();
                    all_known &= known;
                }
                if !all_known.all_true() {
                    return None;
                }
            }
            water.push(last_water.to_bitmask() & last_mask);
            Some(batch.cols)
        },
    )
}

/// Which of 64 bytes are water, and which are water or ice.
#[inline(always)]
fn classify<S: Simd>(simd: S, cells: &[u8]) -> (mask8x64<S>, mask8x64<S>) {
    let cells = u8x64::from_slice(simd, cells);
    let water = cells.simd_eq(b'.');
    (water, water | cells.simd_eq(b'X'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::BitGrid;
    use gridwave_base::text::{PADDING, RowEnd};

    #[test]
    fn rows_are_packed_up_to_the_first_wrong_byte() {
        crate::wave::on_every_path(|| {
            let mut rng = fastrand::Rng::with_seed(1);
            for cols in (1..200).chain([255, 256, 257, 1500]) {
                let grid = BitGrid::from_fn(4, cols, |_| rng.bool()).unwrap();
                let line_end = ["\n", "\r\n"][cols % 2];
                let mut clean = Vec::new();
                for pos in grid.size().positions() {
                    clean.push(if grid.get(pos) { b'.' } else { b'X' });
                    clean.extend(line_end.bytes().filter(|_| pos.col == cols - 1));
                }
                clean.extend([b'\n'; PADDING]);
                let line = cols + line_end.len();
                for col in [0, cols - 1, cols, rng.usize(..cols)] {
                    let rows = rng.usize(..=4);
                    let mut padded = clean.clone();
                    if rows < 4 {
                        padded[rows * line + col] = rng.choice(*b"Lx,\0\xAE\xD8").unwrap();
                    }
                    let (padded, end) = (&padded[..], RowEnd::AnyLineEnd);
                    let batch =
                        Batch { padded, syntax: &crate::contest::LAKE, cols, max_rows: 9, end };
                    let mut water = Vec::new();
                    assert_eq!(
                        Water::push_clean(batch, &mut water),
                        Taken { rows, bytes: rows * line }
                    );
                    assert_eq!(water, grid.words()[..rows * grid.stride()]);
                }
            }
        });
    }
}

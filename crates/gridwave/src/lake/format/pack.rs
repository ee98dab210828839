//! Exact rows to bits, 64 cells a step. One compare finds the water and a second the ice; a row
//! is exact if between them they found every cell. The two rows with a swan are not, which keeps
//! a third compare out of the loop.

use fearless_simd::{mask8x64, prelude::*, u8x64};

use gridwave_base::text::{ErrorKind, Rules, Unit};

/// The index of ice in the lake's tokens.
const ICE: u8 = 1;

/// A word of cells, in which a set bit is water.
pub(super) struct Water;

impl Unit for Water {
    type Stored = u64;
    const CELLS: usize = 64;
    const WRONG_COUNT: ErrorKind = ErrorKind::SwanCount;

    #[inline(always)]
    fn push_exact<S: Simd>(
        simd: S,
        text: &[u8],
        cols: usize,
        _: Rules,
        water: &mut Vec<u64>,
    ) -> Option<usize> {
        let (whole, last) = text.split_at((cols - 1) / 64 * 64);
        let (last_water, known) = classify(simd, &last[..64]);
        let last_mask = u64::MAX >> (cols.wrapping_neg() % 64);
        if !whole.is_empty() {
            let (start, mut all_known) = (water.len(), mask8x64::splat(simd, true));
            water.resize(start + whole.len() / 64, 0);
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
        (!known.to_bitmask() & last_mask == 0).then_some(cols)
    }

    fn push(cells: &[u8], water: &mut Vec<u64>) {
        let prepend = |word, &cell| word << 1 | u64::from(cell != ICE);
        water.extend(cells.chunks(64).map(|cells| cells.iter().rfold(0, prepend)));
    }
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

    #[test]
    fn a_row_is_packed_unless_it_has_a_wrong_byte() {
        let rules = Rules { syntax: &crate::contest::LAKE, is_strict: false };
        let pack = |text: &[u8], cols, water: &mut Vec<u64>| fearless_simd::dispatch!(crate::wave::level(), simd => Water::push_exact(simd, text, cols, rules, water));
        crate::wave::on_every_path(|| {
            let mut rng = fastrand::Rng::with_seed(1);
            for cols in (1..200).chain([255, 256, 257, 1500]) {
                let grid = BitGrid::from_fn(1, cols, |_| rng.bool()).unwrap();
                let cells =
                    grid.size().positions().map(|it| if grid.get(it) { b'.' } else { b'X' });
                let clean = Vec::from_iter(cells.chain(b"\n.X".repeat(30)));
                let mut water = vec![7];
                assert_eq!(pack(&clean, cols, &mut water), Some(cols));
                assert_eq!(water, [&[7], grid.words()].concat());
                for col in [0, cols - 1, rng.usize(..cols)] {
                    let mut text = clean.clone();
                    text[col] = rng.choice(*b"Lx,\0\xAE\xD8").unwrap();
                    assert_eq!(pack(&text, cols, &mut water), None);
                }
            }
        });
    }
}

//! Straightens shorelines without changing what is linked, by *Levialdi's shrinking*.
//!
//! In one pass, every corner of water or of ice that points down and to the right is cut off. A cell
//! needs only its neighbours to the right, below and between those, so whole words go at once.
//!
//! ```text
//! . X X X .      . X X X .      . X X . .      . X . . X      . . . X X
//! . X X X .      . X X . .      . X . . X      . . . X X      . . X X X
//! . . . . .      . . . . X      . . . X X      . . X X X      . X X X X
//! ```
//!
//! Where a corridor loses its outer corner, the ice inside the bend loses its own, and so the
//! corridor holds. No ponds part and none merge; a pond of one cell vanishes. A pass costs far less
//! than the bends that it takes from a maze would cost the sweep.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*, u64x4};
use zerocopy::IntoBytes;

use crate::grid::Moves;
use crate::{BitGrid, Pos, memory};

/// Nothing is carried from word to word, so each pass spoils one more cell at a word's right end.
const PASSES: usize = 24;
/// The bytes of a word that stay sound.
const KEPT: usize = (64 - PASSES) / 8;

/// Where the `ends` have got to after the passes. But if the pond of one has vanished, whether they
/// were linked.
pub(super) fn ends(open: &BitGrid, ends: [Pos; 2], moves: Moves) -> Result<[Pos; 2], bool> {
    match ends.map(|end| follow(open, end, moves)) {
        [Ok(one), Ok(other)] => Ok([one, other]),
        [one, other] => Err(one == other),
    }
}

/// Writes some `rows` as they are after the passes. Gives the words from each to the next.
pub(super) fn rows(open: &BitGrid, rows: Range<usize>, moves: Moves, out: &mut Vec<u64>) -> usize {
    let (mut strip, padded) = (Vec::new(), open.stride() + 4);
    if out.len() < rows.len() * padded {
        *out = memory::zeros(rows.len() * padded);
    }
    dispatch!(super::level(), simd => for first in (0..8 * open.stride()).step_by(4 * KEPT) {
        load(open, rows.clone(), first, &mut strip);
        for _ in 0..PASSES / 4 {
            match moves {
                Moves::Four => pass::<_, 4>(simd, &mut strip, Moves::Four),
                Moves::Eight => pass::<_, 4>(simd, &mut strip, Moves::Eight),
            }
        }
        for (row, words) in out.chunks_exact_mut(padded).zip(&strip[..rows.len()]) {
            let bytes = &mut row.as_mut_bytes()[first..][..32];
            for (lane, word) in words.iter().enumerate() {
                bytes[lane * KEPT..][..8].copy_from_slice(&word.to_le_bytes());
            }
        }
    });
    out.iter_mut().for_each(|word| *word = u64::from_le(*word));
    padded
}

/// A cell of the pond of `end` after the passes, or else the pass and the cell in which it vanished.
fn follow(open: &BitGrid, mut end: Pos, moves: Moves) -> Result<Pos, (usize, Pos)> {
    let (top, first, mut strip) =
        (end.row.saturating_sub(PASSES), end.col.saturating_sub(PASSES) / 8, Vec::new());
    load(open, top..end.row + 1, first, &mut strip);
    for passes in 0..PASSES {
        dispatch!(super::level(), simd => pass::<_, 1>(simd, &mut strip, moves));
        let is_open = |at: &Pos| strip[at.row - top][0] >> (at.col - 8 * first) & 1 == 1;
        let back = open.size().neighbours(end, moves).filter(|it| *it < end && it.col <= end.col);
        end = [end].into_iter().chain(back).find(is_open).ok_or((passes, end))?;
    }
    Ok(end)
}

/// Four overlapping words, from the `first` byte on, of the `rows` and of those that bear on them.
#[inline(always)]
fn load(open: &BitGrid, rows: Range<usize>, first: usize, strip: &mut Vec<[u64; 4]>) {
    strip.clear();
    strip.resize(open.rows().min(rows.end + PASSES) - rows.start, [0; 4]);
    for (row, words) in (rows.start..open.rows()).zip(strip) {
        let (rest, mut padded) = (&open.row(row)[first / 8..], [0; 4]);
        let whole = rest.first_chunk().unwrap_or_else(|| {
            padded[..rest.len()].copy_from_slice(rest);
            &padded
        });
        for (lane, word) in words.iter_mut().enumerate() {
            let (at, shift) = ((first % 8 + lane * KEPT) / 8, (first + lane * KEPT) % 8 * 8);
            *word = whole[at] >> shift | whole[at + 1] << 1 << (63 - shift);
        }
    }
}

/// Takes `COUNT` passes up the strip, each on what the one before has just made.
#[inline(always)]
fn pass<S: Simd, const COUNT: usize>(simd: S, strip: &mut [[u64; 4]], moves: Moves) {
    let mut last = [[u64x4::splat(simd, 0); 2]; COUNT];
    for words in strip.iter_mut().rev() {
        let mut here = u64x4::load_array_ref(simd, words);
        for last in &mut last {
            let right = here >> 1;
            let [below, corner] = std::mem::replace(last, [here, right]);
            here = match moves {
                Moves::Four => here & (right | below) | right & below & corner,
                Moves::Eight => (here | right & below) & (right | below | corner),
            };
        }
        here.store_array(words);
    }
}

//! Clean rows to a byte a cell, by looking each token up. No branch depends on which token it is,
//! since a random grid would mispredict every other one.

use std::hint::select_unpredictable;

use fearless_simd::{dispatch, prelude::*, u8x64};

use crate::text::{Batch, Taken, Unit};

/// In place of a token's index, for what must be left to the general code.
const DECLINED: u8 = u8::MAX;

impl Unit for u8 {
    const CELLS: usize = 1;

    fn push_clean(batch: Batch<'_>, cells: &mut Vec<u8>) -> Taken {
        let tokens = Tokens::new(batch);
        batch.take_rows(cells, |text, cells| {
            let start = cells.len();
            cells.resize(start + batch.cols, DECLINED);
            let row = &mut cells[start..];
            let bytes = match batch.syntax.gap {
                "" => tokens.read_packed(text, row),
                _ => tokens.read_spaced(text, row)?,
            };
            memchr::memchr(DECLINED, row).is_none().then_some(bytes)
        })
    }

    fn push(row: &[u8], cells: &mut Vec<u8>) {
        cells.extend_from_slice(row);
    }
}

/// The index of each token of one or two bytes, by its last byte.
struct Tokens {
    short: [u8; 256],
    /// With the token's first byte. Of two that end alike, one is declined.
    long: [(u8, u8); 256],
}

impl Tokens {
    fn new(batch: Batch<'_>) -> Self {
        let mut tokens = Self { short: [DECLINED; 256], long: [(0, DECLINED); 256] };
        for (token, index) in batch.syntax.tokens.iter().zip(0..) {
            let is_counted = token.is_required || batch.is_strict() && !token.noun.is_empty();
            match *token.text.as_bytes() {
                _ if is_counted => {}
                [only] => tokens.short[usize::from(only)] = index,
                [first, last] => tokens.long[usize::from(last)] = (first, index),
                _ => {}
            }
        }
        tokens
    }

    fn read_packed(&self, text: &[u8], row: &mut [u8]) -> usize {
        row.iter_mut().zip(text).for_each(|(cell, &byte)| *cell = self.short[usize::from(byte)]);
        row.len()
    }

    /// Finds where the tokens end, 64 bytes at a time, and so needs no token's length to find the
    /// next.
    fn read_spaced(&self, text: &[u8], row: &mut [u8]) -> Option<usize> {
        let (mut cells, mut start) = (row.iter_mut(), 0);
        for (block, bytes) in text.as_chunks::<64>().0.iter().enumerate() {
            let mut ends = blanks(bytes);
            while ends != 0 {
                let end = 64 * block + ends.trailing_zeros() as usize;
                let (first, last) = (text[start], usize::from(text[end.max(1) - 1]));
                let (long_first, long) = self.long[last];
                let is_long = (end - start == 2) & (first == long_first);
                let other = select_unpredictable(is_long, long, DECLINED);
                *cells.next()? = select_unpredictable(end - start == 1, self.short[last], other);
                if cells.len() == 0 {
                    return Some(end);
                } else if text[end] != b' ' {
                    return None;
                }
                (start, ends) = (end + 1, ends & (ends - 1));
            }
        }
        None
    }
}

/// A bit for each space, line end or other control character.
fn blanks(bytes: &[u8; 64]) -> u64 {
    dispatch!(crate::wave::level(), simd => u8x64::from_slice(simd, bytes).simd_le(b' ').to_bitmask())
}

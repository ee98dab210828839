//! Exact rows to a byte a cell. Spaced tokens differ in length, so each byte is read as if a token
//! started there, 64 at a time, and the readings that follow a space are kept:
//!
//! ```text
//! text       - 1   0   1   - 1      tokens: -1, 0, 1
//! readings   0 2 ? 1 ? 2 ? 0 2
//! kept       0     1   2   0
//! ```

use fearless_simd::{mask8x64, prelude::*, u8x64};

use super::grid::Unit;
use super::syntax::{Rules, Token};

/// In place of a token's index, for what must be left to the general code.
const DECLINED: u8 = u8::MAX;

impl Unit for u8 {
    type Stored = u8;
    const CELLS: usize = 1;

    #[inline(always)]
    fn push_exact<S: Simd>(
        simd: S,
        text: &[u8],
        cols: usize,
        rules: Rules,
        cells: &mut Vec<u8>,
    ) -> Option<usize> {
        let (tokens, start) = (rules.syntax.tokens, cells.len());
        cells.resize(start + cols, DECLINED);
        let row = &mut cells[start..];
        let bytes = match rules.syntax.gap {
            "" => read_packed(text, tokens, row),
            _ => read_spaced(simd, text, tokens, row)?,
        };
        let mut declined = rules.counted().map(|it| it.1).chain([DECLINED]);
        declined.all(|it| memchr::memchr(it, row).is_none()).then_some(bytes)
    }

    fn push(row: &[u8], cells: &mut Vec<u8>) {
        cells.extend_from_slice(row);
    }
}

/// Fills `row`, and says how many bytes it was. The compiler vectorises the inner loop.
#[inline(always)]
fn read_packed(text: &[u8], tokens: &[Token], row: &mut [u8]) -> usize {
    for (token, index) in tokens.iter().zip(0..) {
        let &[only] = token.text.as_bytes() else { continue };
        for (cell, &byte) in row.iter_mut().zip(text) {
            *cell = if byte == only { index } else { *cell };
        }
    }
    row.len()
}

/// Fills as much of `row` as the line has tokens, and says how many bytes they were.
#[inline(always)]
fn read_spaced<S: Simd>(
    simd: S,
    text: &[u8],
    tokens: &[Token],
    mut row: &mut [u8],
) -> Option<usize> {
    let line = &text[..memchr::memchr2(b'\n', b'\r', text)?];
    let length = line.strip_suffix(b" ").unwrap_or(line).len();
    let mut follows_space = 1;
    for block in (0..length).step_by(64) {
        let bytes = text.get(block..block + 66)?;
        let first = u8x64::from_slice(simd, &bytes[..64]);
        let second = u8x64::from_slice(simd, &bytes[1..65]);
        let third = u8x64::from_slice(simd, &bytes[2..]);
        let mut readings = u8x64::splat(simd, DECLINED);
        for (token, index) in tokens.iter().zip(0..) {
            let is_token = match *token.text.as_bytes() {
                [a] => first.simd_eq(a) & ends_token(second),
                [a, b] => first.simd_eq(a) & second.simd_eq(b) & ends_token(third),
                _ => continue,
            };
            readings = is_token.select(u8x64::splat(simd, index), readings);
        }
        let spaces = first.simd_eq(b' ').to_bitmask();
        let in_line = u64::MAX >> 64_usize.saturating_sub(length - block);
        let starts = (spaces << 1 | follows_space) & in_line;
        follows_space = spaces >> 63;
        let kept = readings.compress(mask8x64::from_bitmask(simd, starts));
        let cells = row.split_off_mut(..starts.count_ones() as usize)?;
        cells.copy_from_slice(&kept.as_slice()[..cells.len()]);
    }
    Some(length)
}

#[inline(always)]
fn ends_token<S: Simd>(next: u8x64<S>) -> mask8x64<S> {
    next.simd_eq(b' ') | next.simd_eq(b'\n') | next.simd_eq(b'\r')
}

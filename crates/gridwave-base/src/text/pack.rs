//! Clean rows to a byte a cell. Spaced tokens differ in length, so each byte is read as if a token
//! started there, 64 at a time, and the readings that follow a space are kept:
//!
//! ```text
//! text       - 1   0   1   - 1      tokens: -1, 0, 1
//! readings   0 2 ? 1 ? 2 ? 0 2
//! kept       0     1   2   0
//! ```

use fearless_simd::{dispatch, mask8x64, prelude::*, u8x64};

use super::clean::{Batch, Taken, Unit};

/// In place of a token's index, for what must be left to the general code.
const DECLINED: u8 = u8::MAX;

impl Unit for u8 {
    type Stored = u8;
    const CELLS: usize = 1;

    fn push_clean(batch: Batch<'_>, cells: &mut Vec<u8>) -> Taken {
        let mut tokens = Vec::new();
        for (token, index) in batch.syntax.tokens.iter().zip(0..) {
            let is_counted = token.is_required || batch.is_strict() && !token.noun.is_empty();
            tokens.extend((!is_counted).then_some((token.text.as_bytes(), index)));
        }
        batch.take_rows(cells, |text, cells| {
            let start = cells.len();
            cells.resize(start + batch.cols, DECLINED);
            let row = &mut cells[start..];
            let bytes = match batch.syntax.gap {
                "" => read_packed(text, &tokens, row),
                _ => {
                    dispatch!(crate::simd::level(), simd => read_spaced(simd, text, &tokens, row))?
                }
            };
            memchr::memchr(DECLINED, row).is_none().then_some(bytes)
        })
    }

    fn push(row: &[u8], cells: &mut Vec<u8>) {
        cells.extend_from_slice(row);
    }
}

/// Fills `row`, and says how many bytes it was. The compiler vectorises the inner loop.
fn read_packed(text: &[u8], tokens: &[(&[u8], u8)], row: &mut [u8]) -> usize {
    for &(token, index) in tokens {
        let &[only] = token else { continue };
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
    tokens: &[(&[u8], u8)],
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
        for &(token, index) in tokens {
            let is_token = match *token {
                [a] => first.simd_eq(a) & ends_token(second),
                [a, b] => first.simd_eq(a) & second.simd_eq(b) & ends_token(third),
                _ => continue,
            };
            readings = is_token.select(u8x64::splat(simd, index), readings);
        }
        let (readings, spaces) = (<[u8; 64]>::from(readings), first.simd_eq(b' ').to_bitmask());
        let in_line = u64::MAX >> 64_usize.saturating_sub(length - block);
        let mut starts = (spaces << 1 | follows_space) & in_line;
        follows_space = spaces >> 63;
        for cell in row.split_off_mut(..starts.count_ones() as usize)? {
            *cell = readings[starts.trailing_zeros() as usize % 64];
            starts &= starts - 1;
        }
    }
    Some(length)
}

#[inline(always)]
fn ends_token<S: Simd>(next: u8x64<S>) -> mask8x64<S> {
    next.simd_eq(b' ') | next.simd_eq(b'\n') | next.simd_eq(b'\r')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Term;
    use crate::text::{PADDING, RowEnd, Syntax, Token};

    const ANY: Term = Term("", "");
    const TOKENS: &[Token] = &[Token::new("-1", ANY), Token::new("1", ANY), Token::new("10", ANY)];

    #[test]
    fn a_spaced_row_is_taken_just_if_its_words_are_tokens() {
        let syntax = &Syntax { tokens: TOKENS, gap: " ", ..Syntax::PLAIN };
        crate::testing::on_every_path(|| {
            let mut rng = fastrand::Rng::with_seed(1);
            for cols in (1..100).cycle().take(3000) {
                let words: Vec<_> = (0..cols).map(|_| TOKENS[rng.usize(..3)].text).collect();
                let mut line = words.join(" ");
                let at = rng.usize(..line.len());
                line.replace_range(
                    at..at + rng.usize(..2),
                    rng.choice(["", " ", "\t", "-", "0", "1"]).unwrap(),
                );
                let index = |word| TOKENS.iter().position(|it| it.text == word).map(|at| at as u8);
                let words = line.strip_suffix(' ').unwrap_or(&line).split(' ');
                let expected =
                    words.map(index).collect::<Option<Vec<_>>>().filter(|it| it.len() == cols);

                let padded = &[line.as_bytes(), &[b'\n'; 1 + PADDING]].concat();
                let batch = Batch { padded, syntax, cols, max_rows: 1, end: RowEnd::AnyLineEnd };
                let mut cells = Vec::new();
                u8::push_clean(batch, &mut cells);
                assert_eq!(cells, expected.unwrap_or_default(), "{line:?}");
            }
        });
    }
}

//! The contest's exact format, which is streamed: a row is checked and stored in one pass.

use super::error::{ErrorKind::*, Fault, Result, fault};
use super::source::{PADDING, Source};
use super::{grid::Unit, input::Input, span::Span, syntax::Rules};

/// A very wide row is streamed in pieces of so many cells, until at most two are left.
const PIECE: usize = 4096;
/// The most digits of an exact number.
const DIGITS: usize = 20;

/// Reads while the input is exact. Gives what has begun of it, and how many more bytes are exact.
pub fn begin<U: Unit>(source: &mut Source, rules: Rules) -> Result<(Option<Input<U>>, usize)> {
    let mut input = Input::new(rules);
    let exact = stream(source, &mut input);
    let is_io = exact.as_ref().is_err_and(|it| it.kind == Io);
    if rules.is_strict || is_io || input.grids.iter().any(|it| it.cells_read() > 0) {
        return Ok(((source.origin > (0, 0)).then_some(input), exact?));
    }
    // Until a row has followed them, numbers may be a title. They are still in the buffer.
    (source.start, source.origin) = Default::default();
    Ok((None, 0))
}

fn stream<U: Unit>(source: &mut Source, input: &mut Input<U>) -> Result<usize> {
    let rules = input.rules;
    loop {
        let (origin, numbers, mut grid) = (source.origin, input.numbers_due(), input.unfinished());
        let due = grid.as_ref().map_or(numbers, |it| it.due());
        if due == 0 {
            return Ok(0);
        }
        let count = if due > 2 * PIECE { PIECE } else { due };
        // Enough for tokens that all have two characters, and for any header.
        let padded = source.ahead(3 * count + 5 * DIGITS)?;
        let text = &padded[..padded.len() - PADDING];
        let most = match &grid {
            Some(grid) if count == grid.size.cols => grid.rows_due(),
            _ => ((due - 1) / PIECE).max(2) - 1,
        };
        let stored = grid.as_mut().map(|it| {
            it.push_exact(
                padded,
                [most, count],
                #[inline(always)]
                move |at| past_end(text, at, count < due, rules),
            )
        });
        let (rows, bytes) = if let Some(taken @ (1.., _)) = stored.transpose()? {
            taken
        } else {
            // The vector code leaves the numbers, and any row with a cell that is counted.
            let (length, items) = scan(text, count, grid.is_some().then_some(rules));
            let Some(bytes) =
                past_end(text, length, count < due, rules).filter(|_| items.len() == count)
            else {
                // The gap before one cell too many is no deviation in itself.
                return Ok(past_end(text, length, true, rules).unwrap_or(length));
            };
            let line = Span::new(&String::from_utf8_lossy(&text[..length]), origin, rules);
            match grid {
                Some(grid) => grid.push(&items, &line)?,
                None => _ = input.take_numbers(&line)?,
            }
            (1, bytes)
        };
        source.start += bytes;
        source.origin =
            if count < due { (origin.0, origin.1 + bytes) } else { (origin.0 + rows, 0) };
    }
}

/// The offset just past what must follow the cells that end `at`: a line end, or if they are only
/// a piece of a row, the gap before its next cell.
#[inline(always)]
fn past_end(text: &[u8], at: usize, is_piece: bool, rules: Rules) -> Option<usize> {
    match text.get(at..)? {
        rest if is_piece => {
            let next = rest.strip_prefix(rules.syntax.gap.as_bytes())?.first()?;
            rules.syntax.starts_token(*next).then_some(at + rules.syntax.gap.len())
        }
        [b'\n', ..] => Some(at + 1),
        _ if rules.is_strict => None,
        // A loop that prints cells leaves a space.
        [b' ', b'\r', b'\n', ..] => Some(at + 3),
        // With nothing after it, a carriage return may be half of a line end.
        [b'\r' | b' ', b'\n', ..] | [b' ', b'\r', _, ..] => Some(at + 2),
        [b'\r', _, ..] => Some(at + 1),
        _ => None,
    }
}

/// Takes up to `count` exact cells, or with no `rules`, numbers. Gives their length and the cells.
fn scan(text: &[u8], count: usize, rules: Option<Rules>) -> (usize, Vec<u8>) {
    let (gap, mut at, mut items) =
        (rules.map_or(" ", |it| it.syntax.gap), 0, Vec::with_capacity(count));
    let token = rules.map(|it| it.syntax.token_finder());
    let item = |text: &[u8]| match &token {
        Some(token) if gap.is_empty() => Some((1, token(text.get(..1)?)?)),
        Some(token) => [2, 1].into_iter().find_map(|it| Some((it, token(text.get(..it)?)?))),
        None if text.starts_with(b"0") => None,
        None => Some((text.iter().take(DIGITS).take_while(|it| it.is_ascii_digit()).count(), 0)),
    };
    while let Some((length @ 1.., found)) = item(&text[at..]) {
        at += length;
        items.push(found);
        if items.len() == count || gap.bytes().any(|it| text.get(at) != Some(&it)) {
            break;
        }
        at += gap.len();
    }
    (at, items)
}

/// Strict reading's refusal of the first byte that is not exact, at `offset` in the rest.
pub fn forbidden(raw: &[u8], decoded: &Span, offset: usize) -> Fault {
    let id = match raw.get(offset) {
        _ if encoding_rs::Encoding::for_bom(raw).is_some() => "forbidden-mark",
        None => "forbidden-end",
        Some(b'\r') => "forbidden-return",
        Some(b'\n') => "forbidden-line",
        Some(_) => "forbidden",
    };
    fault!(NotContestFormat, id).at(&decoded.part(decoded.get(offset..offset).unwrap_or(decoded)))
}

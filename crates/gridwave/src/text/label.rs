//! A label before the header, on the same line: `Input: 4 5`, or a mangled byte-order mark.
//!
//! Titles end in numbers too, so numbers after a label are a header only if the rows bear them out.

use std::ops::Range;

use super::header::{numbers_from, text};
use super::line::Line;
use super::row::{Gaps, Row, tokens};
use super::search::after_header;
use super::{ErrorKind, ParseError, Syntax};

/// The most glyphs that a label has.
const LONGEST: usize = 200;

/// Where the header starts in a line that has a label and a header.
///
/// The error is for a line in which a title's number, the header and the cells all look alike.
pub(super) fn find_header(
    line: &Line,
    below: Option<&Row>,
    syntax: &Syntax,
) -> Result<Option<usize>, ParseError> {
    let fields = syntax.fields.len();
    let mut runs = line.words().take_while(|word| word.end <= LONGEST).filter_map(|word| {
        let start = number_start(line, word)?;
        let run: Vec<_> = numbers_from(line, start).take(fields + 2).collect();
        (run.len() >= fields).then_some((start, run))
    });
    let Some((start, run)) = runs.next() else { return Ok(None) };
    let label = Row::within(line, 0..start, syntax);
    if label.width() == 0 || label.is_mostly_cells() {
        return Ok(None);
    }
    // In `Sample 1 2 3`, the first number may be the title's; not in `Input:` or `Sample 1 copy`.
    let is_closed = label.cells.ends_with(b":") || label.cells.iter().any(u8::is_ascii_digit);
    let is_plain = is_closed || !syntax.has_numeric_cells();
    let may_skip = !is_closed || !syntax.has_numeric_cells();
    let mut readings = run.windows(fields).take(1 + usize::from(may_skip));
    match readings.find(|words| is_header(line, words, below, is_plain, syntax)) {
        Some(words) => Ok(Some(words[0].start)),
        None if !is_plain && run.len() > fields + 1 => {
            Err(ParseError::new(ErrorKind::BadHeader, "can't tell where the title ends")
                .at(line.place(start), "this may be the title's number, or the header's first")
                .with_help("put the title on a line of its own, or end it with a colon"))
        }
        None => Ok(None),
    }
}

/// The error for a title that ends in what would be the first row of a grid with no header.
pub(super) fn hidden_row(title: &Row, below: &Row, syntax: &Syntax) -> Option<ParseError> {
    let start = title.cells.iter().rposition(|&glyph| !syntax.is_cell(glyph))? + 1;
    let cells = &title.cells[start..];
    let is_row = below.is_sound() && cells.len() == below.width() && cells.len() > 1;
    let ends_word = tokens(title.line, title.range.clone()).nth(start)?.1 == Gaps::NOTHING
        && title.cells[start - 1].is_ascii_alphabetic();
    (is_row && !ends_word && cells.iter().any(|&cell| cell != b'.')).then(|| {
        ParseError::new(ErrorKind::StrayCharacter, "text comes before the first row, on its line")
            .at(title.place(start), "this looks like a row")
            .with_help("put the text on a line of its own, or add a header")
    })
}

/// Where the number starts that a word is, or that is stuck to its end.
fn number_start(line: &Line, word: Range<usize>) -> Option<usize> {
    let glyphs = &line.glyphs[word.clone()];
    let stuck = glyphs.iter().rposition(|glyph| !matches!(glyph, b'0'..=b'9' | b'.' | b'-'));
    Some(word.start + stuck.map_or(0, |at| at + 1)).filter(|&start| start < word.end)
}

/// Whether rows that suit these numbers follow them. `is_plain` if they can start nowhere else.
fn is_header(
    line: &Line,
    words: &[Range<usize>],
    below: Option<&Row>,
    is_plain: bool,
    syntax: &Syntax,
) -> bool {
    let [rows, cols] = [0, 1].map(|field| text(line, &words[field]).parse().unwrap_or(0_usize));
    let (cells, end) = (rows.saturating_mul(cols), words[words.len() - 1].end);
    let rest = Row::within(line, end..line.glyphs.len(), syntax);
    let leading = rest.leading_cells();
    if leading.len() >= cols.max(2) {
        let mut gaps = tokens(line, rest.range.clone()).map(|(_, gap)| gap);
        let stands_out = gaps.next() != gaps.next() && leading.len() == cells;
        return leading.contains(&syntax.landmark.0) && (is_plain || stands_out);
    }
    let is_all_said = !rest.holds_rows(cols) && numbers_from(line, end).next().is_none();
    below.filter(|_| is_all_said).is_some_and(|below| {
        let needs_header = !syntax.header_is_optional && after_header(below.line, syntax).is_none();
        below.is_sound() && ([cols, cells].contains(&below.width()) || needs_header)
            || below.without_remark(cols).is_some()
    })
}

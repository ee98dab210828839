//! A label before the header, on the same line: `Input: 4 5`, or a mangled byte-order mark.
//!
//! Titles end in numbers too, so numbers after a label are a header only if the rows bear them out.

use super::error::ErrorKind::{BadHeader, StrayCharacter};
use super::error::{ParseError, Result};
use super::header::Candidate;
use super::line::gap;
use super::row::Row;

/// The most glyphs that a label has.
const LONGEST: usize = 200;

/// The header after a label; an error if a title's number, the header and the cells all look alike.
pub(super) fn find_header<'a>(row: Row<'a>, below: Row) -> Result<Option<Candidate<'a>>> {
    let (syntax, mut end) = (row.line.syntax, 0);
    // The first number may be stuck to the label's last word.
    let found = row.words().take_while(|word| word.end() <= LONGEST).find_map(|word| {
        let marks = word.marks.iter().rev();
        let number = marks.take_while(|it| matches!(it.glyph, b'0'..=b'9' | b'.' | b'-')).count();
        end += word.width();
        let (label, rest) = row.split_at(end - number);
        (number > 0 && Candidate::starting(rest).is_some()).then_some((label, rest))
    });
    let is_label = |label: Row| label.width() > 0 && !label.is_mostly_cells();
    let Some((label, rest)) = found.filter(|it| is_label(it.0)) else { return Ok(None) };
    // In `Sample 1 2 3`, the first number may be the title's; not in `Input:` or `Sample 1 copy`.
    let is_closed = label.text().ends_with(':') || label.text().contains(char::is_numeric);
    let is_plain = is_closed || !syntax.has_numeric_cells();
    let may_skip = !is_closed || !syntax.has_numeric_cells();
    let second = rest.words().next().filter(|_| may_skip).map(|it| rest.split_at(it.width()).1);
    let mut readings = [rest].into_iter().chain(second).filter_map(Candidate::starting);
    let header = readings.find(|header| is_borne_out(header, below, is_plain));
    if header.is_none() && !is_plain && rest.numbers().nth(syntax.fields.len() + 1).is_some() {
        let help = "put the title on a line of its own, or end it with a colon";
        let error = ParseError::new(BadHeader, "can't tell where the title ends", help);
        return Err(
            error.at(rest.place(0), "this may be the title's number, or the header's first")
        );
    }
    Ok(header)
}

/// Whether rows that suit these numbers follow them. `is_plain` if they can start nowhere else.
fn is_borne_out(header: &Candidate, below: Row, is_plain: bool) -> bool {
    let (rest, cols, leading) = (header.rest, header.cols, header.rest.leading_cells());
    let syntax = rest.line.syntax;
    if leading.width() >= cols.max(2) {
        let stands_out =
            rest.marks[0].gap != rest.marks[1].gap && leading.width() == header.cells();
        let has_none = syntax.tokens.iter().all(|token| token.noun.is_empty());
        return (leading.landmark().is_some() || has_none) && (is_plain || stands_out);
    }
    // A lone number such as `10` could be a row of two cells, but it is rather the true header.
    if below.words().count() == 1 && Candidate::starting(below).is_some() {
        return false;
    }
    let is_all_said = !rest.holds_rows(cols) && rest.numbers().next().is_none();
    let needs_header = !syntax.header_is_optional && Candidate::starting(below).is_none();
    let fits = [cols, header.cells()].contains(&below.width()) || needs_header;
    is_all_said && (below.is_sound() && fits || below.without_remark(cols).is_some())
}

/// The error for a title that ends in what would be the first row of a grid with no header.
pub(super) fn hidden_row(title: Row, below: Row) -> Option<ParseError> {
    let last = title.marks.iter().rposition(|mark| mark.token.is_none())?;
    let (_, row) = title.split_at(last + 1);
    let ends_word =
        row.marks.first()?.gap == gap::NOTHING && title.marks[last].glyph.is_ascii_alphabetic();
    let is_row = below.is_sound() && row.width() == below.width() && row.width() > 1;
    let message = "text comes before the first row, on its line";
    let help = "put the text on a line of its own, or add a header";
    (is_row && !ends_word && !row.is_dots()).then(|| {
        ParseError::new(StrayCharacter, message, help).at(row.place(0), "this looks like a row")
    })
}

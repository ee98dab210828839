//! The errors for a grid with too few or too many rows.

use super::Body;
use crate::grid::Size;
use crate::text::error::Place;
use crate::text::line::Line;
use crate::text::row::Row;
use crate::text::{ErrorKind, Format, ParseError, Syntax, counted};

impl<F: Format> Body<'_, F> {
    /// `instead` is the text that came where a row was due.
    pub(super) fn missing_rows(&self, instead: Option<&Line>) -> ParseError {
        let (found, promised) = (counted(self.rows, "row"), self.size.rows);
        let message = format!("the grid ends after {found}, but the header says {promised}");
        let (place, label) = match (instead, self.header) {
            (Some(line), _) => {
                (line.place(0), format!("this does not look like row {}", self.rows + 1))
            }
            (None, Some(header)) => {
                (header.place(0), format!("the input ends after line {}", self.last_line))
            }
            (None, None) => (Place::start_of(self.last_line), String::new()),
        };
        ParseError::new(ErrorKind::MissingRows, message)
            .at(place, label)
            .with_help("copy the input again, to its end; or correct the number of rows")
    }
}

pub(super) fn extra_row(row: &Row, rows: usize, has_header: bool) -> ParseError {
    let rows = counted(rows, "row");
    let (message, help) = match has_header {
        true => (
            format!("there is an extra row: the header says {rows}"),
            "remove it, or correct the number of rows",
        ),
        false => (
            format!("there is an extra row: other text ended the grid after {rows}"),
            "remove it, or the text between it and the grid",
        ),
    };
    ParseError::new(ErrorKind::ExtraRows, message).at(row.place(0), "one too many").with_help(help)
}

/// For a line that has text after the first `cells`, which end row `number`.
pub(super) fn text_after(row: &Row, cells: usize, number: usize) -> ParseError {
    row.check_line_ends().err().unwrap_or_else(|| {
        ParseError::new(ErrorKind::StrayCharacter, format!("text follows row {number} on its line"))
            .at(row.place(cells), "the row should end before this")
            .with_help("remove the text, or move it to a line of its own")
    })
}

/// For a grid on one line, whose rows can't be told apart.
pub(super) fn wrong_total(grid: &Row, size: Size) -> ParseError {
    let (found, needed) = (grid.width(), size.cells());
    let (kind, label) = match found < needed {
        true => (ErrorKind::MissingRows, cells_are(needed - found, "missing")),
        false => (ErrorKind::ExtraRows, cells_are(found - needed, "extra")),
    };
    let (found, Size { rows, cols }) = (counted(found, "cell"), size);
    ParseError::new(
        kind,
        format!("this line has {found}, but a grid of {rows}×{cols} needs {needed}"),
    )
    .at(grid.place(needed), label)
    .with_help("put each row on a line of its own, to see which is wrong")
}

pub(super) fn needs_header(first: &Line, max_rows: usize, syntax: &Syntax) -> ParseError {
    let message = format!("a grid of more than {max_rows} such rows needs a header");
    ParseError::new(ErrorKind::TooLarge, message)
        .at(first.place(0), "the first row")
        .with_help(syntax.header_help())
}

/// "one cell is missing", "2 cells are extra".
pub(super) fn cells_are(count: usize, what: &str) -> String {
    if count == 1 { format!("one cell is {what}") } else { format!("{count} cells are {what}") }
}

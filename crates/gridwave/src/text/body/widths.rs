//! Rows of the wrong width. A few long ones are cut; if all are alike, the header is to blame.

use super::{Body, faults};
use crate::text::error::Place;
use crate::text::header::Header;
use crate::text::row::Row;
use crate::text::{ErrorKind, Format, ParseError, Warning, counted};

/// The most long rows whose lines a warning lists.
const LISTED: usize = 20;

#[derive(Default)]
pub(super) struct Widths {
    /// The rows met, and their width if all have the same.
    rows: usize,
    common: Option<usize>,
    long_rows: usize,
    long_lines: Vec<usize>,
    first_excess: Option<Place>,
}

impl Widths {
    pub(super) fn note(&mut self, width: usize, rows: usize) {
        self.common = (self.rows == 0 || self.common == Some(width)).then_some(width);
        self.rows += rows;
    }
}

impl<F: Format> Body<'_, F> {
    pub(super) fn check_width(&mut self, row: &Row) -> Result<(), ParseError> {
        let (cols, width, kept) =
            (self.size.cols, self.partial + row.width(), self.size.cols - self.partial);
        self.widths.note(width, 1);
        if width == cols {
            return Ok(());
        }
        let message = || {
            let norm = if self.header.is_some() { "the header says" } else { "row 1 has" };
            format!("row {} has {}, but {norm} {cols}", self.rows + 1, counted(width, "cell"))
        };
        if width < cols {
            return Err(ParseError::new(ErrorKind::ShortRow, message())
                .at(row.place(row.width()), faults::cells_are(cols - width, "missing"))
                .with_help("copy the row again, whole; or correct the number of columns"));
        }
        let (landmark, name) = F::SYNTAX.landmark;
        let (at, label) =
            match memchr::memchr(landmark, &row.cells[kept..]).filter(|_| !self.is_strict) {
                Some(at) => (kept + at, format!("this {name} would be dropped")),
                None => (kept, faults::cells_are(width - cols, "extra")),
            };
        if row.cells[at] == landmark || self.is_strict || self.header.is_none() {
            let loss = if row.cells[at] == landmark {
                format!(", so a {name} would be dropped")
            } else {
                String::new()
            };
            return Err(ParseError::new(ErrorKind::LongRow, message() + &loss)
                .at(row.place(at), label)
                .with_help("remove the extra cells, or correct the number of columns"));
        }
        let widths = &mut self.widths;
        widths.first_excess.get_or_insert_with(|| row.place(at));
        widths.long_rows += 1;
        if widths.long_rows <= LISTED {
            widths.long_lines.push(row.line.number);
        }
        Ok(())
    }

    /// Warns of long rows, once all rows are read; refuses if there are no others.
    pub(super) fn check_long_rows(&mut self) -> Result<(), ParseError> {
        let Some(place) = self.widths.first_excess.take() else { return Ok(()) };
        let (count, cols) = (self.widths.long_rows, self.size.cols);
        if count < self.size.rows {
            let lines = std::mem::take(&mut self.widths.long_lines);
            self.warnings.insert(0, Warning::LongRows { lines, count, cols });
            return Ok(());
        }
        let message = format!("every row is longer than the header's {}", counted(cols, "cell"));
        Err(ParseError::new(ErrorKind::LongRow, message)
            .at(place, "the row should end before this")
            .with_help("correct the number of columns"))
    }

    /// If every row has one width that is not the header's, says what the header should be.
    pub(super) fn blame_header(&mut self, header: &Header, error: ParseError) -> ParseError {
        use ErrorKind::{LongRow, MissingRows, ShortRow};
        let (Some(width), ShortRow | LongRow | MissingRows) = (self.widths.common, error.kind())
        else {
            return error;
        };
        if width == self.size.cols {
            return error;
        }
        let (start, mut rows) = (self.lines.mark(), self.widths.rows);
        while let Ok(Some(line)) = self.lines.next() {
            let row = Row::of(&line, F::SYNTAX);
            if !row.is_sound() || row.width() != width {
                break;
            }
            rows += 1;
            if self.lines.limit(start, "rows").is_err() {
                // Too many to count; the width alone is evidence enough.
                return if width == self.size.rows { header.swapped() } else { error };
            }
        }
        if (rows, width) == (self.size.cols, self.size.rows) {
            header.swapped()
        } else if rows == self.size.rows {
            let cells = counted(width, "cell");
            error.with_help(format!(
                "every row has {cells}: should the header start `{rows} {width}`?"
            ))
        } else {
            error
        }
    }
}

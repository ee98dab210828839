//! Rows of the wrong width. A few long ones are cut; if all are alike, the header is to blame.

use super::error::ErrorKind::{LongRow, MissingRows, ShortRow};
use super::error::{ParseError, Place, Result, cells_are, counted};
use super::header::Header;
use super::layout::Layout;
use super::lines::Lines;
use super::row::Row;
use super::syntax::Role;
use super::warning::Warning;

/// The most long rows whose lines a warning lists.
const LISTED: usize = 20;

#[derive(Default)]
pub(super) struct Widths {
    /// The rows met, and their width if all have the same.
    rows: usize,
    common: Option<usize>,
    long_rows: usize,
    long_lines: Vec<usize>,
    first_cut: Option<Place>,
}

impl Widths {
    pub(super) fn note(&mut self, rows: usize, width: usize) {
        self.common = (self.rows == 0 || self.common == Some(width)).then_some(width);
        self.rows += rows;
    }

    /// Refuses a short row, and a long one that can't be cut.
    pub(super) fn check(&mut self, row: Row, layout: &Layout) -> Result {
        let (cols, width, due) = (layout.size.cols, layout.partial + row.width(), layout.due());
        self.note(1, width);
        if width == cols {
            return Ok(());
        }
        let norm = if layout.has_header { "the header says" } else { "row 1 has" };
        let cells = counted(width, "cell");
        let mut message = format!("row {} has {cells}, but {norm} {cols}", layout.rows + 1);
        if width < cols {
            let help = "copy the row again, whole; or correct the number of columns";
            let error = ParseError::new(ShortRow, message, help);
            return Err(error.at(row.place(due), cells_are(cols - width, "missing")));
        }
        let (_, excess) = row.split_at(due);
        let (at, label) = if let Some((at, noun)) = excess.landmark().filter(|_| !layout.is_strict)
        {
            message += &format!(", so a {noun} would be dropped");
            (at, format!("this {noun} would be dropped"))
        } else if layout.is_strict || !layout.has_header {
            (0, cells_are(width - cols, "extra"))
        } else {
            self.first_cut.get_or_insert_with(|| excess.place(0));
            self.long_rows += 1;
            self.long_lines.extend((self.long_rows <= LISTED).then_some(row.line.number));
            return Ok(());
        };
        let help = "remove the extra cells, or correct the number of columns";
        Err(ParseError::new(LongRow, message, help).at(excess.place(at), label))
    }

    /// Warns of long rows, once all rows are read; refuses if there are no others.
    pub(super) fn check_long_rows(&mut self, layout: &mut Layout) -> Result {
        let Some(place) = self.first_cut.take() else { return Ok(()) };
        let (lines, count, cols) = (self.long_lines.clone(), self.long_rows, layout.size.cols);
        if count < layout.rows {
            layout.warnings.insert(0, Warning::LongRows { lines, count, cols });
            return Ok(());
        }
        let message = format!("every row is longer than the header's {}", counted(cols, "cell"));
        let error = ParseError::new(LongRow, message, "correct the number of columns");
        Err(error.at(place, "the row should end before this"))
    }

    /// If every row has one width that is not the header's, says what the header should be.
    pub(super) fn blame(
        &self,
        header: &Header,
        lines: &mut Lines,
        error: ParseError,
    ) -> ParseError {
        let (size, start, mut rows) = (header.size, lines.at, self.rows);
        let is_misfit = matches!(error.kind(), ShortRow | LongRow | MissingRows);
        let Some(width) = self.common.filter(|&width| is_misfit && width != size.cols) else {
            return error;
        };
        let is_alike = |row: Row| row.is_sound() && row.width() == width;
        while lines.next().is_ok_and(|line| line.as_ref().map(Row::of).is_some_and(is_alike)) {
            rows += 1;
            if lines.limit(start, "rows").is_err() {
                // Too many to count; the width alone is evidence enough.
                let is_swapped = header.is_swapped_for(size.cols * header.layers, width);
                return if is_swapped { header.swapped(lines.syntax) } else { error };
            }
        }
        if header.is_swapped_for(rows, width) {
            return header.swapped(lines.syntax);
        }
        let start = match lines.syntax.fields[0].role {
            Role::Side if rows == width => width.to_string(),
            Role::Cols if rows == size.rows => format!("{width} {}", rows / header.layers),
            Role::Rows if rows == size.rows => format!("{} {width}", rows / header.layers),
            _ => return error,
        };
        let cells = counted(width, "cell");
        error.with_help(format!("every row has {cells}: should the header start `{start}`?"))
    }
}

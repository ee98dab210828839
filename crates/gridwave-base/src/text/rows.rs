//! The rows, and the text below them. Each row is offered to the problem's fast code first, and
//! only if that declines it does it become a [`Line`] and go through the general code.

use super::clean::Unit;
use super::error::ErrorKind::{MissingRows, TooLarge};
use super::error::{ParseError, Result, counted};
use super::grid::Grid;
use super::header::{Candidate, Header};
use super::layout::Layout;
use super::line::Line;
use super::lines::Lines;
use super::row::Row;
use super::warning::Warning;
use super::widths::Widths;
use super::{below, one_line, stream, strict};
use crate::grid::Size;

/// Limits for a grid with no header, which nothing else would stop if it were endless.
const MAX_HEADLESS_ROWS: usize = 1_000_000;
const MAX_HEADLESS_CELLS: usize = 25_000_000;

pub(super) struct Rows<'a, 'r, U: Unit> {
    lines: &'a mut Lines<'r>,
    header: Option<&'a Header>,
    widths: Widths,
    pub(super) layout: Layout,
    pub(super) grid: Grid<U>,
}

impl<'a, 'r, U: Unit> Rows<'a, 'r, U> {
    /// `first` is the header's line, or the first row if there is no header.
    pub(super) fn new(
        lines: &'a mut Lines<'r>,
        first: Row,
        header: Option<&'a Header>,
        is_strict: bool,
    ) -> Result<Self> {
        let size = header.map_or_else(|| headless_bound(first, lines), |header| Ok(header.size))?;
        let layout = Layout::new(size, first.line.number, header.is_some(), is_strict);
        let grid = Grid::new(size, lines.syntax);
        Ok(Self { lines, header, widths: Widths::default(), layout, grid })
    }

    /// Reads the grid under a header, starting with the `rest` of the header's line.
    pub(super) fn read_under(&mut self, header: &Header, rest: Row) -> Result {
        let has_rows = rest.holds_rows(header.size.cols);
        let outcome = if has_rows { self.take_all(rest, header) } else { Ok(()) };
        outcome
            .and_then(|()| self.read_rows())
            .and_then(|()| self.widths.check_long_rows(&mut self.layout))
            .map_err(|error| self.widths.blame(header, self.lines, error))
    }

    pub(super) fn read_headless(&mut self, first: Row, has_titles: bool) -> Result {
        let (line, cols) = (first.line.number, self.layout.size.cols);
        match cols == first.width() {
            true => self.take(first)?,
            false => one_line::groups(first).try_for_each(|row| self.take(row))?,
        }
        self.read_rows()?;
        let rows = self.layout.rows;
        if rows == self.layout.size.rows {
            let message = format!("a grid of more than {} such rows needs a header", rows - 1);
            let error = ParseError::new(TooLarge, message, self.lines.syntax.header_help());
            return Err(error.at(first.line.place(0), "the first row"));
        }
        (self.layout.size.rows, self.grid.size.rows) = (rows, rows);
        if has_titles || cols != first.width() {
            self.layout.warnings.push(Warning::GuessedSize { line, rows, cols });
        }
        Ok(())
    }

    /// Reads to the end of the input, which must hold no more rows.
    pub(super) fn read_below(&mut self) -> Result {
        let (start, mut is_another_input) = (self.lines.at, false);
        while let Some(line) = self.next_line()? {
            let row = Row::of(&line);
            if !is_another_input {
                below::pass_over(row, &mut self.layout)?;
            }
            is_another_input |= Candidate::starting(row).is_some() && !row.is_sound();
            self.lines.limit(start, "text below the grid")?;
        }
        Ok(())
    }

    fn next_line(&mut self) -> Result<Option<Line>> {
        let line = self.lines.next()?;
        if self.layout.is_strict {
            let number = line.as_ref().map_or(self.lines.at.lines + 1, |line| line.number);
            strict::check_number(number, self.layout.last_line + 1)?;
        }
        Ok(line)
    }

    fn read_rows(&mut self) -> Result {
        while self.layout.rows < self.layout.size.rows {
            if let rows @ 1.. = stream::take_clean(self.lines, &mut self.layout, &mut self.grid)? {
                self.widths.note(rows, self.layout.size.cols);
                continue;
            }
            match (self.next_line()?, self.header) {
                (Some(line), _) if self.take_line(Row::of(&line))? => {}
                (line, Some(header)) => return Err(self.missing_rows(header, line)),
                (line, None) => {
                    self.lines.peeked = line;
                    break;
                }
            }
        }
        Ok(())
    }

    /// Takes the row or rows of a line, unless it is text below the grid.
    fn take_line(&mut self, row: Row) -> Result<bool> {
        let cols = self.layout.size.cols;
        if self.layout.is_strict {
            // Cells past the row's end are another fault, which `take` names.
            let cells = row.chunks(1).take(cols + 1).map(Row::text);
            let format = strict::check_line(row.line, cells, row.line.syntax.gap);
            strict::earliest(self.take(row), format)?;
        } else if let Some(header) = self.header
            && (self.layout.rows, self.layout.partial) == (0, 0)
            && one_line::is_whole_grid(row, header.size)
            && !below::row_is_next(self.lines, cols)?
        {
            self.take_all(row, header)?;
        } else if let Some(row) = below::beside_remark(row, &self.layout) {
            self.layout.warn_once(Warning::TextBeside { line: row.line.number });
            self.take(row)?;
        } else if !below::is_below_grid(row, &self.layout, self.lines)? {
            self.take(row)?;
        } else if below::hides_row(row, cols) {
            return Err(one_line::text_after(row, cols, self.layout.rows + 1));
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Takes a row, or what is left of one; past the last, it is text below the grid.
    fn take(&mut self, row: Row) -> Result {
        if self.layout.rows == self.layout.size.rows {
            return below::pass_over(row, &mut self.layout);
        }
        self.layout.check(row)?;
        self.widths.check(row, &self.layout)?;
        self.grid.push(row.split_at(self.layout.due()).0, self.layout.next_cell())?;
        self.layout.end_rows(1, row.line.number, row.gaps());
        Ok(())
    }

    fn take_all(&mut self, all: Row, header: &Header) -> Result {
        let parts = all.split_off_text(header.size.cells());
        let mut rows = one_line::rows(parts.map_or(all, |(grid, _)| grid), header)?;
        rows.try_for_each(|row| self.take(row))?;
        parts.map_or(Ok(()), |(_, remark)| below::pass_over(remark, &mut self.layout))
    }

    /// `instead` is the text that came where a row was due.
    fn missing_rows(&self, header: &Header, instead: Option<Line>) -> ParseError {
        let Layout { rows, last_line, .. } = self.layout;
        let found = counted(rows, "row");
        let promised = match header.layers {
            1 => header.size.rows.to_string(),
            layers => format!("{layers} layers of {}", header.size.rows / layers),
        };
        let message = format!("the grid ends after {found}, but the header says {promised}");
        let help = "copy the input again, to its end; or correct the number of rows";
        let (place, label) = match instead {
            Some(line) => (line.place(0), format!("this does not look like row {}", rows + 1)),
            None => (header.places[0].clone(), format!("the input ends after line {last_line}")),
        };
        ParseError::new(MissingRows, message, help).at(place, label)
    }
}

/// The width of a grid with no header, and one row more than it may have.
fn headless_bound(first: Row, lines: &mut Lines) -> Result<Size> {
    let is_alone = !lines.peek()?.is_some_and(|next| Row::of(next).is_mostly_cells());
    let cols = one_line::groups(first).next().filter(|_| is_alone).unwrap_or(first).width();
    Ok(Size { rows: (MAX_HEADLESS_CELLS / cols).min(MAX_HEADLESS_ROWS) + 1, cols })
}

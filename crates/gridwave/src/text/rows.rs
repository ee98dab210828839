//! The rows, and the text below them. Each row is offered to the problem's fast code first, and
//! only if that declines it does it become a [`Line`] and go through the general code.

use super::clean::{Batch, RowEnd, Taken, Unit};
use super::error::ErrorKind::{ExtraRows, LongRow, MissingRows, ShortRow, TooLarge};
use super::error::{ParseError, Result, counted};
use super::grid::Grid;
use super::header::{Candidate, Header};
use super::layout::Layout;
use super::line::{Line, gap};
use super::lines::Lines;
use super::row::Row;
use super::source::PADDING;
use super::warning::Warning;
use super::{one_line, strict};
use crate::grid::Size;
use crate::pos::Pos;

/// Limits for a grid with no header, which nothing else would stop if it were endless.
const MAX_HEADLESS_ROWS: usize = 1_000_000;
const MAX_HEADLESS_CELLS: usize = 25_000_000;
/// The cells in a piece of a very wide row. A row of up to two pieces is taken whole.
const PIECE: usize = 4096;

pub(super) struct Rows<'a, 'r, U> {
    pub(super) lines: &'a mut Lines<'r>,
    pub(super) header: Option<&'a Header>,
    pub(super) is_strict: bool,
    pub(super) grid: Grid<U>,
    pub(super) layout: Layout,
    pub(super) warnings: &'a mut Vec<Warning>,
}

impl<U: Unit> Rows<'_, '_, U> {
    /// Reads the grid under a header, from the rest of the header's `line` on.
    pub(super) fn read_under(&mut self, header: &Header, line: &Line) -> Result {
        (self.grid.size, self.layout.cols) = (header.size, header.size.cols);
        (self.layout.has_header, self.layout.last_line) = (true, line.number);
        let (_, rest) = Row::of(line).split_at(header.end);
        let outcome =
            if rest.holds_rows(header.size.cols) { self.take_all(rest, header) } else { Ok(()) };
        let outcome = outcome.and_then(|()| self.read_rows()).and_then(|()| self.check_long_rows());
        outcome.map_err(|error| self.blame_header(header, error))
    }

    /// Reads a grid that has no header, from its `first` line on.
    pub(super) fn read_headless(&mut self, first: Row, has_titles: bool) -> Result {
        let is_alone = !self.lines.peek()?.is_some_and(|next| Row::of(next).is_mostly_cells());
        let cols = one_line::groups(first).next().filter(|_| is_alone).unwrap_or(first).width();
        let max_rows = (MAX_HEADLESS_CELLS / cols).min(MAX_HEADLESS_ROWS);
        (self.grid.size, self.layout.cols) = (Size { rows: max_rows + 1, cols }, cols);
        match is_alone {
            true => one_line::groups(first).try_for_each(|row| self.take(row))?,
            false => self.take(first)?,
        }
        self.read_rows()?;
        let (line, rows) = (first.line.number, self.layout.rows);
        if rows > max_rows {
            let message = format!("a grid of more than {max_rows} such rows needs a header");
            let error = ParseError::new(TooLarge, message, self.lines.syntax.header_help());
            return Err(error.at(first.line.place(0), "the first row"));
        }
        self.grid.size.rows = rows;
        if has_titles || cols != first.width() {
            self.warnings.push(Warning::GuessedSize { line, rows, cols });
        }
        Ok(())
    }

    /// Reads to the end of the input, which must hold no more rows.
    pub(super) fn read_below(&mut self) -> Result {
        let (start, mut is_another_input) = (self.lines.at, false);
        while let Some(line) = self.next_line()? {
            let row = Row::of(&line);
            if !is_another_input {
                self.pass_over(row)?;
            }
            is_another_input |= Candidate::starting(row).is_some() && !row.is_sound();
            self.lines.limit(start, "text below the grid")?;
        }
        Ok(())
    }

    fn next_line(&mut self) -> Result<Option<Line>> {
        let line = self.lines.next()?;
        if self.is_strict {
            let number = line.as_ref().map_or(self.lines.at.lines + 1, |line| line.number);
            strict::check_number(number, self.layout.last_line + 1)?;
        }
        Ok(line)
    }

    fn read_rows(&mut self) -> Result {
        while self.layout.rows < self.grid.size.rows {
            if self.take_clean()? {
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

    /// Takes what clean rows are next, and says whether there were any.
    fn take_clean(&mut self) -> Result<bool> {
        // After a margin, a clean row would be out of line, which is for the general code to say.
        if self.layout.margin > 0 || self.lines.peeked.is_some() {
            return Ok(false);
        }
        let (cols, mut max_rows) = (self.layout.cols, self.grid.size.rows - self.layout.rows);
        if cols > 2 * PIECE {
            self.lines.skip_empty()?;
            while self.layout.due() > 2 * PIECE {
                if !self.take_piece()? {
                    return Ok(false);
                }
            }
            max_rows = 1;
        }
        let end = if self.is_strict { RowEnd::LineFeed } else { RowEnd::AnyLineEnd };
        // Enough for a row of tokens of two characters.
        let bytes = self.lines.source.ahead(3 * self.layout.due() + 3)?.len();
        let Taken { rows, bytes } = self.offer(bytes, self.layout.due(), max_rows, end)?;
        if rows > 0 {
            let gap = if self.lines.syntax.gap.is_empty() { gap::NOTHING } else { gap::SPACE };
            self.lines.end_lines(rows, bytes);
            self.layout.measure(rows, cols);
            self.layout.end_rows(rows, self.lines.at.lines, if cols > 1 { gap } else { 0 });
        }
        Ok(rows > 0)
    }

    fn take_piece(&mut self) -> Result<bool> {
        let (syntax, at) = (self.lines.syntax, self.lines.at);
        let bytes = PIECE * (1 + syntax.gap.len());
        // A cell must follow, so that what is left of the row is never blank.
        let ahead = self.lines.source.ahead(bytes + 1)?;
        if !ahead.get(bytes).is_some_and(|&next| syntax.starts_token(next)) {
            return Ok(false);
        }
        if self.offer(bytes, PIECE, 1, RowEnd::Gap)?.rows == 0 {
            let text = str::from_utf8(&self.lines.source.padded()[..bytes]).unwrap_or_default();
            let line = Line::new(text, at.lines + 1, at.columns, syntax)?;
            let row = Row::of(&line);
            if !(text.is_ascii()
                && text.ends_with(syntax.gap)
                && row.is_sound()
                && row.width() == PIECE)
            {
                return Ok(false);
            }
            self.grid.push(row, Pos::new(self.layout.rows, self.layout.partial))?;
        }
        self.lines.source.consume(bytes);
        self.lines.at.columns += bytes;
        self.layout.partial += PIECE;
        Ok(true)
    }

    /// Gives the next `bytes` to the problem's fast code.
    fn offer(&mut self, bytes: usize, cols: usize, max_rows: usize, end: RowEnd) -> Result<Taken> {
        let (padded, syntax) = (&self.lines.source.padded()[..bytes + PADDING], self.lines.syntax);
        let max_rows = max_rows.min(bytes / cols);
        self.grid.make_room(max_rows, cols)?;
        Ok(U::push_clean(Batch { padded, syntax, cols, max_rows, end }, &mut self.grid.units))
    }

    /// Takes the row or rows of a line, unless it is text below the grid.
    fn take_line(&mut self, row: Row) -> Result<bool> {
        if self.is_strict {
            // Cells past the row's end are another fault, which `take` names.
            let marks = row.marks.chunks(1).take(self.layout.cols + 1);
            let cells = marks.map(|marks| Row { marks, ..row }.text());
            let format = strict::check_line(row.line, cells, row.line.syntax.gap);
            strict::earliest(self.take(row), format)?;
        } else if let Some(header) = self.header
            && self.holds_all_rows(row)?
        {
            self.take_all(row, header)?;
        } else if let Some(row) = self.beside_remark(row) {
            self.warn_once(Warning::TextBeside { line: row.line.number });
            self.take(row)?;
        } else if self.is_below_grid(row)? {
            return self.check_no_row_starts(row).map(|()| false);
        } else {
            self.take(row)?;
        }
        Ok(true)
    }

    /// Takes a row, or what is left of one; past the last, it is text below the grid.
    fn take(&mut self, row: Row) -> Result {
        if self.layout.rows == self.grid.size.rows {
            return self.pass_over(row);
        }
        self.layout.check(row, self.is_strict)?;
        let start = Pos::new(self.layout.rows, self.layout.partial);
        self.grid.push(row.split_at(self.layout.due()).0, start)?;
        self.layout.end_rows(1, row.line.number, row.gaps());
        Ok(())
    }

    fn take_all(&mut self, all: Row, header: &Header) -> Result {
        let parts = all.split_off_text(header.size.cells());
        let mut rows = one_line::rows(parts.map_or(all, |(grid, _)| grid), header)?;
        rows.try_for_each(|row| self.take(row))?;
        parts.map_or(Ok(()), |(_, remark)| self.pass_over(remark))
    }

    /// Whether the line after the header is the whole grid, not its first row.
    fn holds_all_rows(&mut self, row: Row) -> Result<bool> {
        let (Size { rows, cols }, cells) = (self.grid.size, self.grid.size.cells());
        // With one column, a line of all the cells more likely means a swapped header.
        let may = rows > 1 && cols > 1 && self.layout.rows == 0 && self.layout.partial == 0;
        let has_all = row.width() == cells && row.without_remark(cols).is_none()
            || row.split_off_text(cells).is_some_and(|(grid, _)| grid.is_cells());
        Ok(may && has_all && !self.row_is_next()?)
    }

    fn row_is_next(&mut self) -> Result<bool> {
        let next = self.lines.peek()?.map(Row::of);
        Ok(next.is_some_and(|row| row.is_cells() && row.width() >= self.layout.cols))
    }

    /// The row in a line that also holds a remark. Where the grid may have ended, `... and so on`
    /// is all remark, unless earlier rows had remarks too.
    fn beside_remark<'l>(&self, row: Row<'l>) -> Option<Row<'l>> {
        let may_have_ended =
            self.header.is_none() || self.layout.rows + 1 >= self.grid.size.rows.max(2);
        let is_usual = self.warnings.iter().any(|it| matches!(it, Warning::TextBeside { .. }));
        row.without_remark(self.layout.due()).filter(|_| is_usual || !may_have_ended)
    }

    /// Whether a line that comes while rows are still due is not meant as one.
    fn is_below_grid(&mut self, row: Row) -> Result<bool> {
        let (layout, cols, width) = (&self.layout, self.layout.cols, row.width());
        if layout.rows == 0 || layout.partial > 0 {
            return Ok(false);
        } else if row.line.follows_fence {
            return Ok(true);
        } else if self.header.is_none() {
            let starts_as_prose = width != cols && row.marks[0].token.is_none();
            return Ok(!row.is_mostly_cells() || starts_as_prose || layout.stands_apart(row));
        }
        let could_be_answer = row.could_be_answer(self.grid.size.cells());
        let is_unlike_rows = if row.is_sound() {
            let rows_are_parted = cols > 1 && layout.gaps & gap::NOTHING == 0;
            could_be_answer && (rows_are_parted || width > cols) || layout.stands_apart(row)
        } else {
            !row.is_mostly_cells() && width != cols || could_be_answer && cols > 1
        };
        let is_last = layout.rows + 1 == self.grid.size.rows;
        Ok(is_unlike_rows && (is_last && row.is_sound() || !self.row_is_next()?))
    }

    /// Refuses what seemed text below the grid, if it starts with a whole row.
    fn check_no_row_starts(&self, row: Row) -> Result {
        let (cells, cols) = (row.leading_cells(), self.layout.cols);
        let is_ellipsis =
            cells.is_dots() && (cells.width() > cols || row.split_off_text(cols).is_some());
        let starts_row = cols > 1 && cells.width() >= cols && !row.is_cells();
        if starts_row && !is_ellipsis && !row.line.follows_fence {
            return Err(one_line::text_after(row, cols, self.layout.rows + 1));
        }
        Ok(())
    }

    /// Ignores text below the grid, with a warning, unless it is an extra row.
    fn pass_over(&mut self, row: Row) -> Result {
        let is_first = self.warn_once(Warning::TextBelow { line: row.line.number });
        let (row, layout) = (self.beside_remark(row).unwrap_or(row), &self.layout);
        let is_like_rows =
            row.is_sound() && row.width() == layout.cols && row.gaps() & !layout.gaps == 0;
        let is_labelled = !is_first || row.line.follows_fence;
        if is_like_rows && !(is_labelled && row.could_be_answer(self.grid.size.cells())) {
            let (cause, help) = match self.header {
                Some(_) => ("the header says", "remove it, or correct the number of rows"),
                None => ("other text ended the grid after", "remove it, or the text above it"),
            };
            let message = format!("there is an extra row: {cause} {}", counted(layout.rows, "row"));
            return Err(ParseError::new(ExtraRows, message, help).at(row.place(0), "one too many"));
        } else if self.is_strict {
            return strict::forbid(
                "text below the grid",
                row.place(0),
                "expected no more",
                "remove it",
            );
        }
        Ok(())
    }

    /// Says whether it is the first warning of its kind.
    fn warn_once(&mut self, warning: Warning) -> bool {
        let kind = std::mem::discriminant;
        let is_first = self.warnings.iter().all(|old| kind(old) != kind(&warning));
        self.warnings.extend(is_first.then_some(warning));
        is_first
    }

    /// `instead` is the text that came where a row was due.
    fn missing_rows(&self, header: &Header, instead: Option<Line>) -> ParseError {
        let Layout { rows, last_line, .. } = self.layout;
        let (found, promised) = (counted(rows, "row"), header.size.rows);
        let message = format!("the grid ends after {found}, but the header says {promised}");
        let help = "copy the input again, to its end; or correct the number of rows";
        let error = ParseError::new(MissingRows, message, help);
        match instead {
            Some(line) => {
                error.at(line.place(0), format!("this does not look like row {}", rows + 1))
            }
            None => {
                error.at(header.places[0].clone(), format!("the input ends after line {last_line}"))
            }
        }
    }

    /// Warns of long rows, once all rows are read; refuses if there are no others.
    fn check_long_rows(&mut self) -> Result {
        let Layout { long_rows: count, cols, rows, .. } = self.layout;
        let Some(place) = self.layout.first_cut.take() else { return Ok(()) };
        if count < rows {
            let lines = self.layout.long_lines.clone();
            self.warnings.insert(0, Warning::LongRows { lines, count, cols });
            return Ok(());
        }
        let message = format!("every row is longer than the header's {}", counted(cols, "cell"));
        let error = ParseError::new(LongRow, message, "correct the number of columns");
        Err(error.at(place, "the row should end before this"))
    }

    /// If every row has one width that is not the header's, says what the header should be.
    fn blame_header(&mut self, header: &Header, error: ParseError) -> ParseError {
        let (size, start, mut rows) = (header.size, self.lines.at, self.layout.measured);
        let is_misfit = matches!(error.kind(), ShortRow | LongRow | MissingRows);
        let width = self.layout.common_width.filter(|&width| is_misfit && width != size.cols);
        let Some(width) = width else { return error };
        while let Ok(Some(line)) = self.lines.next()
            && Row::of(&line).is_sound()
            && line.marks.len() == width
        {
            rows += 1;
            if self.lines.limit(start, "rows").is_err() {
                // Too many to count; the width alone is evidence enough.
                rows = size.cols;
                break;
            }
        }
        if (rows, width) == (size.cols, size.rows) {
            header.swapped(self.lines.syntax)
        } else if rows == size.rows {
            let sides = match self.lines.syntax.fields[0].role {
                super::syntax::Role::Cols => format!("{width} {rows}"),
                _ => format!("{rows} {width}"),
            };
            error.with_help(format!(
                "every row has {}: should the header start `{sides}`?",
                counted(width, "cell")
            ))
        } else {
            error
        }
    }
}

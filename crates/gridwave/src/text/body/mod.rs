//! The rows. Each is offered to the problem's fast code first, and only if that declines it does
//! it become a [`Line`] and go through the general code.

mod below;
mod columns;
mod fast;
mod faults;
mod one_line;
mod widths;

use std::io::Read;
use std::mem::{self, discriminant};

use self::widths::Widths;
use super::format::Landmarks;
use super::header::Header;
use super::line::Line;
use super::lines::Lines;
use super::row::{Gaps, Row};
use super::search::{Search, Start};
use super::{Format, Grid, ParseError, Parsed, ReadOptions, Warning, memory, strict};
use crate::Pos;
use crate::grid::Size;

/// Limits for a grid with no header, which nothing else would stop if it were endless.
const MAX_HEADLESS_ROWS: usize = 1_000_000;
const MAX_HEADLESS_CELLS: usize = 25_000_000;

pub(crate) fn read<F: Format>(
    reader: &mut dyn Read,
    options: &ReadOptions,
) -> Result<Parsed<F>, ParseError> {
    let mut lines = Lines::open(reader)?;
    match Search::new(F::SYNTAX, F::LOOKALIKES).run(&mut lines, options.strict)? {
        Start::Header(header) => {
            let mut body = Body::new(lines, Some(&header), header.size, options.strict);
            let outcome = body.read_under(&header).and_then(|()| body.finish());
            match options.strict {
                true => {
                    strict::earliest(outcome, strict::check_landmarks(&body.landmarks, F::SYNTAX))
                }
                false => outcome,
            }
        }
        Start::Row(line, has_titles) => read_headless(lines, &line, has_titles),
    }
}

fn read_headless<F: Format>(
    mut lines: Lines,
    first: &Line,
    has_titles: bool,
) -> Result<Parsed<F>, ParseError> {
    let row = Row::of(first, F::SYNTAX);
    let is_alone = !lines.peek()?.is_some_and(|next| Row::of(next, F::SYNTAX).is_mostly_cells());
    let group = one_line::groups(&row).next().filter(|_| is_alone).unwrap_or(first.all());
    let cols = Row::within(first, group, F::SYNTAX).width();
    let max_rows = (MAX_HEADLESS_CELLS / cols).min(MAX_HEADLESS_ROWS);
    let mut body = Body::<F>::new(lines, None, Size { rows: max_rows + 1, cols }, false);
    if cols == row.width() {
        body.take(&row)?;
    } else {
        body.take_each(first, one_line::groups(&row))?;
    }
    body.read_rows()?;
    if body.rows > max_rows {
        return Err(faults::needs_header(first, max_rows, F::SYNTAX));
    }
    body.size.rows = body.rows;
    if has_titles || cols != row.width() {
        body.warnings.push(Warning::GuessedSize { line: first.number, rows: body.rows, cols });
    }
    body.finish()
}

struct Body<'a, F: Format> {
    lines: Lines<'a>,
    header: Option<&'a Header>,
    /// With no header, the rows are only a bound.
    size: Size,
    is_strict: bool,
    units: Vec<F::Unit>,
    /// The whole rows that are in `units`, and the cells of the next.
    rows: usize,
    partial: usize,
    /// The line of the last whole row, or of the header.
    last_line: usize,
    /// Whether blank lines have stood between rows.
    is_spread_out: bool,
    gaps: Gaps,
    /// The empty cells before each row.
    margin: usize,
    widths: Widths,
    landmarks: Landmarks,
    warnings: Vec<Warning>,
}

impl<'a, F: Format> Body<'a, F> {
    fn new(lines: Lines<'a>, header: Option<&'a Header>, size: Size, is_strict: bool) -> Self {
        Self {
            lines,
            header,
            size,
            is_strict,
            units: Vec::new(),
            rows: 0,
            partial: 0,
            last_line: header.map_or(0, |header| header.line.number),
            is_spread_out: false,
            gaps: Gaps::default(),
            margin: 0,
            widths: Widths::default(),
            landmarks: Landmarks::default(),
            warnings: Vec::new(),
        }
    }

    fn read_under(&mut self, header: &Header) -> Result<(), ParseError> {
        let outcome = self.take_header_line(header).and_then(|()| self.read_rows());
        let outcome = outcome.and_then(|()| self.check_long_rows());
        outcome.map_err(|error| self.blame_header(header, error))
    }

    fn read_rows(&mut self) -> Result<(), ParseError> {
        while self.rows < self.size.rows {
            if self.take_clean()? {
                continue;
            }
            let line = self.lines.next()?;
            if self.is_strict {
                let number = line.as_ref().map_or(self.lines.count() + 1, |line| line.number);
                strict::check_number(number, self.last_line + 1)?;
            }
            match line {
                Some(line) if self.take_line(&line)? => {}
                line if self.header.is_some() => return Err(self.missing_rows(line.as_ref())),
                line => {
                    line.into_iter().for_each(|line| self.lines.put_back(line));
                    break;
                }
            }
        }
        Ok(())
    }

    /// Takes the row or rows of a line, unless it is text below the grid.
    fn take_line(&mut self, line: &Line) -> Result<bool, ParseError> {
        let row = Row::of(line, F::SYNTAX);
        if self.holds_all_rows(&row)? {
            self.take_all_rows(&row)?;
        } else if self.is_strict {
            let format = strict::check_row(&row, self.size.cols, F::SYNTAX);
            strict::earliest(self.take(&row), format)?;
        } else if let Some(row) = self.beside_remark(&row) {
            self.warn_once(Warning::TextBeside { line: line.number });
            self.take(&row)?;
        } else if self.is_below_grid(&row)? {
            return self.check_no_row_starts(&row).map(|()| false);
        } else {
            self.take(&row)?;
        }
        Ok(true)
    }

    /// Says whether it is the first warning of its kind.
    fn warn_once(&mut self, warning: Warning) -> bool {
        let is_first = self.warnings.iter().all(|old| discriminant(old) != discriminant(&warning));
        self.warnings.extend(is_first.then_some(warning));
        is_first
    }

    /// Takes a row, or what is left of one.
    fn take(&mut self, row: &Row) -> Result<(), ParseError> {
        self.check_commas(row)?;
        row.check()?;
        self.check_empty_cells(row)?;
        self.check_width(row)?;
        self.push(row, self.size.cols - self.partial)?;
        self.end_rows(1, row.line.number, row.gaps);
        Ok(())
    }

    /// Stores the first `count` cells of `row`, and notes their landmarks.
    fn push(&mut self, row: &Row, count: usize) -> Result<(), ParseError> {
        let cells = &row.cells[..count];
        self.make_room(count.div_ceil(F::CELLS_PER_UNIT))?;
        F::push(cells, &mut self.units);
        for col in memchr::memchr_iter(F::SYNTAX.landmark.0, cells) {
            self.landmarks.count += 1;
            if self.landmarks.count <= Landmarks::KEPT {
                self.landmarks
                    .first
                    .push((Pos::new(self.rows, self.partial + col), row.place(col)));
            }
        }
        Ok(())
    }

    fn end_rows(&mut self, count: usize, last_line: usize, gaps: Gaps) {
        self.is_spread_out |= self.rows > 0 && last_line > self.last_line + count;
        (self.rows, self.partial, self.last_line) = (self.rows + count, 0, last_line);
        self.gaps.add(gaps);
    }

    fn make_room(&mut self, more: usize) -> Result<(), ParseError> {
        let total = self.size.rows.saturating_mul(self.size.cols.div_ceil(F::CELLS_PER_UNIT));
        memory::make_room(&mut self.units, more, total)
    }

    fn finish(&mut self) -> Result<Parsed<F>, ParseError> {
        self.read_below()?;
        let units = mem::take(&mut self.units);
        let grid = Grid { size: self.size, units, header: self.header, landmarks: &self.landmarks };
        Ok(Parsed { value: F::finish(grid)?, warnings: mem::take(&mut self.warnings) })
    }
}

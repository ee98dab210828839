//! An input as far as it has been read, and what must come next.

use super::error::{ErrorKind::*, Result, fault};
use super::grid::{Grid, Unit};
use super::header::{Header, number};
use super::syntax::{Role, Rules};
use super::{below, rows, span::Span};

/// Each grid of a series costs far more memory than a cell does.
const MAX_GRIDS: usize = 100_000;

pub struct Input<U: Unit> {
    pub rules: Rules,
    pub grids: Vec<Grid<U>>,
    /// How many grids a series says that it has, and where.
    count: Option<(usize, Span)>,
    cells: usize,
}

impl<U: Unit> Input<U> {
    pub fn new(rules: Rules) -> Self {
        Self { rules, grids: Vec::new(), count: None, cells: 0 }
    }

    pub fn unfinished(&mut self) -> Option<&mut Grid<U>> {
        self.grids.last_mut().filter(|it| it.rows_due() > 0)
    }

    /// How many numbers follow the grid in hand: a series' count, a header, or none.
    pub fn numbers_due(&self) -> usize {
        let (syntax, count) = (self.rules.syntax, self.count.as_ref().map(|it| it.0));
        match count {
            None if syntax.series.is_some() => 1,
            _ if self.grids.len() < count.unwrap_or(1) => syntax.fields.len(),
            _ => 0,
        }
    }

    /// Takes the numbers that are due, and gives the rows that share their line.
    pub fn take_numbers(&mut self, line: &Span) -> Result<Option<Span>> {
        let (grid, grids, cells) = (self.grids.len() + 1, MAX_GRIDS, self.rules.syntax.max_cells);
        let header = match (&self.rules.syntax.series, &self.count) {
            (Some(field), None) => {
                self.count = Some((number(line, field)?, line.clone()));
                return Ok(None);
            }
            (Some(_), Some(_)) => Header::starting(line)
                .ok_or_else(|| fault!(BadHeader, "not-a-header", grid).at(line)),
            (None, _) => Header::find(line).map_or_else(|| Header::implied(line), Ok),
        };
        let grid = Grid::new(header?)?;
        self.cells += grid.size.cells();
        if let Some((_, place)) = self.count.take_if(|it| it.0 > grids || self.cells > cells) {
            return Err(fault!(TooLarge, "large-series", grids, cells).at(&place));
        }
        let rows = grid.header.rows.clone();
        self.grids.push(grid);
        Ok(rows)
    }

    /// Reads the rest, in any accepted form.
    pub fn finish(mut self, text: &Span) -> Result<Self> {
        for line in text.full_lines() {
            let mut rest = Some(line);
            while let Some(row) = rest {
                let is_due =
                    self.numbers_due() > 0 && !row.is_shared() && row.numbers().next().is_some();
                rest = match self.grids.last_mut() {
                    Some(grid) if grid.rows_due() > 0 => rows::take_line(&row, grid)?,
                    Some(grid) if !is_due => below::pass_over(&row, grid).map(|()| None)?,
                    _ => self.take_numbers(&row)?,
                };
            }
        }
        if let Some(grid) = self.unfinished() {
            let rows =
                &grid.header.words[grid.header.rules.syntax.field_of(Role::Rows).unwrap_or(0)];
            return Err(grid.fault(MissingRows, "input-ends").at(rows));
        }
        let read = self.grids.len();
        match self.count.take_if(|it| read < it.0) {
            Some((count, at)) => Err(fault!(MissingRows, "missing-grids", read, count).at(&at)),
            None => Ok(self),
        }
    }
}

//! The stages in their order.

use std::io::Read;

use super::clean::Unit;
use super::error::{ErrorKind::*, Result, fault};
use super::grid::Grid;
use super::header::{Candidate, number};
use super::lines::{Due, Lines};
use super::row::Row;
use super::syntax::Syntax;
use super::warning::Warning;
use super::{below, rows, search};

/// Each grid of a series costs far more memory than a cell does.
const MAX_GRIDS: usize = 100_000;

/// How to read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Accept only the contest's format and limits, and name the first thing that breaks them.
    pub strict: bool,
}

/// What was read, and what was passed over on the way.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// The lake or the garden.
    pub value: T,
    /// What the input's owner should be told.
    pub warnings: Vec<Warning>,
}

impl<T> Parsed<T> {
    #[doc(hidden)]
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Parsed<U> {
        Parsed { value: change(self.value), warnings: self.warnings }
    }
}

/// Reads an input's grids, and has `build` check each against the problem's own rules. It gives
/// the start of the input too.
pub fn read<U: Unit, T>(
    reader: &mut dyn Read,
    syntax: &'static Syntax,
    is_strict: bool,
    build: impl Fn(Grid<U>, &mut Lines) -> Result<T>,
) -> (Result<Parsed<Vec<T>>>, Vec<u8>) {
    let (source, at, forbidden) = Default::default();
    let mut lines = Lines { reader, source, syntax, is_strict, at, forbidden };
    let build = |grid: Grid<U>, lines: &mut Lines| {
        grid.check_counts(is_strict)?;
        build(grid, lines)
    };
    let outcome = match (read_all(&mut lines, build), lines.forbidden) {
        (Err(fault), Some(forbidden)) if fault.position() <= forbidden.position() => Err(fault),
        (outcome, forbidden) => forbidden.map_or(outcome, Err),
    };
    // A wrong guess at the encoding may be the true cause of whatever else is said.
    let advice = lines.source.advice;
    let outcome = match outcome {
        Ok(mut parsed) if !parsed.warnings.is_empty() => {
            parsed.warnings.extend(advice.map(|advice| Warning::GuessedEncoding { advice }));
            Ok(parsed)
        }
        outcome => outcome.map_err(|it| if it.kind == Binary { it } else { it.advising(advice) }),
    };
    (outcome, lines.source.head)
}

pub fn read_all<U: Unit, T>(
    lines: &mut Lines,
    build: impl Fn(Grid<U>, &mut Lines) -> Result<T>,
) -> Result<Parsed<Vec<T>>> {
    let (syntax, first) = (lines.syntax, search::first_line(lines)?);
    let (place, mut value, mut warnings) = (first.place(0), Vec::new(), Vec::new());
    let (count, mut next) = match &syntax.series {
        Some(field) => (
            number(Row::of(&first), field, lines.is_strict)?,
            lines.next(Due::Numbers(syntax.fields.len()))?,
        ),
        None => (1, Some(first)),
    };
    let (grids, cells, mut total) = (MAX_GRIDS, syntax.max_cells, 0);
    for read in 0..count {
        let Some(line) = next else {
            return Err(fault!(MissingRows, "missing-grids", read, count).at(place));
        };
        if syntax.series.is_some() && Candidate::starting(Row::of(&line)).is_none() {
            return Err(fault!(BadHeader, "not-a-header").with("grid", read + 1).at(line.place(0)));
        }
        let header = search::header(&line, lines)?;
        total += header.size.cells();
        if count > grids || total > cells {
            return Err(fault!(TooLarge, "large-series", grids, cells).at(place));
        }
        let grid = rows::read(header, lines)?;
        next = below::pass_over(&grid, lines, read + 1 < count, &mut warnings)?;
        value.push(build(grid, lines)?);
    }
    Ok(Parsed { value, warnings })
}

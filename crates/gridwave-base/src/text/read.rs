//! The stages in their order.

use std::io::Read;

use super::clean::Unit;
use super::error::{ErrorKind, Place, Result};
use super::grid::Grid;
use super::header::Header;
use super::layout::Layout;
use super::lines::Lines;
use super::row::Row;
use super::rows::Rows;
use super::search::Search;
use super::series::Series;
use super::source::Source;
use super::strict;
use super::syntax::{Field, Syntax};
use super::warning::Warning;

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
    /// For gridwave's own crates; not a public API.
    #[doc(hidden)]
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Parsed<U> {
        Parsed { value: change(self.value), warnings: self.warnings }
    }
}

/// Reads a grid, and has `build` check the problem's own rules. `lookalike` is the problem whose
/// input people give to this one by mistake.
pub fn read<U: Unit, T>(
    reader: &mut dyn Read,
    syntax: &'static Syntax,
    lookalike: Option<&'static Syntax>,
    options: &ReadOptions,
    build: impl FnOnce(Grid<U>, Option<Header>) -> Result<T>,
) -> Result<Parsed<T>> {
    let mut lines = Lines::new(Source::new(reader, options.strict), syntax);
    let mut search = Search::new(lookalike);
    let outcome = run(&mut lines, &mut search, options.strict, build);
    with_guesses(outcome, search.mistyped, lines)
}

/// As [`read`], for as many grids as the number `field` counts.
pub fn read_series<U: Unit, T>(
    reader: &mut dyn Read,
    syntax: &'static Syntax,
    field: &'static Field,
    options: &ReadOptions,
    build: impl Fn(Grid<U>, Option<Header>) -> Result<T>,
) -> Result<Parsed<Vec<T>>> {
    let mut lines = Lines::new(Source::new(reader, options.strict), syntax);
    let outcome = run_series(&mut lines, field, options.strict, build);
    with_guesses(outcome, None, lines)
}

/// Either guess may be the true cause of whatever else is said.
fn with_guesses<T>(
    outcome: Result<Parsed<T>>,
    mistyped: Option<usize>,
    lines: Lines,
) -> Result<Parsed<T>> {
    let mistyped = mistyped.map(|line| Warning::MistypedHeader { line });
    let encoding = lines.advice.map(|advice| Warning::GuessedEncoding { advice });
    match outcome {
        Ok(Parsed { value, mut warnings }) => {
            warnings.splice(..0, mistyped);
            warnings.extend(encoding.filter(|_| !warnings.is_empty()));
            Ok(Parsed { value, warnings })
        }
        Err(error) if matches!(error.kind(), ErrorKind::Io | ErrorKind::Binary) => Err(error),
        Err(error) => Err(mistyped.into_iter().chain(encoding).fold(error, |error, guess| {
            let help = format!("{}; {guess}", error.help().unwrap_or_default());
            error.with_help(help)
        })),
    }
}

fn run<U: Unit, T>(
    lines: &mut Lines,
    search: &mut Search,
    is_strict: bool,
    build: impl FnOnce(Grid<U>, Option<Header>) -> Result<T>,
) -> Result<Parsed<T>> {
    check_start(lines, is_strict)?;
    let ((line, header), syntax) = (search.run(lines, is_strict)?, lines.syntax);
    let first = Row::of(&line);
    let mut rows = Rows::new(lines, first, header.as_ref(), is_strict)?;
    let outcome = match &header {
        Some(header) => rows.read_under(header, first.split_at(header.end).1),
        None => rows.read_headless(first, search.first_title.is_some()),
    };
    let outcome = outcome.and_then(|()| rows.read_below());
    let (grid, warnings) = (rows.grid, rows.layout.warnings);
    let limits = if is_strict { grid.check_contest_counts(syntax) } else { Ok(()) };
    let value = strict::earliest(outcome.and_then(|()| build(grid, header)), limits)?;
    Ok(Parsed { value, warnings })
}

fn run_series<U: Unit, T>(
    lines: &mut Lines,
    field: &'static Field,
    is_strict: bool,
    build: impl Fn(Grid<U>, Option<Header>) -> Result<T>,
) -> Result<Parsed<Vec<T>>> {
    check_start(lines, is_strict)?;
    let (mut series, syntax) = (Series::find(lines, field, is_strict)?, lines.syntax);
    let (mut value, mut warnings, mut above) = (Vec::new(), Vec::new(), None::<Layout>);
    for done in 0..series.count {
        let (line, header) = series.next_header(lines, done, above.as_mut())?;
        let first = Row::of(&line);
        let mut rows = Rows::new(lines, first, Some(&header), is_strict)?;
        rows.read_under(&header, first.split_at(header.end).1)?;
        if done + 1 == series.count {
            rows.read_below()?;
        }
        let Rows { grid, layout, .. } = rows;
        warnings.extend(above.replace(layout).into_iter().flat_map(|it| it.warnings));
        let limits = if is_strict { grid.check_contest_counts(syntax) } else { Ok(()) };
        value.push(strict::earliest(build(grid, Some(header)), limits)?);
    }
    warnings.extend(above.into_iter().flat_map(|it| it.warnings));
    Ok(Parsed { value, warnings })
}

fn check_start(lines: &mut Lines, is_strict: bool) -> Result {
    if is_strict && encoding_rs::Encoding::for_bom(lines.source.ahead(3)?).is_some() {
        let help = "save the file as ASCII, or as UTF-8 without a BOM";
        return strict::forbid("a byte-order mark", Place::start_of(1), "", help);
    }
    Ok(())
}

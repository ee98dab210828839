//! A grid of bytes as the table of any problem, and where each of its cells was written.

use std::ops::Range;

use super::error::{ErrorKind::BrokenGuarantee, Fault, Result, fault};
use super::syntax::{Culprit, Role, Rules, Syntax, Table};
use super::{grid::Grid, search, span::Span};

pub fn table(mut grid: Grid<u8>) -> Result<Table> {
    let [rows, cols] = [Role::Rows, Role::Cols].map(|role| grid.header.get(role));
    let (header, cells) = (grid.header.numbers.clone(), std::mem::take(&mut grid.units));
    let (table, words) = (Table { header, rows, cols, cells }, &grid.header.words);
    let Rules { syntax, is_strict } = grid.header.rules;
    let Some(broken) = syntax.broken_guarantee(&table, is_strict) else { return Ok(table) };
    let place = match broken.culprit {
        Culprit::Whole => None,
        Culprit::Number(field) => Some(words[field].clone()),
        Culprit::Cell(find) => find(&table).map(|cell| place_of(cell, &table, &grid)),
    };
    let (name, rule) = (syntax.name, broken.rule);
    Err(Fault { place, ..fault!(BrokenGuarantee, "broken-guarantee", name, rule) })
}

fn place_of(cell: usize, table: &Table, grid: &Grid<u8>) -> Span {
    if let Some((streamed, text)) = grid.loose.as_ref().filter(|it| it.0 <= cell) {
        return text.mark(cell - streamed);
    }
    // A row that was streamed is gone, but it was exact, so it can be written again.
    let (rules @ Rules { syntax, .. }, pos) = (grid.header.rules, grid.size.pos(cell));
    let row = table.cells[cell - pos.col..][..table.cols].iter();
    let text = Vec::from_iter(row.map(|&it| syntax.tokens[usize::from(it)].text)).join(syntax.gap);
    Span::new(&text, (grid.header.words[0].position().0 + pos.row, 0), rules).mark(pos.col)
}

/// The grids of a well-written text. They may break the problem's rules, as a drawing does until it
/// is done.
pub fn grids(text: &str, syntax: &'static Syntax) -> Option<Vec<Grid<u8>>> {
    Some(search::input(&Span::new(text, (0, 0), Rules { syntax, is_strict: false })).ok()?.grids)
}

/// The bytes of that text that spell each cell of its `grids`. The dots of `…` share theirs.
pub fn spans(grids: &[Grid<u8>]) -> Vec<Range<usize>> {
    let sources = Vec::from_iter(grids.iter().take(1).flat_map(|it| it.header.words[0].sources()));
    let marks = grids
        .iter()
        .flat_map(|it| it.loose.iter().flat_map(|loose| loose.1.marks().take(it.cells_read())));
    marks.map(|it| sources[it.range.start].start..sources[it.range.end - 1].end).collect()
}

//! From a grid of bytes to the table of any problem, and the place of a guarantee that it breaks.

use super::error::{ErrorKind::BrokenGuarantee, Place, Result, fault};
use super::grid::Grid;
use super::line::{Cursor, Line};
use super::lines::Lines;
use super::row::Row;
use super::syntax::{Culprit, Role, Table};

pub fn table(mut grid: Grid<u8>, lines: &mut Lines) -> Result<Table> {
    let [rows, cols] = [Role::Rows, Role::Cols].map(|role| grid.header.get(role));
    let (header, cells) = (grid.header.numbers.clone(), std::mem::take(&mut grid.units));
    let (table, name) = (Table { header, rows, cols, cells }, lines.syntax.name);
    let Some(broken) = lines.syntax.broken_guarantee(&table, lines.is_strict) else {
        return Ok(table);
    };
    let mut fault = fault!(BrokenGuarantee, "broken-guarantee", name).with("rule", broken.rule);
    fault.place = match broken.culprit {
        Culprit::Whole => None,
        Culprit::Number(field) => Some(grid.header.places[field].clone()),
        Culprit::Cell(find) => find(&table).and_then(|cell| place_of(cell, &table, &grid, lines)),
    }
    .map(Box::new);
    Err(fault)
}

fn place_of(cell: usize, table: &Table, grid: &Grid<u8>, lines: &mut Lines) -> Option<Place> {
    let (syntax, size) = (lines.syntax, grid.header.size);
    if let Some((first, start)) = grid.loose.filter(|it| size.index(it.0) <= cell) {
        // From there on, every mark is a cell.
        lines.at = start;
        let (mut line, mut left) = (lines.next_loose().ok()??, cell - size.index(first));
        while left >= line.marks.len() {
            (left, line) = (left - line.marks.len(), lines.next_loose().ok()??);
        }
        return Some(Row::of(&line).place(left));
    }
    // A row that was streamed is gone, but it was exact, so it can be written again.
    let pos = size.pos(cell);
    let row = table.cells[cell - pos.col..][..size.cols].iter();
    let text = Vec::from_iter(row.map(|&it| syntax.tokens[usize::from(it)].text)).join(syntax.gap);
    let start = Cursor { lines: grid.header.places[0].line + pos.row, ..Cursor::default() };
    Some(Row::of(&Line::new(text.as_bytes(), start, syntax).ok()?).place(pos.col))
}

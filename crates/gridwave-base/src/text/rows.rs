//! Exactly the cells that a header asks for.

use super::clean::Unit;
use super::error::{ErrorKind::*, Fault, Result, fault, said};
use super::grid::Grid;
use super::header::{Header, written};
use super::lines::{Due, Lines};
use super::row::Row;
use super::syntax::Role;

pub fn read<U: Unit>(header: Header, lines: &mut Lines) -> Result<Grid<U>> {
    let (size, mut grid) = (header.size, Grid::new(header));
    while grid.next.row < size.rows {
        let rows = if grid.next.col > 0 { 1 } else { size.rows - grid.next.row };
        if !lines.source.is_decoded && lines.stream([rows, grid.due()], |it| grid.push_clean(it))? {
            continue;
        }
        let Some(line) = lines.next(Due::Cells(grid.due()))? else {
            return Err(grid.fault(MissingRows, "input-ends").at(grid.header.places[0].clone()));
        };
        let (row, is_first) = (Row::of(&line), size.index(grid.next) == 0);
        grid.loose = grid.loose.or(lines.source.is_decoded.then_some((grid.next, line.start)));
        if !lines.source.is_decoded && row.count_cells() == row.width() {
            // It is exact, but the vector code declines a cell that is counted.
            grid.push(row)?;
        } else if is_first && holds_several(row, &grid.header, lines)? {
            lines.at = line.after(take_several(row, &mut grid)?);
        } else if !is_first && is_below_grid(row, &grid) {
            let (kind, id) = if grid.header.is_implied {
                (StrayCharacter, "text-with-no-header")
            } else {
                (MissingRows, "missing-rows")
            };
            return Err(grid.fault(kind, id).at(row.place(0)));
        } else if let Err(fault) = take(row, line.blanks, &mut grid) {
            let below =
                std::iter::from_fn(|| lines.next_loose().ok()?.filter(|it| Row::of(it).is_sound()));
            return Err(blame_header(fault, row.width(), below.map(|it| it.marks.len()), &grid));
        }
    }
    check_layers(&grid).map(|()| grid)
}

/// Whether the line of the first row holds others too.
fn holds_several(row: Row, header: &Header, lines: &mut Lines) -> Result<bool> {
    let size = header.size;
    // With one column, a line of all the cells more likely means a swapped header.
    let has_all = size.rows.min(size.cols) > 1 && row.leading_cells().width() >= size.cells();
    let is_shared = row.line.start.marks > 0 || header.is_implied && row.width() > size.cols;
    Ok(is_shared || has_all && Row::of(&lines.peek()?).leading_cells().width() < size.cols)
}

/// Whether a line is what follows a grid, which must not stand in for a missing row.
fn is_below_grid<U: Unit>(row: Row, grid: &Grid<U>) -> bool {
    let (size, is_like_rows) = (grid.header.size, row.is_sound() && !grid.is_parted);
    let is_prose = !row.is_mostly_cells()
        && row.width() != size.cols
        && row.count_cells() < size.cols
        && row.numbers().count() != size.cols;
    let is_last = grid.next.row + 1 == size.rows;
    is_prose || row.line.follows_fence || is_last && !is_like_rows && row.is_remark(size.cells())
}

/// Takes the rows that share a line, and says how many marks they were. Where the spacing shows
/// rows, as in `L.X X.L`, those are the rows. Only where it doesn't are the cells counted off.
fn take_several<U: Unit>(line: Row, grid: &mut Grid<U>) -> Result<usize> {
    let (size, needed) = (grid.header.size, grid.header.size.cells());
    let cells = Some(line.leading_cells()).filter(|it| it.width() >= needed).unwrap_or(line);
    let (found, is_even) = (cells.width(), cells.groups().nth(1).is_none());
    if cells.count_cells() < found {
        cells.check(needed)?;
    } else if is_even && found != needed && found != size.cols {
        let kind = if found < needed { MissingRows } else { ExtraRows };
        return Err(fault!(kind, "cells-on-a-line", found, needed).at(cells.place(needed)));
    }
    let width = if is_even { size.cols } else { found };
    let rows = cells.groups().flat_map(|it| it.marks.chunks(width)).take(size.rows);
    for row in rows.map(|marks| Row { marks, ..line }) {
        let later = cells.groups().skip(1).map(Row::width);
        take(row, row.marks[0].gap.spaces.into(), grid)
            .map_err(|it| blame_header(it, row.width(), later, grid))?;
    }
    Ok(size.index(grid.next))
}

/// Takes a row, or what is left of one, that so much white space comes before.
fn take<U: Unit>(row: Row, spacing: usize, grid: &mut Grid<U>) -> Result {
    let (due, layout) = (grid.due(), (row.margin(), row.gaps().any(|it| it.tabs > 1)));
    row.check(due)?;
    if grid.next.row == 0 {
        grid.layout = layout;
    }
    if layout != grid.layout {
        return Err(fault!(ShortRow, "out-of-line").at(row.place(0)));
    } else if row.width() != due {
        let (kind, id) =
            if row.width() < due { (ShortRow, "short-row") } else { (LongRow, "long-row") };
        let fault = grid.fault(kind, id).with("found", grid.next.col + row.width());
        return Err(fault.with("count", due.abs_diff(row.width())).at(row.place(due)));
    } else if grid.header.syntax.field_of(Role::Layers).is_some() {
        grid.spacings.resize(grid.next.row, 0);
        grid.spacings.push(spacing.min(255) as u8);
    }
    grid.push(row)
}

/// If the first row and the `later` ones all have `cols` cells, says what the header should be.
fn blame_header<U: Unit>(
    fault: Fault,
    cols: usize,
    later: impl Iterator<Item = usize>,
    grid: &Grid<U>,
) -> Fault {
    let header = &grid.header;
    if grid.next.row > 0 || !matches!(fault.message.id(), "short-row" | "long-row") {
        return fault;
    }
    let (syntax, mut numbers) = (header.syntax, header.numbers.clone());
    let sides = [1 + later.take_while(|&it| it == cols).count(), cols];
    numbers[syntax.field_of(Role::Cols).unwrap_or(0)] = cols;
    let write = written(&numbers);
    let hint = (syntax.sides(&numbers) == sides).then(|| said!("other-width", cols, write));
    header.swapped(|it| syntax.sides(it) == sides).unwrap_or(fault.advising(hint))
}

/// Refuses white space that parts the rows into other layers than the header's.
fn check_layers<U: Unit>(Grid { header, spacings, .. }: &Grid<U>) -> Result {
    let least = spacings.iter().skip(1).min();
    let breaks = || (1..spacings.len()).filter(|&row| Some(&spacings[row]) > least);
    let fits = |numbers: &[usize]| {
        let [step, cols] = [Role::Rows, Role::Cols].map(|it| header.syntax.size(numbers, it));
        cols == header.size.cols && breaks().eq((step..spacings.len()).step_by(step))
    };
    if breaks().next().is_none() || fits(&header.numbers) {
        return Ok(());
    }
    let fault = header.fault(BadHeader, "other-layers").with("found", breaks().count() + 1);
    Err(header.swapped(fits).unwrap_or(fault.at(header.places[0].clone())))
}

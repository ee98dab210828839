//! Exactly the cells that a header asks for.

use super::error::{ErrorKind::*, Result, fault};
use super::grid::{Grid, Unit};
use super::{span::Span, syntax::Role};

/// Takes the row that `line` is, or the rows that share it, and gives what follows them.
pub fn take_line<U: Unit>(line: &Span, grid: &mut Grid<U>) -> Result<Option<Span>> {
    grid.loose.get_or_insert((grid.cells_read(), line.onwards()));
    if take_exact(line, grid)? {
        return Ok(None);
    } else if grid.cells_read() == 0 && holds_several(line, grid) {
        return take_several(line, grid);
    } else if grid.cells_read() > 0 && is_below_grid(line, grid) {
        let fault = match grid.header.is_implied {
            true => grid.fault(StrayCharacter, "text-with-no-header"),
            false => grid.fault(MissingRows, "missing-rows"),
        };
        return Err(fault.at(line));
    }
    take(line, line.onwards().full_lines().take_while(Span::is_sound), grid).map(|()| None)
}

/// Takes a row that is exact once it is folded, by the vector code, and says whether it did.
fn take_exact<U: Unit>(line: &Span, grid: &mut Grid<U>) -> Result<bool> {
    let is_lined_up = line.gap() == "\n" && grid.layout == (0, false) && grid.spacings.is_empty();
    // The last row may be a remark, so it gets a look.
    let may_be_exact = is_lined_up && line.len() >= grid.due() && grid.rows_due() > 1;
    let (text, past_end) = (line.onwards(), |at| (at == line.len()).then_some(at));
    Ok(may_be_exact && grid.push_exact(text.as_bytes(), [1, grid.due()], past_end)?.0 > 0)
}

/// Whether the line of the first row holds others too.
fn holds_several<U: Unit>(row: &Span, Grid { size, header, .. }: &Grid<U>) -> bool {
    // With one column, a line of all the cells more likely means a swapped header.
    let has_all = size.rows.min(size.cols) > 1 && row.leading_cells().width() >= size.cells();
    let is_shared = row.is_shared() || header.is_implied && row.width() > size.cols;
    is_shared || has_all && row.below().leading_cells().width() < size.cols
}

/// Whether a line is what follows a grid, which must not stand in for a missing row.
fn is_below_grid<U: Unit>(row: &Span, grid: &Grid<U>) -> bool {
    let (size, is_last) = (grid.size, grid.rows_due() == 1);
    let is_prose = row.count_cells() < size.cols
        && !row.is_mostly_cells()
        && ![row.width(), row.numbers().count()].contains(&size.cols);
    let is_remark = is_last && row.is_remark(size.cells()) && !(row.is_sound() && grid.is_packed);
    is_prose || is_remark || row.gap().contains("```")
}

/// Where the spacing shows rows, as in `L.X X.L`, those are the rows. Only where it doesn't are the
/// cells counted off.
fn take_several<U: Unit>(line: &Span, grid: &mut Grid<U>) -> Result<Option<Span>> {
    let (size, needed) = (grid.size, grid.size.cells());
    let cells =
        Some(line.leading_cells()).filter(|it| it.width() >= needed).unwrap_or(line.clone());
    let (found, is_even) = (cells.width(), cells.groups(usize::MAX).nth(1).is_none());
    if cells.count_cells() < found || is_even && found == needed {
        cells.cells(needed)?;
    } else if is_even && found != needed && found != size.cols {
        let kind = if found < needed { MissingRows } else { ExtraRows };
        return Err(fault!(kind, "cells-on-a-line", found, needed).at(&cells.mark(needed)));
    }
    let all = || cells.groups(if is_even { size.cols } else { found });
    for row in all().take(size.rows) {
        take(&row, std::iter::once_with(all).flatten(), grid)?;
    }
    Ok(line.marks().nth(grid.cells_read()).map(|it| line.cut(Some(it)).1))
}

/// Takes a row, or what is left of one. If it is the first, `all` the rows may show a wrong header.
fn take<U: Unit>(row: &Span, all: impl Iterator<Item = Span>, grid: &mut Grid<U>) -> Result {
    let (due, cells, syntax) = (grid.due(), row.cells(grid.due())?, row.rules().syntax);
    // Within a line, a space stands where the line end was: `2,1, ,1,2`.
    let end = if row.is_shared() { ' ' } else { '\n' };
    // Tabs are mere indentation, unless they part its cells too.
    let cell_ends = if row.contains('\t') { &[',', ';', '\t'][..] } else { &[',', ';'] };
    let margin = row.gap().rsplit_once(end).map_or(0, |it| it.1.matches(cell_ends).count());
    if grid.next.row == 0 {
        grid.layout = (margin, row.contains("\t\t"));
    }
    if grid.layout != (margin, row.contains("\t\t")) {
        return Err(fault!(ShortRow, "out-of-line").at(row));
    } else if cells.len() != due {
        let (found, count) = (grid.next.col + cells.len(), due.abs_diff(cells.len()));
        let (kind, id) =
            if cells.len() < due { (ShortRow, "short-row") } else { (LongRow, "long-row") };
        let fault =
            grid.fault(kind, id).with("found", found).with("count", count).at(&row.mark(due));
        let rows = all.take_while(|it| grid.next.row == 0 && it.width() == found).count();
        return Err(grid.header.blame(fault, found, |it| syntax.sides(it) == [rows, found]));
    } else if syntax.field_of(Role::Layers).is_some() {
        grid.spacings.resize(grid.next.row, 1);
        grid.spacings.push(row.gap().matches(end).count().min(255) as u8);
    }
    grid.push(&cells, row)?;
    if grid.rows_due() == 0 { check_layers(grid) } else { Ok(()) }
}

/// Refuses white space that parts the rows into other layers than the header's.
fn check_layers<U: Unit>(grid @ Grid { header, spacings, size, .. }: &Grid<U>) -> Result {
    let least = spacings.iter().skip(1).min();
    let breaks = || (1..spacings.len()).filter(|&row| Some(&spacings[row]) > least);
    let fits = |numbers: &[usize]| {
        let [step, cols] = [Role::Rows, Role::Cols].map(|it| header.rules.syntax.size(numbers, it));
        cols == size.cols && breaks().eq((step..spacings.len()).step_by(step))
    };
    if breaks().next().is_none() || fits(&header.numbers) {
        return Ok(());
    }
    let fault = grid.fault(BadHeader, "other-layers").with("found", breaks().count() + 1);
    Err(header.blame(fault.at(&header.words[0]), size.cols, fits))
}

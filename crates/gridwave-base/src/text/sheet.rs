//! The cells that the reader finds in a text, and where each is written, so that they can be drawn on.

use std::cell::Cell;
use std::ops::Range;

use super::error::Result;
use super::grid::Grid;
use super::lines::Lines;
use super::read::read_all;
use super::source::Source;
use super::syntax::{Role, Syntax};

/// One grid of an input.
pub struct Sheet {
    /// The rows of a layer, and the cells of a row.
    pub rows: usize,
    pub cols: usize,
    /// Each cell's index in the syntax's tokens, in reading order, layer after layer.
    pub cells: Vec<u8>,
    /// The bytes of the text that spell each. The three dots of `…` share theirs.
    pub spans: Vec<Range<usize>>,
}

/// Why a text has nothing to draw on.
#[derive(Debug, PartialEq, Eq)]
pub enum NoSheets {
    Unread,
    TooLarge,
}

/// The grids of `text`, if it is well written and has at most `most_cells` in all. They may break
/// the problem's rules, as a drawing does until it is done.
pub fn sheets(
    text: &str,
    syntax: &'static Syntax,
    most_cells: usize,
) -> std::result::Result<Vec<Sheet>, NoSheets> {
    let (reader, source, (at, forbidden)) = (&mut &[][..], Source::of(text), Default::default());
    let mut lines = Lines { reader, source, syntax, is_strict: false, at, forbidden };
    let cells = Cell::new(0);
    let read = read_all(&mut lines, |grid: Grid<u8>, lines| {
        cells.set(cells.get() + grid.units.len());
        (cells.get() <= most_cells).then(|| sheet(grid, lines)).transpose()
    });
    let sheets = read.map_err(|_| NoSheets::Unread)?.value;
    Option::from_iter(sheets).ok_or(NoSheets::TooLarge)
}

fn sheet(grid: Grid<u8>, lines: &mut Lines) -> Result<Sheet> {
    let (below, mut spans) = (lines.at, Vec::new());
    // From its first cell on, every mark is a cell.
    lines.at = grid.loose.expect("a decoded text is not streamed").1;
    while spans.len() < grid.units.len() {
        let line = lines.next_loose()?.expect("it has been read once");
        for (mark, &cell) in line.marks.iter().zip(&grid.units[spans.len()..]) {
            let (at, length) =
                (mark.at as usize, lines.syntax.tokens[usize::from(cell)].text.len());
            let bytes: usize = line.text[at..].chars().take(length).map(char::len_utf8).sum();
            spans.push(line.start.offset + at..line.start.offset + at + bytes);
        }
    }
    lines.at = below;
    let [rows, cols] = [Role::Rows, Role::Cols].map(|role| grid.header.get(role));
    Ok(Sheet { rows, cols, cells: grid.units, spans })
}

//! The `.map` text of the Moving AI benchmarks: `.`, `G` and `S` are gaps, and the rest barriers.
//!
//! ```text
//! type octile
//! height 2
//! width 4
//! map
//! ..@.
//! .T@.
//! ```

use gridwave::{BitGrid, Pos};

use super::text_lines::TextLines;
use crate::error::ReadError::{self, Corrupt};
use crate::raster::Raster;
use crate::raster::limits::check_size;

pub fn read(lines: &mut TextLines) -> Result<Raster, ReadError> {
    let [rows, cols] = read_header(lines)?;
    let mut barriers = BitGrid::new(rows, cols)?;
    for row in 0..rows {
        let (number, cells) = lines.next()?.ok_or_else(|| {
            Corrupt(format!("the file is truncated: it has {row} rows, but the header says {rows}"))
        })?;
        check_row(number, cells, cols).map_err(Corrupt)?;
        let is_barrier = |cell| (cell != b'.') & (cell != b'G') & (cell != b'S');
        barriers.set_span(Pos::new(row, 0), cells, is_barrier);
    }
    if let Some((number, _)) = lines.next()? {
        let fault = format!("line {number} is one row more than the {rows} that the header says");
        return Err(Corrupt(fault));
    }
    Ok(Raster::new(BitGrid::new(rows, cols)?, (barriers.count() > 0).then_some(barriers)))
}

/// Reads up to the line `map`, and gives the rows and columns.
fn read_header(lines: &mut TextLines) -> Result<[usize; 2], ReadError> {
    let (mut height, mut width) = (None, None);
    while let Some((number, line)) = lines.next()? {
        let line = String::from_utf8_lossy(line).to_ascii_lowercase();
        let side = |word: &str| {
            word.parse::<u64>().map_err(|_| Corrupt(format!("line {number}: {word:?} is no size")))
        };
        match line.split_whitespace().take(3).collect::<Vec<_>>()[..] {
            [] | ["type", ..] => {}
            ["height", word] => height = Some(side(word)?),
            ["width", word] => width = Some(side(word)?),
            ["map"] => {
                let missing = || Corrupt("the header needs a `height` and a `width`".to_owned());
                let (rows, cols) = height.zip(width).ok_or_else(missing)?;
                check_size(rows, cols)?;
                return Ok([rows as usize, cols as usize]);
            }
            _ => {
                return Err(Corrupt(format!(
                    "line {number} should be `type octile`, `height N`, `width N` or `map`"
                )));
            }
        }
    }
    Err(Corrupt("the file is truncated: it has no line `map`".to_owned()))
}

fn check_row(number: usize, cells: &[u8], cols: usize) -> Result<(), String> {
    // Unlike `all`, a fold has no early exit, and so becomes vector code.
    if !cells.iter().fold(true, |all, cell| all & cell.is_ascii_graphic()) {
        let column = 1 + cells.iter().take_while(|cell| cell.is_ascii_graphic()).count();
        Err(format!("line {number}, column {column}: a cell must be a visible ASCII character"))
    } else if cells.len() != cols {
        Err(format!("line {number} has {} cells, but the header says {cols}", cells.len()))
    } else {
        Ok(())
    }
}

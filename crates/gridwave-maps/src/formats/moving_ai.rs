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

use std::io::Read;

use gridwave::{BitGrid, Pos};

use crate::error::ReadError::{self, Corrupt, TooLarge};
use crate::raster::Raster;
use crate::raster::limits::{MAX_SIDE, check_size};

/// The largest map, with the ends of its lines and a header.
const MAX_BYTES: u64 = BitGrid::MAX_CELLS as u64 + 3 * MAX_SIDE;

pub fn load(text: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    if text.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(TooLarge(format!("a Moving AI map may have {MAX_BYTES} bytes at most")));
    }
    Ok(bytes)
}

pub fn read(text: &str) -> Result<Raster, ReadError> {
    let numbered = (1..).zip(text.lines().map(str::trim_ascii_end));
    let mut lines = numbered.filter(|(_, line)| !line.is_empty());
    let [rows, cols] = read_header(&mut lines)?;
    let mut barriers = BitGrid::new(rows, cols)?;
    for row in 0..rows {
        let (number, line) = lines.next().ok_or_else(|| {
            Corrupt(format!("the file is truncated: it has {row} rows, but the header says {rows}"))
        })?;
        check_row(number, line.as_bytes(), cols).map_err(Corrupt)?;
        let is_barrier = |cell| (cell != b'.') & (cell != b'G') & (cell != b'S');
        barriers.set_span(Pos::new(row, 0), line.as_bytes(), is_barrier);
    }
    if let Some((number, _)) = lines.next() {
        let fault = format!("line {number} is one row more than the {rows} that the header says");
        return Err(Corrupt(fault));
    }
    Ok(Raster::new(BitGrid::new(rows, cols)?, (barriers.count() > 0).then_some(barriers)))
}

/// Reads up to the line `map`, and gives the rows and columns.
fn read_header<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<[usize; 2], ReadError> {
    let (mut height, mut width) = (None, None);
    for (number, line) in lines {
        let line = line.to_ascii_lowercase();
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

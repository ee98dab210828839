//! The `.map` text of the Moving AI benchmarks: `.`, `G` and `S` are gaps, and the rest barriers.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};

use anyhow::{Context, Result, bail, ensure};
use gridwave::{BitGrid, Pos};

use super::{BLOCK_BYTES, MAX_ROW_BYTES, Raster, check_size};

pub fn read(file: &File) -> Result<Raster> {
    let reader = BufReader::with_capacity(BLOCK_BYTES, file);
    let mut lines = Lines { reader, line: Vec::new(), number: 0 };
    let [rows, cols] = read_header(&mut lines)?;
    let mut barriers = BitGrid::new(rows, cols)?;
    for row in 0..rows {
        let (number, cells) = lines.next()?.with_context(|| {
            format!("the file is truncated: it has {row} rows, but the header says {rows}")
        })?;
        if !cells.iter().fold(true, |all, cell| all & cell.is_ascii_graphic()) {
            let column = 1 + cells.iter().take_while(|cell| cell.is_ascii_graphic()).count();
            bail!("line {number}, column {column}: a cell must be a visible ASCII character");
        }
        let length = cells.len();
        ensure!(length == cols, "line {number} has {length} cells, but the header says {cols}");
        let is_barrier = |cell| (cell != b'.') & (cell != b'G') & (cell != b'S');
        barriers.set_span(Pos::new(row, 0), cells, is_barrier);
    }
    if let Some((number, _)) = lines.next()? {
        bail!("line {number} is one row more than the {rows} that the header says");
    }
    Ok(Raster::new(BitGrid::new(rows, cols)?, (barriers.count() > 0).then_some(barriers)))
}

/// Reads up to the line `map`, and gives the rows and columns.
fn read_header(lines: &mut Lines) -> Result<[usize; 2]> {
    let (mut height, mut width) = (None, None);
    loop {
        let (number, line) =
            lines.next()?.context("the file is truncated: it has no line `map`")?;
        let line = encoding_rs::UTF_8.decode(line).0.to_ascii_lowercase();
        let side = |word: &str| {
            word.parse::<u64>().ok().with_context(|| format!("line {number}: {word:?} is no size"))
        };
        match line.split_whitespace().take(3).collect::<Vec<_>>()[..] {
            [] | ["type", ..] => {}
            ["height", word] => height = Some(side(word)?),
            ["width", word] => width = Some(side(word)?),
            ["map"] => break,
            _ => bail!("line {number} should be `type octile`, `height N`, `width N` or `map`"),
        }
    }
    let (rows, cols) = height.zip(width).context("the header needs a `height` and a `width`")?;
    check_size(rows, cols)?;
    Ok([rows as usize, cols as usize])
}

struct Lines<'a> {
    reader: BufReader<&'a File>,
    line: Vec<u8>,
    number: usize,
}

impl Lines<'_> {
    /// The next line that is not blank, with its number.
    fn next(&mut self) -> Result<Option<(usize, &[u8])>> {
        loop {
            self.line.clear();
            self.number += 1;
            let mut limited = self.reader.by_ref().take(MAX_ROW_BYTES as u64);
            if limited.read_until(b'\n', &mut self.line)? == 0 {
                return Ok(None);
            }
            if !self.line.trim_ascii_end().is_empty() {
                return Ok(Some((self.number, self.line.trim_ascii_end())));
            }
        }
    }
}

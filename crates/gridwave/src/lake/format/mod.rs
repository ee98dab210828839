//! The lake as text.

mod pack;

use std::{fmt, io::Read, str::FromStr};

use super::{Cell, Lake};
use crate::text::{Batch, ParseError, Parsed, ReadOptions, RowEnd, Source, number, refuse};
use crate::{BitGrid, Pos};

impl Lake {
    /// Reads a lake.
    pub fn read(mut reader: impl Read, _: &ReadOptions) -> Result<Parsed<Self>, ParseError> {
        let mut source = Source::open(&mut reader).map_err(refuse)?;
        let header = String::from_utf8(line(&mut source)?).map_err(refuse)?;
        let mut words = header.split_ascii_whitespace();
        let (rows, cols) = (number(words.next())?, number(words.next())?);
        let size = crate::grid::Size::new(rows, cols, BitGrid::MAX_CELLS).map_err(refuse)?;
        let mut words = Vec::with_capacity((rows * cols.div_ceil(64)).min(1 << 20));
        let (mut row, mut swans) = (0, Vec::new());
        while row < rows {
            source.want((cols + 2).min(1 << 15)).map_err(refuse)?;
            let (padded, end) = (source.padded(), RowEnd::AnyLineEnd);
            let batch = Batch { padded, cols, row_bytes: cols, max_rows: rows - row, end };
            let taken = pack::pack_rows(batch, &mut words);
            source.consume(taken.bytes);
            row += taken.rows;
            if taken.rows == 0 {
                let line = line(&mut source)?;
                let cells = line.trim_ascii();
                if cells.len() != cols {
                    return Err(refuse("a row has the wrong length"));
                }
                let word = |word, &cell| word << 1 | u64::from(cell != b'X');
                words.extend(cells.chunks(64).map(|cells| cells.iter().rfold(0, word)));
                swans.extend(memchr::memchr_iter(b'L', cells).map(|col| Pos::new(row, col)));
                row += 1;
            }
        }
        let water = BitGrid::from_words(size, words);
        let swans = swans.try_into().map_err(|_| refuse("a lake needs two swans"))?;
        Ok(Parsed { value: Self::new(water, swans).map_err(refuse)?, warnings: Vec::new() })
    }
}

impl FromStr for Lake {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self::read(text.as_bytes(), &ReadOptions::default())?.value)
    }
}

impl fmt::Display for Lake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.rows(), self.cols())?;
        let mut line = String::new();
        for row in 0..self.rows() {
            line.clear();
            line.extend((0..self.cols()).map(|col| match self.cell(Pos::new(row, col)) {
                Some(Cell::Swan) => 'L',
                Some(Cell::Water) => '.',
                _ => 'X',
            }));
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}

fn line(source: &mut Source<'_>) -> Result<Vec<u8>, ParseError> {
    let mut line = Vec::new();
    loop {
        let bytes = source.want(1).map_err(refuse)?;
        let end = memchr::memchr(b'\n', bytes);
        let length = end.map_or(bytes.len(), |end| end + 1);
        line.extend(&bytes[..length]);
        source.consume(length);
        if end.is_some() || length == 0 {
            return Ok(line);
        }
    }
}

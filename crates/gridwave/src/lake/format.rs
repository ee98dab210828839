//! The lake as text.

use std::{fmt, io::Read, str::FromStr};

use super::{Cell, Lake};
use crate::text::{ParseError, Parsed, ReadOptions, number, refuse};
use crate::{BitGrid, Pos};

impl Lake {
    /// Reads a lake.
    pub fn read(reader: impl Read, _: &ReadOptions) -> Result<Parsed<Self>, ParseError> {
        let text = std::io::read_to_string(reader).map_err(refuse)?;
        let mut words = text.split_ascii_whitespace();
        let (rows, cols) = (number(words.next())?, number(words.next())?);
        let mut water = BitGrid::new(rows, cols).map_err(refuse)?;
        let mut swans = Vec::new();
        for row in 0..rows {
            let cells = words.next().filter(|word| word.len() == cols);
            let cells = cells.ok_or_else(|| refuse("a row has the wrong length"))?.as_bytes();
            water.set_span(Pos::new(row, 0), cells, |cell| cell != b'X');
            swans.extend(memchr::memchr_iter(b'L', cells).map(|col| Pos::new(row, col)));
        }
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

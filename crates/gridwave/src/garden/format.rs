//! The garden as text.

use std::{fmt, io::Read, str::FromStr};

use super::{Cell, Garden};
use crate::text::{ParseError, Parsed, ReadOptions, number, refuse};

impl Garden {
    /// Reads a garden.
    pub fn read(reader: impl Read, _: &ReadOptions) -> Result<Parsed<Self>, ParseError> {
        let text = std::io::read_to_string(reader).map_err(refuse)?;
        let mut words = text.split_ascii_whitespace();
        let mut next = || number(words.next());
        let (rows, cols, green, red) = (next()?, next()?, next()?, next()?);
        let cells = words.map(|word| match word {
            "0" => Ok(Cell::Lake),
            "1" => Ok(Cell::Soil),
            "2" => Ok(Cell::Site),
            _ => Err(refuse("a cell is 0, 1 or 2")),
        });
        let value = Self::new(rows, cols, cells.collect::<Result<_, _>>()?, green, red);
        Ok(Parsed { value: value.map_err(refuse)?, warnings: Vec::new() })
    }
}

impl FromStr for Garden {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self::read(text.as_bytes(), &ReadOptions::default())?.value)
    }
}

impl fmt::Display for Garden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {} {} {}", self.rows(), self.cols(), self.green(), self.red())?;
        for row in self.cells().chunks(self.cols()) {
            let digits = row.iter().map(|cell| match cell {
                Cell::Lake => "0",
                Cell::Soil => "1",
                Cell::Site => "2",
            });
            writeln!(f, "{}", digits.collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}

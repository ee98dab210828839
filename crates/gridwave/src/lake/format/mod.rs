//! The lake as text: `R C`, then R rows of C characters.

mod pack;

use std::ops::RangeInclusive;
use std::{fmt, io::Read, str::FromStr};

use super::{Cell, Lake};
use crate::Pos;
use crate::contest::{GARDEN, LAKE, LAKE_SIDES};
use crate::grid::BitGrid;
use gridwave_base::text::{Grid, ParseError, Parsed, ReadOptions, Syntax, read_grids};

/// The swan's index in the lake's tokens.
const SWAN: usize = 2;

impl Lake {
    /// The numbers of rows, and of columns, that the contest allows.
    pub const CONTEST_SIDES: RangeInclusive<usize> = LAKE_SIDES;

    /// Reads a lake, in the contest's format or [as people paste and save it](crate::text).
    ///
    /// The reader needs no buffer. The contest's format is streamed, and takes one bit a cell.
    ///
    /// # Errors
    /// If the reader fails, or the text is not one lake beyond doubt.
    pub fn read(mut reader: impl Read, options: &ReadOptions) -> Result<Parsed<Self>, ParseError> {
        read_lake(&mut reader, &[&GARDEN], options)
    }
}

/// Reads as [`Lake::read`] does.
///
/// # Errors
/// Those of [`Lake::read`]. An input of one of `others` is named as such.
pub fn read_lake(
    reader: &mut dyn Read,
    others: &[&'static Syntax],
    options: &ReadOptions,
) -> Result<Parsed<Lake>, ParseError> {
    let build = |grid: Grid<pack::Water>| {
        let swans = [0, 1].map(|swan| grid.counted[SWAN].1[swan].0);
        let lake = Lake::new(BitGrid::from_words(grid.size, grid.units), swans);
        Ok(lake.expect("the swans were found in two cells of the grid"))
    };
    Ok(read_grids(reader, &LAKE, others, options, build)?.map(|mut lakes| lakes.remove(0)))
}

/// Reads as [`Lake::read`] does by default, but drops the warnings.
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

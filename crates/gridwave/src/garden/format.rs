//! The garden as text: `N M G R`, then N rows of M digits with spaces between them.

use std::ops::RangeInclusive;
use std::{fmt, io::Read, str::FromStr};

use super::{Cell, Garden};
use crate::text::{self, Batch, ErrorKind, Field, Format, Grid, Syntax, Taken, counted};
use crate::text::{ParseError, Parsed, ReadOptions};
use crate::{Error, Lake, Pos};

impl Garden {
    /// The numbers of rows, and of columns, that the contest allows.
    pub const CONTEST_SIDES: RangeInclusive<usize> = 2..=50;
    /// The numbers of green doses, and of red ones, that the contest allows.
    pub const CONTEST_DOSES: RangeInclusive<usize> = 1..=5;
    /// The most sites that the contest allows.
    pub const CONTEST_MAX_SITES: usize = 10;

    /// Reads a garden, in the contest's format or [as people paste and save it](crate::text).
    ///
    /// It streams, so the reader needs no buffer.
    ///
    /// # Errors
    /// If the reader fails, or the text is not one garden beyond doubt.
    pub fn read(mut reader: impl Read, options: &ReadOptions) -> Result<Parsed<Self>, ParseError> {
        text::read(&mut reader, options)
    }
}

impl Format for Garden {
    const SYNTAX: &Syntax = &Syntax {
        name: "garden",
        fields: &[
            Field { name: "rows", contest: Self::CONTEST_SIDES },
            Field { name: "columns", contest: Self::CONTEST_SIDES },
            Field { name: "green doses", contest: Self::CONTEST_DOSES },
            Field { name: "red doses", contest: Self::CONTEST_DOSES },
        ],
        header_is_optional: false,
        alphabet: *b"012",
        legend: "`0` is a lake, `1` is soil, and `2` is a site",
        gap: " ",
        landmark: (b'2', "site"),
        contest_max_landmarks: Self::CONTEST_MAX_SITES,
        max_cells: Self::MAX_CELLS,
    };
    const LOOKALIKES: &[&Syntax] = &[Lake::SYNTAX];
    const CELLS_PER_UNIT: usize = 1;
    type Unit = Cell;

    fn push_clean(batch: Batch<'_>, cells: &mut Vec<Cell>) -> Taken {
        let highest = if batch.landmarks { 2 } else { 1 };
        batch.take_rows(|row| {
            // A digit and the byte after it are one 16-bit lane, which the compiler vectorises.
            let pairs = row[..2 * batch.cols].as_chunks::<2>().0;
            let value = |pair| u16::from_le_bytes(pair).wrapping_sub(u16::from_le_bytes(*b"0 "));
            let last = value([row[batch.row_bytes - 1], b' ']);
            let is_clean =
                pairs[..batch.cols - 1].iter().copied().map(value).fold(last, u16::max) <= highest;
            if is_clean {
                cells.extend(pairs.iter().map(|&pair| cell(value(pair) as u8)));
            }
            is_clean
        })
    }

    fn push(digits: &[u8], cells: &mut Vec<Cell>) {
        cells.extend(digits.iter().map(|digit| cell(digit - b'0')));
    }

    fn finish(grid: Grid<'_, Cell>) -> Result<Self, ParseError> {
        let header = grid.header.expect("a garden's header is not optional");
        let (green, red) = (header.numbers[2], header.numbers[3]);
        // The list of sites can be many times the size of the grid.
        if grid.units.len() > 1 << 16 {
            let sites = grid.units.iter().filter(|&&cell| cell == Cell::Site).count();
            text::require_memory(sites.next_power_of_two() * size_of::<Pos>())?;
        }
        Self::new(grid.size.rows, grid.size.cols, grid.units, green, red).map_err(|error| {
            let Error::TooFewSites { sites, .. } = error else {
                return ParseError::new(ErrorKind::TooLarge, error.to_string());
            };
            let (doses, sites) = (green as u128 + red as u128, counted(sites, "site"));
            let message = format!("{doses} doses need a site each, but the garden has {sites}");
            ParseError::new(ErrorKind::TooFewSites, message)
                .at(header.place(2), format!("{green} green and {red} red"))
                .with_help("mark more sites with `2`, or pour fewer doses")
        })
    }
}

#[inline]
fn cell(value: u8) -> Cell {
    match value {
        0 => Cell::Lake,
        1 => Cell::Soil,
        _ => Cell::Site,
    }
}

/// Reads as [`Garden::read`] does by default, but drops the warnings.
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

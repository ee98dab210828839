//! The garden as text: `N M G R`, then N rows of M digits with spaces between them.

use std::ops::RangeInclusive;
use std::{fmt, io::Read, str::FromStr};

use fearless_simd::Simd;

use super::{Cell, Garden};
use crate::Error;
use crate::Pos;
use crate::contest::{GARDEN, GARDEN_DOSES, GARDEN_MAX_SITES, GARDEN_SIDES, LAKE};
use gridwave_base::text::{self, ErrorKind, Fault, Grid, Rules, Syntax, Unit};
use gridwave_base::text::{ParseError, Parsed, ReadOptions};

impl Garden {
    /// The numbers of rows, and of columns, that the contest allows.
    pub const CONTEST_SIDES: RangeInclusive<usize> = GARDEN_SIDES;
    /// The numbers of green doses, and of red ones, that the contest allows.
    pub const CONTEST_DOSES: RangeInclusive<usize> = GARDEN_DOSES;
    /// The most sites that the contest allows.
    pub const CONTEST_MAX_SITES: usize = GARDEN_MAX_SITES;

    /// Reads a garden, in the contest's format or [as people paste and save it](crate::text).
    ///
    /// The reader needs no buffer.
    ///
    /// # Errors
    /// If the reader fails, or the text is not one garden beyond doubt.
    pub fn read(mut reader: impl Read, options: &ReadOptions) -> Result<Parsed<Self>, ParseError> {
        read_garden(&mut reader, &[&LAKE], options)
    }
}

/// Reads as [`Garden::read`] does.
///
/// # Errors
/// Those of [`Garden::read`]. An input of one of `others` is named as such.
pub fn read_garden(
    reader: &mut dyn Read,
    others: &[&'static Syntax],
    options: &ReadOptions,
) -> Result<Parsed<Garden>, ParseError> {
    Ok(text::read_grids(reader, &GARDEN, others, options, build)?.map(|mut all| all.remove(0)))
}

fn build(grid: Grid<Cell>) -> Result<Garden, Fault> {
    let header = grid.header;
    let (green, red) = (header.numbers[2], header.numbers[3]);
    // The list of sites can be many times the size of the grid.
    if grid.units.len() > 1 << 16 {
        let sites = grid.units.iter().filter(|&&cell| cell == Cell::Site).count();
        let bytes = sites.next_power_of_two() * size_of::<Pos>();
        crate::memory::require(bytes)?;
    }
    Garden::new(grid.size.rows, grid.size.cols, grid.units, green, red).map_err(|error| {
        let Error::TooFewSites { sites, .. } = error else {
            unreachable!("the reader has checked the sizes and the doses: {error}")
        };
        let doses = (green as u128 + red as u128).to_string();
        let fault = Fault::new(ErrorKind::TooFewSites, "too-few-sites").with("doses", doses);
        fault.with("sites", sites).with("green", green).with("red", red).at(&header.words[2])
    })
}

impl Unit for Cell {
    type Stored = Cell;
    const CELLS: usize = 1;

    #[inline(always)]
    fn push_exact<S: Simd>(
        _: S,
        text: &[u8],
        cols: usize,
        rules: Rules,
        cells: &mut Vec<Cell>,
    ) -> Option<usize> {
        let (highest, bytes) = (if rules.is_strict { 1 } else { 2 }, 2 * cols - 1);
        // A digit and the byte after it are one 16-bit lane, which the compiler vectorises.
        let pairs = text[..2 * cols].as_chunks::<2>().0;
        let value = |pair| u16::from_le_bytes(pair).wrapping_sub(u16::from_le_bytes(*b"0 "));
        let last = value([text[bytes - 1], b' ']);
        if pairs[..cols - 1].iter().copied().map(value).fold(last, u16::max) > highest {
            return None;
        }
        cells.extend(pairs.iter().map(|&pair| cell(value(pair) as u8)));
        Some(bytes)
    }

    fn push(row: &[u8], cells: &mut Vec<Cell>) {
        cells.extend(row.iter().copied().map(cell));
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

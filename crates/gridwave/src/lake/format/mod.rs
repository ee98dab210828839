//! The lake as text: `R C`, then R rows of C characters.

mod pack;

use std::ops::RangeInclusive;
use std::{fmt, io::Read, str::FromStr};

use super::{Cell, Lake};
use crate::text::{self, Batch, ErrorKind, Field, Format, Grid, Syntax, Taken};
use crate::text::{ParseError, Parsed, ReadOptions};
use crate::{BitGrid, Garden, Pos};

impl Lake {
    /// The numbers of rows, and of columns, that the contest allows.
    pub const CONTEST_SIDES: RangeInclusive<usize> = 1..=1500;

    /// Reads a lake, in the contest's format or [as people paste and save it](crate::text).
    ///
    /// It streams, so the reader needs no buffer, and it keeps one bit a cell.
    ///
    /// # Errors
    /// If the reader fails, or the text is not one lake beyond doubt.
    pub fn read(mut reader: impl Read, options: &ReadOptions) -> Result<Parsed<Self>, ParseError> {
        text::read(&mut reader, options)
    }
}

impl Format for Lake {
    const SYNTAX: &Syntax = &Syntax {
        name: "lake",
        fields: &[
            Field { name: "rows", contest: Self::CONTEST_SIDES },
            Field { name: "columns", contest: Self::CONTEST_SIDES },
        ],
        header_is_optional: true,
        alphabet: *b".XL",
        legend: "`.` is water, `X` is ice, and `L` is a swan",
        gap: "",
        landmark: (b'L', "swan"),
        contest_max_landmarks: 2,
        max_cells: BitGrid::MAX_CELLS,
    };
    const LOOKALIKES: &[&Syntax] = &[Garden::SYNTAX];
    const CELLS_PER_UNIT: usize = 64;
    type Unit = u64;

    fn push_clean(batch: Batch<'_>, water: &mut Vec<u64>) -> Taken {
        pack::pack_rows(batch, water)
    }

    fn push(cells: &[u8], water: &mut Vec<u64>) {
        let prepend = |word, &cell| word << 1 | u64::from(cell != b'X');
        water.extend(cells.chunks(64).map(|cells| cells.iter().rfold(0, prepend)));
    }

    fn finish(grid: Grid<'_, u64>) -> Result<Self, ParseError> {
        let swans = grid.landmarks;
        if let [(first, _), (second, _)] = swans.first[..] {
            let lake = Self::new(BitGrid::from_words(grid.size, grid.units), [first, second]);
            return Ok(lake.expect("the swans were found in two cells of the grid"));
        }
        let found = match swans.count {
            0 => "none".to_owned(),
            count => format!("{count}, at {}", swans.list()),
        };
        let message = format!("a lake needs exactly two swans, but this has {found}");
        let error = ParseError::new(ErrorKind::SwanCount, message)
            .with_help("mark each of the two swans with `L`, and other water with `.`");
        Err(match (&swans.first[..], grid.header) {
            ([(_, only)], _) => error.at(only.clone(), "the only swan"),
            ([_, _, (_, third), ..], _) => error.at(third.clone(), "a third swan"),
            (_, Some(header)) => error.at(header.place(0), "no `L` in this grid"),
            _ => error,
        })
    }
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

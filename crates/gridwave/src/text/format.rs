//! What the parser needs to know of a problem: a header of numbers, then a grid of characters.

use std::ops::RangeInclusive;

use super::error::Place;
use super::header::Header;
use super::{Batch, ParseError, Taken};
use crate::Pos;
use crate::grid::Size;

/// A number of the header.
pub(crate) struct Field {
    /// What it counts.
    pub(crate) name: &'static str,
    pub(crate) contest: RangeInclusive<usize>,
}

/// How a problem's input is written.
pub(crate) struct Syntax {
    /// Also the name of its command.
    pub(crate) name: &'static str,
    /// The rows, the columns, then any others.
    pub(crate) fields: &'static [Field],
    /// Whether the rows alone are a whole input.
    pub(crate) header_is_optional: bool,
    /// The cells' characters, in upper case.
    pub(crate) alphabet: [u8; 3],
    /// What they mean.
    pub(crate) legend: &'static str,
    /// What the contest puts between cells. If anything, the cells are numbers.
    pub(crate) gap: &'static str,
    /// The cell that must never be dropped, and its name.
    pub(crate) landmark: (u8, &'static str),
    pub(crate) contest_max_landmarks: usize,
    pub(crate) max_cells: usize,
}

impl Syntax {
    /// The length of a clean row, without its line end.
    pub(super) fn row_bytes(&self, cols: usize) -> usize {
        cols + (cols - 1) * self.gap.len()
    }

    pub(super) fn is_cell(&self, glyph: u8) -> bool {
        self.alphabet.contains(&glyph)
    }

    pub(super) fn has_numeric_cells(&self) -> bool {
        !self.gap.is_empty()
    }

    pub(super) fn header_help(&self) -> String {
        let names: Vec<_> = self.fields.iter().map(|field| field.name).collect();
        let (count, names) = (names.len(), names.join(", "));
        format!("a {} starts with a line of {count} whole numbers: {names}", self.name)
    }
}

/// A problem that can be read from text.
///
/// Rows are appended to a vector of units, for which the parser has made room. A very wide row
/// comes in pieces, each of which but the last is a multiple of 64 cells.
pub(crate) trait Format: Sized {
    const SYNTAX: &Syntax;
    /// The problems whose inputs people give to this one by mistake.
    const LOOKALIKES: &[&Syntax];
    const CELLS_PER_UNIT: usize;
    type Unit;

    /// Appends the leading rows that are in the contest's exact format. It may stop at any row.
    fn push_clean(batch: Batch<'_>, units: &mut Vec<Self::Unit>) -> Taken;

    /// Appends a row of characters of the alphabet.
    fn push(cells: &[u8], units: &mut Vec<Self::Unit>);

    /// Checks the problem's own rules.
    fn finish(grid: Grid<'_, Self::Unit>) -> Result<Self, ParseError>;
}

/// A whole grid, as read.
pub(crate) struct Grid<'a, Unit> {
    pub(crate) size: Size,
    pub(crate) units: Vec<Unit>,
    pub(crate) header: Option<&'a Header>,
    pub(crate) landmarks: &'a Landmarks,
}

/// The landmarks of the rows that [`Format::push_clean`] did not take.
#[derive(Default)]
pub(crate) struct Landmarks {
    pub(crate) count: usize,
    /// The first [`Self::KEPT`], in the grid and in the text.
    pub(crate) first: Vec<(Pos, Place)>,
}

impl Landmarks {
    /// More than any contest allows, and few enough to list.
    pub(super) const KEPT: usize = 12;

    /// Where they are in the text.
    pub(crate) fn list(&self) -> String {
        let mut places: Vec<_> = self.first.iter().map(|(_, place)| place.to_string()).collect();
        if self.count > places.len() {
            places.push(format!("and {} more", self.count - places.len()));
        }
        places.join("; ")
    }
}

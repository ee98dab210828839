//! A map as it is once read: one bit a cell, and one more for each kind of barrier that it has.

use std::path::PathBuf;

use gridwave::patches::CostGrid;
use gridwave::{BitGrid, Pos};
use gridwave_base::grid::SetAlgebra;

use super::kept::Kept;
use crate::geo::Georeference;
use crate::warning::ValuesSeen;

/// A map whose cells are sources, barriers and, for the rest, gaps.
#[derive(Debug)]
pub struct Raster {
    pub sources: BitGrid,
    /// `None` if there is no barrier.
    pub barriers: Option<BitGrid>,
    /// `None` if no cost was asked for.
    pub costs: Option<CostGrid>,
    pub georeference: Georeference,
    /// The points that the file itself marks: a lake's swans.
    pub points: Vec<Pos>,
    /// `None` for text, whose cells have no values.
    pub values_seen: Option<ValuesSeen>,
    /// The other files that it was read from, which no output may replace.
    pub files: Vec<PathBuf>,
    pub closure: Closure,
    pub kept: Kept,
}

/// Why the barriers are barriers, and so what would open them.
#[derive(Debug)]
pub enum Closure {
    /// No option changes them.
    Fixed,
    /// Their values were listed.
    Chosen,
    Nodata,
    /// These are nodata, and the others were listed.
    Both(BitGrid),
}

impl Raster {
    /// A map that says nothing of its place, its points or its values.
    pub fn new(sources: BitGrid, barriers: Option<BitGrid>) -> Self {
        Self {
            sources,
            barriers,
            costs: None,
            georeference: Georeference::default(),
            points: Vec::new(),
            values_seen: None,
            files: Vec::new(),
            closure: Closure::Fixed,
            kept: Kept::default(),
        }
    }

    /// Rows and columns.
    pub fn size(&self) -> [usize; 2] {
        [self.sources.rows(), self.sources.cols()]
    }

    /// Makes more cells barriers, as if their values had been listed.
    ///
    /// # Errors
    /// If the sizes differ.
    pub fn close(&mut self, mut cells: BitGrid) -> Result<(), [usize; 2]> {
        if [cells.rows(), cells.cols()] != self.size() {
            return Err([cells.rows(), cells.cols()]);
        }
        if cells.iter().next().is_some() {
            self.barriers.iter().for_each(|barriers| cells.unite(barriers));
            self.sources.subtract(&cells);
            match (&self.closure, self.barriers.replace(cells)) {
                (Closure::Nodata, Some(nodata)) => self.closure = Closure::Both(nodata),
                (_, None) => self.closure = Closure::Chosen,
                _ => {}
            }
        }
        Ok(())
    }
}

impl Closure {
    pub fn of(are_any_chosen: bool, nodata: Option<&BitGrid>) -> Self {
        match nodata {
            Some(nodata) if are_any_chosen => Self::Both(nodata.clone()),
            Some(_) => Self::Nodata,
            None => Self::Chosen,
        }
    }

    /// Whether a barrier is one for want of data.
    pub fn is_nodata(&self, barrier: Pos) -> bool {
        match self {
            Self::Fixed | Self::Chosen => false,
            Self::Nodata => true,
            Self::Both(nodata) => nodata.get(barrier),
        }
    }
}

//! Errors and positions as Python has them.

use gridwave::Pos;
use gridwave_maps::{Place, Point, ReadError};
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::wording::for_python;

pub fn refusal(message: impl ToString) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// An error that is the input's fault, unless memory ran out.
pub trait Raise: ToString + Sized {
    fn is_memory_error(&self) -> bool;

    fn raise(self) -> PyErr {
        match self.is_memory_error() {
            true => PyMemoryError::new_err(for_python(self)),
            false => refusal(for_python(self)),
        }
    }
}

impl Raise for gridwave::Error {
    fn is_memory_error(&self) -> bool {
        matches!(self, Self::OutOfMemory { .. })
    }
}

impl Raise for gridwave::ParseError {
    fn is_memory_error(&self) -> bool {
        self.kind() == gridwave::text::ErrorKind::OutOfMemory
    }
}

impl Raise for gridwave_maps::Error {
    fn is_memory_error(&self) -> bool {
        self.is_out_of_memory()
    }
}

impl Raise for ReadError {
    fn is_memory_error(&self) -> bool {
        self.is_out_of_memory()
    }
}

/// The points' names, their cells or else their coordinates, and whether those are degrees.
#[derive(FromPyObject)]
pub struct Places(Vec<Option<String>>, Vec<(usize, usize)>, Vec<[f64; 2]>, bool);

impl Places {
    pub fn points(self) -> Vec<Point> {
        let Self(names, cells, xy, are_degrees) = self;
        let cells = cells.into_iter().map(|(row, col)| Place::Cell(Pos::new(row, col)));
        let xy = xy.into_iter().map(if are_degrees { Place::LonLat } else { Place::Xy });
        cells.chain(xy).zip(names).map(|(place, name)| Point::new(place, name)).collect()
    }
}

pub fn pair(pos: Pos) -> (usize, usize) {
    (pos.row, pos.col)
}

pub fn pairs<'py>(py: Python<'py>, cells: &[Pos]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, cells.iter().copied().map(pair))
}

//! Errors and positions as Python has them.

use gridwave::Pos;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

pub fn refusal(message: impl ToString) -> PyErr {
    PyValueError::new_err(message.to_string())
}

pub fn pair(pos: Pos) -> (usize, usize) {
    (pos.row, pos.col)
}

pub fn pairs<'py>(py: Python<'py>, cells: &[Pos]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, cells.iter().copied().map(pair))
}

//! `gridwave._native`: the library's solvers, run without the GIL and open to Ctrl-C.
//!
//! Python's side, in `python/gridwave`, checks the arguments and shapes the results. The types are
//! in `_native.pyi` there.

mod garden;
mod grid;
mod interrupt;
mod map;
mod text;

use gridwave::Pos;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<garden::Garden>()?;
    module.add_class::<grid::Grid>()?;
    module.add_class::<map::Map>()
}

fn refusal(message: impl ToString) -> PyErr {
    PyValueError::new_err(message.to_string())
}

fn pair(pos: Pos) -> (usize, usize) {
    (pos.row, pos.col)
}

fn pairs<'py>(py: Python<'py>, cells: &[Pos]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, cells.iter().copied().map(pair))
}

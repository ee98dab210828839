//! An input of any problem of the registry.

use std::sync::Arc;

use gridwave_problems::Refusal;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::convert::refusal;
use crate::interrupt::{Caller, abandonable};
use crate::text;

#[pyclass(module = "gridwave._native", frozen)]
pub struct Puzzle(Arc<dyn gridwave_problems::Puzzle>);

#[pymethods]
impl Puzzle {
    #[staticmethod]
    fn read(
        py: Python<'_>,
        problem: &str,
        strict: bool,
        text: PyBackedBytes,
    ) -> PyResult<(Self, Vec<String>)> {
        let problem = gridwave_problems::find(problem).map_err(explained)?;
        let read = text::read(py, text, strict, |text, others, it| problem.read(text, others, it));
        read.map(|(puzzle, warnings)| (Self(puzzle.into()), warnings))
    }

    /// What `gridwave solve --json` prints.
    fn solve(&self, py: Python<'_>) -> PyResult<String> {
        let (puzzle, caller) = (self.0.clone(), Caller::default());
        let waits = caller.waits();
        let solve =
            move || puzzle.solve(&mut |_| waits()).map(|it| serde_json::to_string(&it.json()));
        abandonable(py, None, solve)?.map_err(explained)?.map_err(refusal)
    }
}

fn explained(Refusal { message, help }: Refusal) -> PyErr {
    refusal(format!("{message}\nhelp: {help}"))
}

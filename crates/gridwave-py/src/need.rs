//! The memory that a call will take, which is checked before a map's cells are read.

use gridwave_studies::needs;
use pyo3::prelude::*;

use crate::convert::Raise;

#[pyclass(module = "gridwave._native", frozen)]
pub struct Need(pub gridwave_maps::Need);

#[pymethods]
impl Need {
    #[staticmethod]
    fn of_patches(by_route: bool, cost_bytes: u32) -> Self {
        Self(needs::of_patches(by_route, cost_bytes))
    }

    #[staticmethod]
    fn of_corridors(covers_map: bool, cost_bytes: u32) -> Self {
        Self(needs::of_corridors(covers_map, cost_bytes))
    }

    #[staticmethod]
    fn of_importance(cost_bytes: u32) -> Self {
        Self(needs::of_importance(cost_bytes))
    }

    #[staticmethod]
    fn of_connect(metric: &str, wants_days: bool) -> PyResult<Self> {
        let metric = metric.parse().map_err(gridwave::Error::raise)?;
        Ok(Self(needs::of_connect(wants_days.then_some(metric))))
    }

    /// For an array that is not in memory yet, whose numbers have so many `bytes`.
    #[staticmethod]
    fn of_loading(bytes: u32) -> Self {
        let other_cures = ". A file that is given by its path takes only a bit a cell";
        Self(gridwave_maps::Need { work: "loading", bits_a_cell: 8 * bytes, other_cures })
    }

    fn foresee(&self, size: [usize; 2]) -> PyResult<()> {
        self.0.foresee(size).map_err(Raise::raise)
    }
}

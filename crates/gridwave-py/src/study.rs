//! A landscape's corridors, and its patches' importance. Their figures go to Python as the command's JSON.

use std::sync::Arc;

use gridwave::with_threads;
use gridwave_base::memory;
use gridwave_studies::landscape::Question;
use gridwave_studies::{corridors, importance};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::convert::refusal;
use crate::interrupt::{abandonable, detached};
use crate::landscape::{Landscape, geojson};
use crate::searches;
use crate::wording::for_python;

#[pyclass(module = "gridwave._native", frozen)]
pub struct Corridors(corridors::Report, Arc<Question>);

#[pymethods]
impl Corridors {
    #[new]
    fn new(
        py: Python<'_>,
        landscape: &Landscape,
        pairs: &str,
        width: Option<&str>,
        wants_rasters: bool,
        shards: Option<Py<PyAny>>,
    ) -> PyResult<Self> {
        let asked = corridors::Asked {
            pairs: pairs.parse().map_err(refusal)?,
            width: width.map(str::parse).transpose().map_err(refusal)?,
            extra: if wants_rasters { corridors::Extra::Raster } else { corridors::Extra::Nothing },
            wants_nearest: wants_rasters,
        };
        let (question, threads) = (landscape.question.clone(), landscape.threads);
        searches::run(py, None, shards, move |work| {
            Ok(Self(
                with_threads(threads, || corridors::Report::solve(&question, &asked, work))?,
                question,
            ))
        })
    }

    fn json(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || serde_json::to_string(&self.0))?.map_err(refusal)
    }

    /// The GeoJSON of the routes.
    fn layer(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        detached(py, || geojson(Ok(self.0.paths_layer())))?
    }

    /// In reading order: each cell's extra cost, or else its cost to the nearest patch.
    fn costs<'py>(&self, py: Python<'py>, are_extra: bool) -> PyResult<Bound<'py, PyArray1<f32>>> {
        let surface = if are_extra { &self.0.extra } else { &self.0.nearest };
        let read_row =
            self.1.cost_rows(surface.as_ref().ok_or_else(|| refusal("it has no rasters"))?);
        let [rows, cols] = self.0.setting.size;
        let costs = detached(py, || {
            let mut costs = memory::zeros(rows * cols);
            costs.chunks_mut(cols).enumerate().for_each(|(row, costs)| read_row(row, costs));
            costs
        });
        Ok(costs?.into_pyarray(py))
    }
}

#[pyclass(module = "gridwave._native", frozen)]
pub struct Importance(Arc<importance::Report>);

#[pymethods]
impl Importance {
    #[new]
    fn new(
        py: Python<'_>,
        landscape: &Landscape,
        dispersal: &str,
        probability: f64,
        wants_all_gaps: bool,
        shards: Option<Py<PyAny>>,
    ) -> PyResult<Self> {
        let asked = importance::Asked {
            dispersal: dispersal.parse().map_err(refusal)?,
            probability,
            wants_all_gaps,
        };
        let (question, threads) = (landscape.question.clone(), landscape.threads);
        searches::run(py, None, shards, move |work| {
            Ok(Self(
                with_threads(threads, || importance::Report::solve(&question, &asked, work))?
                    .into(),
            ))
        })
    }

    fn json(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || serde_json::to_string(&*self.0))?.map_err(refusal)
    }

    fn notes(&self) -> Vec<String> {
        self.0
            .note_on_dispersal()
            .into_iter()
            .chain(self.0.note_on_links())
            .map(for_python)
            .collect()
    }

    /// The GeoJSON of the gaps, or else of the patches.
    fn layer(&self, py: Python<'_>, is_of_links: bool) -> PyResult<Vec<u8>> {
        let report = self.0.clone();
        abandonable(py, None, move || {
            geojson(if is_of_links { Ok(report.links_layer()) } else { report.patches_layer(true) })
        })?
    }
}

//! A map, which is solved only as far as it is asked about. A lake is a map of two points.

use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};

use gridwave::connect::outline::{Outline, Wanted};
use gridwave::connect::{Day, Days, Metric};
use gridwave::with_threads;
use gridwave_maps::{Place, Point, Transform, Warning};
use gridwave_studies::connect::Question;
use numpy::IntoPyArray;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;

use crate::convert::{Places, Raise, pair, pairs};
use crate::interrupt::{detached, in_one_go};
use crate::raster::Raster;
use crate::text;
use crate::wording::for_python;

#[pyclass(module = "gridwave._native", frozen)]
pub struct Map {
    question: Arc<Question>,
    warnings: Vec<Warning>,
    threads: Option<NonZeroUsize>,
    outline: OnceLock<Outline>,
    with_route: OnceLock<Outline>,
}

#[pymethods]
impl Map {
    /// The raster is used up.
    #[new]
    fn new(
        mut raster: PyRefMut<'_, Raster>,
        places: Places,
        metric: &str,
        threads: Option<NonZeroUsize>,
    ) -> PyResult<Self> {
        let metric = metric.parse().map_err(gridwave::Error::raise)?;
        let (py, (raster, warnings)) = (raster.py(), raster.take()?);
        Ok(Self { threads, ..Self::of(py, raster, places.points(), metric, warnings)? })
    }

    #[staticmethod]
    fn read_lake(py: Python<'_>, text: PyBackedBytes) -> PyResult<(Self, Vec<String>)> {
        let (lake, warnings) = text::read(py, text, false, gridwave::lake::format::read_lake)?;
        let water = gridwave_maps::Raster::new(detached(py, || lake.water().clone())?, None);
        let swans = lake.swans().map(|swan| Place::Cell(swan).into()).into();
        Ok((Self::of(py, water, swans, Metric::Manhattan, Vec::new())?, warnings))
    }

    fn foresee(&self, wants_days: bool) -> PyResult<()> {
        self.question.foresee(wants_days, true).map_err(Raise::raise)
    }

    fn warnings(&self) -> Vec<String> {
        self.warnings.iter().filter(|it| !it.is_note()).map(for_python).collect()
    }

    /// What the command says beside its answer, which `is_never` or not.
    fn notes(&self, py: Python<'_>, is_never: bool) -> PyResult<Vec<String>> {
        let shut_in = if is_never { self.ask(py, Question::shut_in)? } else { Vec::new() };
        let of_reading = self.warnings.iter().filter(|it| it.is_note()).map(for_python);
        Ok(of_reading.chain(shut_in.iter().map(for_python)).collect())
    }

    fn shape(&self) -> (usize, usize) {
        let sources = self.question.map().sources();
        (sources.rows(), sources.cols())
    }

    fn names(&self) -> Vec<Option<String>> {
        self.question.names().to_vec()
    }

    /// In the order of GDAL's geotransform.
    fn transform(&self) -> Option<[f64; 6]> {
        self.question.georeference().transform.map(Transform::to_gdal)
    }

    fn points<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        pairs(py, self.question.map().points())
    }

    fn day(&self, py: Python<'_>) -> PyResult<Option<Number>> {
        // Only the day of two points costs less than the whole solution.
        let day = match self.question.map().points() {
            [_, _] => self.ask(py, |it| it.map().day())?,
            _ => self.solved(py)?.day,
        };
        Ok(day.map(Number::from))
    }

    fn route<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        pairs(py, &self.kept::<true>(py, &self.with_route)?.route)
    }

    fn bottleneck(&self, py: Python<'_>) -> PyResult<Option<(usize, usize)>> {
        Ok(self.solved(py)?.bottleneck.map(pair))
    }

    fn pairs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let outline = self.solved(py)?;
        let rows = detached(py, || outline.connection().pairs())?.into_iter().map(|row| {
            py.check_signals()?;
            PyTuple::new(py, row.into_iter().map(|day| day.map(Number::from)))
        });
        PyTuple::new(py, rows.collect::<PyResult<Vec<_>>>()?)
    }

    fn merges<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let outline = self.solved(py)?;
        let merges = detached(py, || outline.connection().merges)?.into_iter().map(|merge| {
            py.check_signals()?;
            let [these, those] = merge.groups.each_ref().map(|group| PyTuple::new(py, group));
            (Number::from(merge.day), (these?, those?), merge.bottleneck.map(pair))
                .into_pyobject(py)
        });
        merges.collect()
    }

    /// In reading order. The array takes over the solver's memory.
    fn joining_days(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        match self.ask(py, |it| it.map().joining_days())? {
            Days::U16(days) => days.into_pyarray(py).into_py_any(py),
            Days::U32(days) => days.into_pyarray(py).into_py_any(py),
            Days::F32(days) => days.into_pyarray(py).into_py_any(py),
            _ => unreachable!("the three metrics give no other type"),
        }
    }
}

impl Map {
    fn of(
        py: Python<'_>,
        raster: gridwave_maps::Raster,
        points: Vec<Point>,
        metric: Metric,
        mut warnings: Vec<Warning>,
    ) -> PyResult<Self> {
        let question = detached(py, || Question::new(raster, points, metric, &mut warnings))?;
        Ok(Self {
            question: question.map_err(Raise::raise)?.into(),
            warnings,
            threads: None,
            outline: OnceLock::new(),
            with_route: OnceLock::new(),
        })
    }

    fn ask<T: Send + 'static>(&self, py: Python<'_>, kernel: fn(&Question) -> T) -> PyResult<T> {
        let (question, (rows, cols)) = (self.question.clone(), self.shape());
        let threads = self.threads;
        in_one_go(py, rows * cols, move || with_threads(threads, || kernel(&question)))
    }

    fn solved(&self, py: Python<'_>) -> PyResult<&Outline> {
        self.with_route.get().map_or_else(|| self.kept::<false>(py, &self.outline), Ok)
    }

    fn kept<'a, const ROUTE: bool>(
        &self,
        py: Python<'_>,
        place: &'a OnceLock<Outline>,
    ) -> PyResult<&'a Outline> {
        if let Some(outline) = place.get() {
            return Ok(outline);
        }
        let outline =
            self.ask(py, |it| Outline::of(it.map(), Wanted { route: ROUTE, days: false }).0)?;
        Ok(place.get_or_init(|| outline))
    }
}

/// A day as the command's JSON has it: a whole one has no fraction.
#[derive(IntoPyObject)]
enum Number {
    Whole(u32),
    Root(f64),
}

impl From<Day> for Number {
    fn from(day: Day) -> Self {
        day.whole().map_or_else(|| Self::Root(day.to_f64()), Self::Whole)
    }
}

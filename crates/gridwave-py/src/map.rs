//! A map, which is solved only as far as it is asked about. A lake is a map of two points.

use std::sync::{Arc, OnceLock};

use gridwave::Pos;
use gridwave::connect::{self, Connection, Day, Days, Metric};
use numpy::IntoPyArray;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;

use crate::convert::{pair, pairs, refusal};
use crate::grid::Grid;
use crate::interrupt::in_one_go;
use crate::text;

#[pyclass(module = "gridwave._native", frozen)]
pub struct Map {
    map: Arc<connect::Map>,
    solution: OnceLock<Connection>,
}

#[pymethods]
impl Map {
    #[new]
    fn new(
        py: Python<'_>,
        sources: &mut Grid,
        barriers: Option<&mut Grid>,
        points: Vec<(usize, usize)>,
        metric: &str,
    ) -> PyResult<Self> {
        let (sources, barriers) = (sources.take()?, barriers.map(Grid::take).transpose()?);
        let points = points.into_iter().map(|(row, col)| Pos::new(row, col)).collect();
        let map = py.detach(|| connect::Map::new(sources, barriers, points, metric.parse()?));
        map.map(Self::from).map_err(refusal)
    }

    #[staticmethod]
    fn read_lake(py: Python<'_>, text: PyBackedBytes) -> PyResult<(Self, Vec<String>)> {
        let (lake, warnings) = text::read(py, text, false, gridwave::internal::read_lake)?;
        let (water, swans) = (lake.water().clone(), lake.swans().into());
        let map = connect::Map::new(water, None, swans, Metric::Manhattan).map_err(refusal)?;
        Ok((map.into(), warnings))
    }

    fn points<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        pairs(py, self.map.points())
    }

    fn day(&self, py: Python<'_>) -> PyResult<Option<Number>> {
        // Only the day of two points costs less than the whole solution.
        let day = match self.map.points() {
            [_, _] => self.ask(py, connect::Map::day)?,
            _ => self.solved(py)?.day,
        };
        Ok(day.map(Number::from))
    }

    fn route<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        pairs(py, &self.solved(py)?.route)
    }

    fn bottleneck(&self, py: Python<'_>) -> PyResult<Option<(usize, usize)>> {
        Ok(self.solved(py)?.bottleneck.map(pair))
    }

    fn pairs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let solution = self.solved(py)?;
        let rows = py.detach(|| solution.pairs()).into_iter().map(|row| {
            py.check_signals()?;
            PyTuple::new(py, row.into_iter().map(|day| day.map(Number::from)))
        });
        PyTuple::new(py, rows.collect::<PyResult<Vec<_>>>()?)
    }

    fn merges<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let merges = self.solved(py)?.merges.iter().map(|merge| {
            py.check_signals()?;
            let [these, those] = merge.groups.each_ref().map(|group| PyTuple::new(py, group));
            (Number::from(merge.day), (these?, those?), merge.bottleneck.map(pair))
                .into_pyobject(py)
        });
        merges.collect()
    }

    /// In reading order. The array takes over the solver's memory.
    fn joining_days(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        match self.ask(py, connect::Map::joining_days)? {
            Days::U16(days) => days.into_pyarray(py).into_py_any(py),
            Days::U32(days) => days.into_pyarray(py).into_py_any(py),
            Days::F32(days) => days.into_pyarray(py).into_py_any(py),
            _ => unreachable!("the three metrics give no other type"),
        }
    }
}

impl Map {
    fn ask<T: Send + 'static>(
        &self,
        py: Python<'_>,
        kernel: fn(&connect::Map) -> T,
    ) -> PyResult<T> {
        let map = self.map.clone();
        in_one_go(py, map.sources().rows() * map.sources().cols(), move || kernel(&map))
    }

    fn solved(&self, py: Python<'_>) -> PyResult<&Connection> {
        if let Some(solution) = self.solution.get() {
            return Ok(solution);
        }
        let solution = self.ask(py, connect::Map::solve)?;
        Ok(self.solution.get_or_init(|| solution))
    }
}

impl From<connect::Map> for Map {
    fn from(map: connect::Map) -> Self {
        Self { map: Arc::new(map), solution: OnceLock::new() }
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

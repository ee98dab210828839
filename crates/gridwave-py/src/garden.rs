//! A garden that pickles, so that any process can search a shard of it.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use gridwave::Error;
use gridwave::garden::{Cell, Options, Shard};
use gridwave_base::memory::{recovering, with_capacity};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;

use crate::convert::{Raise, pairs, refusal};
use crate::interrupt::{Caller, abandonable, in_one_go};
use crate::text;

#[pyclass(module = "gridwave._native", frozen)]
pub struct Garden(Arc<gridwave::Garden>);

#[pymethods]
impl Garden {
    /// `cells` holds a byte of 0, 1 or 2 for each cell, in reading order.
    #[new]
    fn new(rows: usize, cols: usize, cells: &[u8], green: usize, red: usize) -> PyResult<Self> {
        let cell = |number: &u8| match number {
            0 => Cell::Lake,
            1 => Cell::Soil,
            _ => Cell::Site,
        };
        let mut kinds = recovering(|| with_capacity(cells.len())).map_err(Raise::raise)?;
        kinds.extend(cells.iter().map(cell));
        let garden = gridwave::Garden::new(rows, cols, kinds, green, red).map_err(Raise::raise)?;
        Ok(Self(garden.into()))
    }

    fn __getnewargs__(&self) -> (usize, usize, Vec<u8>, usize, usize) {
        let number = |cell: &Cell| match cell {
            Cell::Lake => 0,
            Cell::Soil => 1,
            Cell::Site => 2,
        };
        let Self(garden) = self;
        let cells = garden.cells().iter().map(number).collect();
        (garden.rows(), garden.cols(), cells, garden.green(), garden.red())
    }

    #[staticmethod]
    fn read(py: Python<'_>, text: PyBackedBytes) -> PyResult<(Self, Vec<String>)> {
        let read = text::read(py, text, false, gridwave::garden::format::read_garden);
        read.map(|(garden, warnings)| (Self(garden.into()), warnings))
    }

    /// The same cells with other doses; `None` keeps a colour's.
    fn with_doses(&self, green: Option<usize>, red: Option<usize>) -> PyResult<Self> {
        let (rows, cols, cells, old_green, old_red) = self.__getnewargs__();
        Self::new(rows, cols, &cells, green.unwrap_or(old_green), red.unwrap_or(old_red))
    }

    /// Raises if a search in this many shards would be refused as too large.
    fn admit(&self, py: Python<'_>, shards: u64) -> PyResult<()> {
        let (garden, mut options) = (self.0.clone(), Options::default());
        options.shard = Shard::new(1, shards).map_err(refusal)?;
        let start = move || garden.search(&options, |_| ControlFlow::Break(()));
        in_one_go(py, self.0.cells().len(), start)?.map(drop).map_err(explained)
    }

    /// The flowers, the green and the red sites, the blooms, and whether the shard was searched to
    /// its end. `check` is called now and then, and ends the search by raising.
    fn search<'py>(
        &self,
        py: Python<'py>,
        shard: (u64, u64),
        seconds: Option<f64>,
        threads: Option<NonZeroUsize>,
        no_limit: bool,
        check: Py<PyAny>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let mut options = Options::default();
        options.shard = Shard::new(shard.0, shard.1).map_err(refusal)?;
        options.time_limit =
            seconds.map(Duration::try_from_secs_f64).transpose().map_err(refusal)?;
        (options.threads, options.no_limit) = (threads, no_limit);

        let (garden, caller) = (self.0.clone(), Caller::default());
        let waits = caller.waits();
        let best = abandonable(py, Some(&check), move || garden.search(&options, |_| waits()))?;
        let best = best.map_err(explained)?;
        let [green, red, blooms] = [best.green, best.red, best.blooms].map(|it| pairs(py, &it));
        (best.flowers, green?, red?, blooms?, !best.cut_short).into_pyobject(py)
    }
}

fn explained(error: Error) -> PyErr {
    match error {
        Error::SearchTooLarge { .. } => refusal(format!(
            "{error}\nhelp: take the best found in a while with time_limit=SECONDS, split the \
             search with executor= and shards=, or start it anyway with no_limit=True"
        )),
        _ => error.raise(),
    }
}

//! A landscape, from its rasters and layers: what `patches`, `corridors` and `importance` share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use gridwave::with_threads;
use gridwave_base::memory;
use gridwave_maps::{PatchesDoubt, Point, Warning};
use gridwave_studies::landscape::{
    Features, Inputs, LayerForm, Question, Request, Reserves, Table,
};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::convert::{Places, Raise, refusal};
use crate::interrupt::{abandonable, in_one_go};
use crate::raster::Raster;
use crate::searches::{self, Shard, Sought};
use crate::wording::for_python;

/// `Asked` in `_request.py`: the arguments in the words of the command's flags.
#[derive(FromPyObject)]
pub struct Asked {
    neighbours: String,
    min_area: Option<String>,
    within: Vec<String>,
    max_link: Option<String>,
    cell_size: Option<String>,
    projected_metres: bool,
    by_route: bool,
    pub threads: Option<NonZeroUsize>,
}

impl Asked {
    pub fn request(&self, points: Vec<Point>) -> PyResult<Request> {
        fn read<T: FromStr<Err: ToString>>(text: &str) -> PyResult<T> {
            text.parse().map_err(refusal)
        }
        Ok(Request {
            neighbours: read(&self.neighbours)?,
            min_area: self.min_area.as_deref().map(read).transpose()?,
            within: self.within.iter().map(|it| read(it)).collect::<PyResult<_>>()?,
            max_link: self.max_link.as_deref().map(read).transpose()?,
            cell_size: self.cell_size.as_deref().map(read).transpose()?,
            projected_metres: self.projected_metres,
            by_route: self.by_route,
            points,
        })
    }
}

/// `None` once a landscape has taken it.
#[pyclass(module = "gridwave._native")]
pub struct Layer(Option<gridwave_maps::Layer>);

#[pymethods]
impl Layer {
    #[staticmethod]
    fn is_in(path: PathBuf) -> bool {
        gridwave_maps::is_layer(&path)
    }

    #[staticmethod]
    fn read(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        Ok(Self(Some(
            abandonable(py, None, move || gridwave_maps::Layer::read(&path))?
                .map_err(Raise::raise)?,
        )))
    }

    #[staticmethod]
    fn of_geojson(text: &str, name: &str) -> PyResult<Self> {
        Ok(Self(Some(gridwave_maps::Layer::of_geojson(text, name).map_err(Raise::raise)?)))
    }
}

/// `Loaded` in `_landscape.py`. All of it is used up.
#[derive(FromPyObject)]
pub struct Loaded<'py> {
    map: Option<Bound<'py, Raster>>,
    resistance: Option<Bound<'py, Raster>>,
    ids: Option<Bound<'py, Raster>>,
    reserves: Option<Bound<'py, Layer>>,
    sheet: Option<PathBuf>,
    id: Option<String>,
    weight: Option<String>,
    obstacles: Vec<Bound<'py, Layer>>,
    lose: Option<Bound<'py, Layer>>,
}

impl Loaded<'_> {
    fn inputs(self, warnings: &mut Vec<Warning>) -> PyResult<Inputs> {
        let mut raster = |given: Option<Bound<Raster>>| {
            let (raster, doubts) = given.map(|it| it.borrow_mut().take()).transpose()?.unzip();
            warnings.extend(doubts.into_iter().flatten());
            PyResult::Ok(raster)
        };
        let layer = |given: Bound<Layer>| given.borrow_mut().0.take();
        let (map, resistance, ids) =
            (raster(self.map)?, raster(self.resistance)?, raster(self.ids)?);
        let sheet =
            self.sheet.map(|it| Features::read(&it, warnings)).transpose().map_err(Raise::raise)?;
        let given = self.reserves.and_then(layer).map(|it| Features::Layer(it.into())).or(sheet);
        let reserves =
            given.map(|given| Reserves::Features { given, id: self.id, weight: self.weight });
        let reserves = reserves.or(ids.map(|it| Reserves::Raster(it.into())));
        let obstacles = self.obstacles.into_iter().filter_map(layer).collect();
        Ok(Inputs { map, resistance, reserves, obstacles, lose: self.lose.and_then(layer) })
    }
}

#[pyclass(module = "gridwave._native", frozen)]
pub struct Landscape {
    pub question: Arc<Question>,
    pub warnings: Vec<Warning>,
    pub threads: Option<NonZeroUsize>,
}

#[pymethods]
impl Landscape {
    #[new]
    fn new(py: Python<'_>, loaded: Loaded, asked: Asked, places: Places) -> PyResult<Self> {
        let (mut warnings, threads) = (Vec::new(), asked.threads);
        let (inputs, request) = (loaded.inputs(&mut warnings)?, asked.request(places.points())?);
        let [rows, cols] = inputs.grid().map_err(Raise::raise)?.size();
        let check = move || {
            let question =
                with_threads(threads, || Question::new(inputs, request, &mut warnings))?.into();
            Ok(Self { question, warnings, threads })
        };
        in_one_go(py, rows * cols, check)?.map_err(gridwave_maps::Error::raise)
    }

    fn warnings(&self) -> Vec<String> {
        aloud(&self.warnings)
    }

    fn notes(&self) -> Vec<String> {
        self.warnings.iter().filter(|it| it.is_note()).map(for_python).collect()
    }

    fn shape(&self) -> (usize, usize) {
        self.question.setting().size.into()
    }

    /// Whether its layers name a true coordinate system.
    fn has_system(&self) -> bool {
        self.question.setting().georeference.system.name().is_some()
    }

    fn labels<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<u32>>> {
        labels(py, self.question.clone())
    }

    /// Does one of so many shards of the searches. It ends early if `check` raises.
    fn search(
        &self,
        py: Python<'_>,
        sought: Sought,
        shard: [usize; 2],
        check: Py<PyAny>,
    ) -> PyResult<Shard> {
        let (question, task, threads) =
            (self.question.clone(), sought.into(), self.threads.or(NonZeroUsize::new(1)));
        searches::run(py, Some(&check), None, move |work| {
            with_threads(threads, || question.search(&task, shard, work.watch)).map(Shard::from)
        })
    }
}

/// The warnings that Python raises.
pub fn aloud(warnings: &[Warning]) -> Vec<String> {
    // Few callers read the notes, and with no system every length may be wrong.
    let is_aloud = |it: &&Warning| {
        !it.is_note()
            || matches!(
                it,
                Warning::Patches(PatchesDoubt::TakenAsMetres { .. } | PatchesDoubt::TakenAsTrue)
            )
    };
    warnings.iter().filter(is_aloud).map(for_python).collect()
}

/// Each cell's id, in reading order.
pub fn labels(py: Python<'_>, question: Arc<Question>) -> PyResult<Bound<'_, PyArray1<u32>>> {
    let [rows, cols] = question.setting().size;
    let read = move || {
        let labels = question.labels().map_err(Raise::raise)?;
        let (mut ids, read_row) = (memory::zeros(rows * cols), question.id_rows(&labels));
        ids.chunks_mut(cols).enumerate().for_each(|(row, ids)| read_row(row, ids));
        PyResult::Ok(ids)
    };
    Ok(in_one_go(py, rows * cols, read)??.into_pyarray(py))
}

pub fn geojson(table: Result<Table, gridwave_maps::Error>) -> PyResult<Vec<u8>> {
    let mut text = Growing(Vec::new());
    table.map_err(Raise::raise)?.write(&mut text, LayerForm::default())?;
    Ok(text.0)
}

/// Bytes whose growth may be refused.
struct Growing(Vec<u8>);

impl std::io::Write for Growing {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        memory::reserve(&mut self.0, bytes.len());
        self.0.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

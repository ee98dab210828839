//! A map's network of patches. Long lists go to Python as rows of 64-bit words, on which NumPy lays
//! its named fields.

use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::Arc;

use gridwave::patches::{Labels, Link};
use gridwave::with_threads;
use gridwave_base::memory;
use gridwave_maps::{PatchesDoubt, Point, Warning};
use gridwave_studies::patches::{Layer, LayerFormat, Question, Report, Request};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::convert::{Places, Raise, refusal};
use crate::interrupt::{detached, in_one_go};
use crate::raster::Raster;
use crate::wording::for_python;

pub type Words<'py> = Bound<'py, PyArray1<u64>>;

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

#[pyclass(module = "gridwave._native", frozen)]
pub struct Solved {
    pub report: Arc<Report>,
    /// `None` if the map is in chunks.
    pub question: Option<Arc<Question>>,
    pub warnings: Vec<Warning>,
}

#[pymethods]
impl Solved {
    /// The raster is used up.
    #[new]
    fn new(mut raster: PyRefMut<'_, Raster>, asked: Asked, places: Places) -> PyResult<Self> {
        let (py, (raster, mut warnings)) = (raster.py(), raster.take()?);
        let (request, [rows, cols]) = (asked.request(places.points())?, raster.size());
        let solve = move || {
            let question = Question::new(raster, request, &mut warnings)?;
            let report = with_threads(asked.threads, || question.solve(&mut drop))?.into();
            Ok(Self { report, question: Some(question.into()), warnings })
        };
        in_one_go(py, rows * cols, solve)?.map_err(gridwave_maps::Error::raise)
    }

    fn warnings(&self) -> Vec<String> {
        // Few callers read the notes, and with no system every length may be wrong.
        let is_aloud = |it: &&Warning| {
            !it.is_note()
                || matches!(
                    it,
                    Warning::Patches(
                        PatchesDoubt::TakenAsMetres { .. } | PatchesDoubt::TakenAsTrue
                    )
                )
        };
        self.warnings.iter().filter(is_aloud).map(for_python).collect()
    }

    fn notes(&self) -> Vec<String> {
        let of_reading = self.warnings.iter().filter(|it| it.is_note()).map(for_python);
        of_reading.chain(self.report.notes()).collect()
    }

    /// The command's JSON, without the lists of patches and of links.
    fn summary(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || serde_json::to_string(&self.report.summary()))?.map_err(refusal)
    }

    /// As `PATCH` in `_network.py` lays them out.
    fn patches<'py>(&self, py: Python<'py>) -> PyResult<Words<'py>> {
        words(py, self.report.network.patches.iter(), |it| {
            let (nearest, distance) =
                (it.nearest.unwrap_or(0), it.nearest_distance.unwrap_or(f64::NAN));
            let [row, col] = [it.first.row as u64, it.first.col as u64];
            [
                it.id.into(),
                it.cells,
                it.area.to_bits(),
                nearest.into(),
                distance.to_bits(),
                row,
                col,
            ]
        })
    }

    /// As `LINK` does.
    fn links<'py>(&self, py: Python<'py>) -> PyResult<Words<'py>> {
        words(py, self.report.network.links.iter(), link_words)
    }

    fn chain<'py>(&self, py: Python<'py>) -> PyResult<Words<'py>> {
        let places = self.report.chain.as_ref().map_or(&[][..], |chain| &chain.links);
        words(py, places.iter().map(|&place| &self.report.network.links[place]), link_words)
    }

    fn shape(&self) -> (usize, usize) {
        self.report.setting.size.into()
    }

    /// In reading order.
    fn labels<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<u32>>> {
        let question = self.question.clone().ok_or_else(|| refusal("the map is in chunks"))?;
        let size @ [rows, cols] = self.report.setting.size;
        let read = move || {
            let labels = question.labels().map_err(Raise::raise)?;
            PyResult::Ok(all_ids(&labels, size, |labels, row, ids| {
                question.read_row(labels, row, ids)
            }))
        };
        Ok(in_one_go(py, rows * cols, read)??.into_pyarray(py))
    }

    /// The GeoJSON of the links, or else of the patches.
    fn layer(&self, py: Python<'_>, is_of_links: bool) -> PyResult<Vec<u8>> {
        let (report, question) = (self.report.clone(), self.question.clone());
        let layer = if is_of_links { Layer::Links } else { Layer::Patches };
        let [rows, cols] = report.setting.size;
        in_one_go(py, rows * cols, move || {
            let mut text = Growing(Vec::new());
            report.write_layer(&mut text, layer, LayerFormat::GeoJson, question.as_deref())?;
            Ok(text.0)
        })?
    }

    /// Whether the layers name a true coordinate system.
    fn has_system(&self) -> bool {
        self.report.setting.georeference.system.name().is_some()
    }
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

fn link_words(link: &Link) -> [u64; 8] {
    let [[a, b], [c, d]] = link.ends.map(|end| [end.row as u64, end.col as u64]);
    [
        link.from.into(),
        link.to.into(),
        link.length.to_bits(),
        a,
        b,
        c,
        d,
        link.area_joined.to_bits(),
    ]
}

pub fn words<T, const N: usize>(
    py: Python<'_>,
    items: impl ExactSizeIterator<Item = T> + Send,
    row: fn(T) -> [u64; N],
) -> PyResult<Words<'_>> {
    let all = detached(py, || {
        let mut all = memory::with_capacity(N * items.len());
        all.extend(items.flat_map(row));
        all
    });
    Ok(all?.into_pyarray(py))
}

pub fn all_ids(
    labels: &Labels,
    [rows, cols]: [usize; 2],
    read_row: impl Fn(&Labels, usize, &mut [u32]),
) -> Vec<u32> {
    let mut ids = memory::zeros(rows * cols);
    ids.chunks_mut(cols).enumerate().for_each(|(row, ids)| read_row(labels, row, ids));
    ids
}

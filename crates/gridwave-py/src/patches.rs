//! A map's network of patches. Long lists go to Python as rows of 64-bit words, on which NumPy lays
//! its named fields.

use std::sync::Arc;

use gridwave::patches::{Labels, Link};
use gridwave::with_threads;
use gridwave_base::memory;
use gridwave_maps::Warning;
use gridwave_studies::landscape::Question;
use gridwave_studies::patches::Report;
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::convert::{Raise, refusal};
use crate::interrupt::{detached, in_one_go};
use crate::landscape::{Landscape, aloud, geojson, labels};
use crate::wording::for_python;

pub type Words<'py> = Bound<'py, PyArray1<u64>>;

#[pyclass(module = "gridwave._native", frozen)]
pub struct Solved {
    pub report: Arc<Report>,
    /// `None` if the map is in chunks.
    pub question: Option<Arc<Question>>,
    pub warnings: Vec<Warning>,
}

#[pymethods]
impl Solved {
    #[new]
    fn new(py: Python<'_>, landscape: &Landscape) -> PyResult<Self> {
        let (question, warnings, threads) =
            (landscape.question.clone(), landscape.warnings.clone(), landscape.threads);
        let [rows, cols] = question.setting().size;
        let solve = move || {
            let report = with_threads(threads, || Report::solve(&question, &mut drop))?.into();
            Ok(Self { report, question: Some(question), warnings })
        };
        in_one_go(py, rows * cols, solve)?.map_err(gridwave_maps::Error::raise)
    }

    fn warnings(&self) -> Vec<String> {
        aloud(&self.warnings)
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
        labels(py, question)
    }

    /// The GeoJSON of the links, or else of the patches.
    fn layer(&self, py: Python<'_>, is_of_links: bool) -> PyResult<Vec<u8>> {
        let (report, question) = (self.report.clone(), self.question.clone());
        let [rows, cols] = report.setting.size;
        in_one_go(py, rows * cols, move || match is_of_links {
            true => geojson(Ok(report.links_layer())),
            false => {
                let labels = question.map(|it| it.labels()).transpose().map_err(Raise::raise)?;
                geojson(report.patches_layer(labels.as_ref()))
            }
        })?
    }

    /// As JSON, the id that each patch's number stands for; none if that number itself.
    fn ids(&self) -> PyResult<String> {
        serde_json::to_string(&Vec::from_iter(self.report.setting.roster.0.iter().map(|it| &it.0)))
            .map_err(refusal)
    }

    /// Whether the layers name a true coordinate system.
    fn has_system(&self) -> bool {
        self.report.setting.georeference.system.name().is_some()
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

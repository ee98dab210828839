//! A map's sources and barriers, from a file or from an array's own memory. Both go through the
//! command's classifier, so both give its answers.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use gridwave_base::grid::SetAlgebra;
use gridwave_maps::{
    ArrayInfo, ArrayMap, Georeference, Input, Keep, Kind, ReadOptions, SampleType, Scale, System,
    SystemKind, Transform, Warning,
};
use gridwave_studies::landscape::Role;
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;

use crate::convert::{Raise, pair, refusal};
use crate::interrupt::{abandonable, detached};
use crate::need::Need;
use crate::wording::for_python;

/// The lists of `values=` and `barrier_values=`, the band, whether to unscale, the costs, and the
/// raster's role in a landscape.
pub type Choices =
    (Option<String>, Option<String>, Option<NonZeroUsize>, bool, Vec<String>, String);

pub fn options((source, barrier, band, unscale, costs, role): Choices) -> PyResult<ReadOptions> {
    let list = |text: Option<String>| text.map(|it| it.parse()).transpose().map_err(refusal);
    let mut options = ReadOptions::default();
    (options.source, options.barrier) = (list(source)?, list(barrier)?);
    (options.band, options.unscale) = (band, unscale);
    let costs = costs.iter().map(|it| it.parse().map_err(|cause| refusal(for_python(cause))));
    options.costs = costs.collect::<PyResult<_>>()?;
    let role = match &*role {
        "map" => Role::Map { has_reserves: false, keep: Keep::Nodata },
        "map beside reserves" => Role::Map { has_reserves: true, keep: Keep::Nodata },
        "resistance" => Role::Resistance { has_map: false },
        "resistance beside a map" => Role::Resistance { has_map: true },
        "reserves" => Role::Reserves,
        _ => return Ok(options),
    };
    Ok(role.options(&options))
}

/// `Placement` in `_placement.py`: what a DataArray says of its place.
#[derive(FromPyObject)]
pub struct Placement {
    /// In the order of GDAL's geotransform.
    transform: [f64; 6],
    mapping: Vec<(String, String)>,
    system: String,
    units: [String; 2],
}

impl Placement {
    pub fn georeference(&self) -> Georeference {
        let attribute = |name: &str| Some(&*self.mapping.iter().find(|it| it.0 == name)?.1);
        let system = match System::of_cf(&attribute, &self.units[0]) {
            unsaid if unsaid.kind == SystemKind::Unknown => System::of_text(&self.system),
            system => system,
        };
        let mut place = Georeference::default();
        place.system = self.units.iter().fold(system, |it, unit| it.with_axis_unit(unit));
        place.transform = Transform::from_gdal(self.transform);
        place
    }
}

#[pyfunction]
pub fn knows_system(text: &str) -> bool {
    System::of_text(text).unit().is_ok()
}

/// Text that PROJ takes for a system, and how many of its units make one of the map's.
pub fn for_proj(system: &System) -> Option<(String, f64)> {
    Some((system.name().filter(|_| system.kind != SystemKind::Local)?, system.factor()))
}

/// A map that has been read, with the doubts about it. `None` once a `Map` has taken it.
#[pyclass(module = "gridwave._native")]
pub struct Raster(Option<(gridwave_maps::Raster, Vec<Warning>)>);

#[pymethods]
impl Raster {
    #[staticmethod]
    fn read(
        py: Python<'_>,
        path: PathBuf,
        choices: Choices,
        threads: Option<NonZeroUsize>,
        need: &Need,
    ) -> PyResult<Self> {
        let mut options = options(choices)?;
        options.need = need.0;
        let read = abandonable(py, None, move || -> PyResult<_> {
            let (input, mut warnings) = (Input::open(path)?, Vec::new());
            let read = || gridwave_maps::read_map(input, &options, &mut warnings, &mut drop);
            let raster = gridwave::with_threads(threads, read);
            Ok((raster.map_err(Raise::raise)?, warnings))
        });
        Ok(Self(Some(read??)))
    }

    /// The points that the file itself marks.
    fn points(&mut self) -> PyResult<Vec<(usize, usize)>> {
        Ok(self.raster()?.points.iter().copied().map(pair).collect())
    }

    fn system(&mut self) -> PyResult<Option<(String, f64)>> {
        Ok(for_proj(&self.raster()?.georeference.system))
    }

    fn place(&mut self, place: Placement) -> PyResult<()> {
        self.raster()?.georeference = place.georeference();
        Ok(())
    }

    /// Makes a barrier of each cell that is no gap in `other`, which is used up.
    fn close(&mut self, py: Python<'_>, other: &mut Self) -> PyResult<()> {
        let (raster, (other, _)) = (self.raster()?, other.take()?);
        let ([rows, cols], mut cells) = (raster.size(), other.sources);
        let closed = detached(py, || {
            other.barriers.iter().for_each(|barriers| cells.unite(barriers));
            raster.close(cells)
        });
        closed?.map_err(|[other_rows, other_cols]| {
            refusal(format!(
                "the sources are {rows}×{cols} cells, but the barriers are {other_rows}×{other_cols}"
            ))
        })
    }
}

impl Raster {
    pub fn take(&mut self) -> PyResult<(gridwave_maps::Raster, Vec<Warning>)> {
        self.0.take().ok_or_else(used_up)
    }

    fn raster(&mut self) -> PyResult<&mut gridwave_maps::Raster> {
        self.0.as_mut().map(|(raster, _)| raster).ok_or_else(used_up)
    }
}

/// An array on its way to a raster, a band of rows at a time. Rows arrive as bytes, so alignment
/// doesn't matter.
#[pyclass(module = "gridwave._native")]
pub struct Filling(Option<ArrayMap>);

/// What an array's attributes say: its nodata values, its scale and offset, and its bands.
type Meaning = (Vec<String>, (f64, f64), usize);

#[pymethods]
impl Filling {
    /// `sample` is NumPy's letter for the kind of number, and its bytes. `mask` is used up.
    #[new]
    fn new(
        py: Python<'_>,
        size: [usize; 2],
        is_transposed: bool,
        sample: (char, usize),
        meaning: Meaning,
        mask: Option<&mut Raster>,
        choices: Choices,
    ) -> PyResult<Self> {
        let kind = match sample.0 {
            'f' => Kind::Float,
            'i' => Kind::Signed,
            _ => Kind::Unsigned,
        };
        let sample = SampleType::new(kind, sample.1)
            .ok_or_else(|| refusal("a number must have 1, 2, 4 or 8 bytes"))?;
        let mask = mask.map(Raster::take).transpose()?.map(|(mask, _)| mask.sources);
        let ((nodata, (factor, offset), bands), options) = (meaning, options(choices)?);
        let scale = Scale { factor, offset };
        let array = ArrayInfo { size, is_transposed, sample, nodata, scale, mask, bands };
        Ok(Self(Some(detached(py, || ArrayMap::new(array, &options))?.map_err(Raise::raise)?)))
    }

    /// Takes the rows from `top`, whose numbers are little-endian.
    fn fill(&mut self, top: usize, band: PyReadonlyArray2<u8>) -> PyResult<()> {
        let (map, py, band) = (self.0.as_mut().ok_or_else(used_up)?, band.py(), band.as_array());
        detached(py, || {
            (top..).zip(band.rows()).try_for_each(|(row, bytes)| {
                let bytes = bytes.to_slice().ok_or_else(|| refusal("a row must be contiguous"))?;
                map.put_row(row, bytes).map_err(Raise::raise)
            })
        })?
    }

    fn finish(&mut self, py: Python<'_>) -> PyResult<Raster> {
        let (map, mut warnings) = (self.0.take().ok_or_else(used_up)?, Vec::new());
        let raster = detached(py, || map.finish(&mut warnings))?.map_err(Raise::raise)?;
        Ok(Raster(Some((raster, warnings))))
    }
}

fn used_up() -> PyErr {
    refusal("this raster is used up")
}

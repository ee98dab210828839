//! The steps of a network on a map that is held in chunks. What passes between them, and so between
//! machines, is arrays of words.

use std::num::NonZeroUsize;
use std::ops::Range;

use gridwave::patches::Labels;
use gridwave::patches::chunks::{self, Found, Route, Span, Tally, Window};
use gridwave::{BitGrid, Pos, with_threads};
use gridwave_base::memory;
use gridwave_maps::{PatchesDoubt, ValuesSeen, Warning};
use gridwave_studies::landscape::Setting;
use gridwave_studies::patches::Report;
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::convert::{Places, Raise, pair};
use crate::interrupt::detached;
use crate::landscape::Asked;
use crate::patches::{Solved, Words, all_ids, words};
use crate::raster::{Choices, Placement, Raster, for_proj, options};
use crate::wording::for_python;

/// The first row or column, and the one past the last.
type Stretch = (usize, usize);
/// Its rows and its columns.
type Chunk = (Stretch, Stretch);
/// A point's patch, and the distance to it.
type Home = Option<(u32, f64)>;
type Ids<'py> = Bound<'py, PyArray1<u32>>;
type Flags<'py> = Bound<'py, PyArray1<bool>>;
/// The values that no cost names, and whether there are more.
type Unpriced = (Vec<String>, bool);
/// Also the other doubts.
type Remarks = (Unpriced, Vec<String>);

#[pyclass(module = "gridwave._native", frozen)]
pub struct Chunked {
    setting: Setting,
    /// How far on the ground a link can reach.
    reach: f64,
    threads: Option<NonZeroUsize>,
    warnings: Vec<Warning>,
}

#[pymethods]
impl Chunked {
    #[new]
    fn new(
        size: [usize; 2],
        place: Option<Placement>,
        asked: Asked,
        choices: Choices,
        places: Places,
    ) -> PyResult<Self> {
        let georeference = place.map(|it| it.georeference()).unwrap_or_default();
        let (request, mut warnings) = (asked.request(places.points())?, Vec::new());
        let setting =
            Setting::new(size, georeference, request, &mut warnings).map_err(Raise::raise)?;
        let reach =
            chunks::reach(setting.max_link, options(choices)?.costs.iter().map(|it| it.cost));
        Ok(Self { reach, setting, threads: asked.threads, warnings })
    }

    fn system(&self) -> Option<(String, f64)> {
        for_proj(&self.setting.georeference.system)
    }

    fn distinct_cols(&self) -> usize {
        self.setting.distinct_cols
    }

    fn wraps(&self) -> PyResult<bool> {
        Ok(self.whole()?.wraps())
    }

    fn points(&self) -> Vec<(usize, usize)> {
        self.setting.cells.iter().copied().map(pair).collect()
    }

    /// The rows, and the stretches of columns, that the search of a chunk needs.
    fn surroundings(&self, chunk: Chunk) -> PyResult<(Stretch, Vec<Stretch>)> {
        let Window { rows, cols, .. } = self.window(chunk)?.widened(self.reach);
        let ends = |range: &Range<usize>| (range.start, range.end);
        Ok((ends(&rows), cols.iter().filter(|it| !it.is_empty()).map(ends).collect()))
    }

    /// Each cell's fragment from 1, the fragments' tallies, which cells of the four edges can cut a
    /// patch at a corner, and what is to be said of the chunk's values.
    fn fragments<'py>(
        &self,
        mut raster: PyRefMut<'py, Raster>,
        chunk: Chunk,
    ) -> PyResult<(Ids<'py>, Words<'py>, [Flags<'py>; 4], Remarks)> {
        let (py, (raster, warnings), window) = (raster.py(), raster.take()?, self.window(chunk)?);
        let found = detached(py, || {
            let landscape = self.setting.landscape(raster).0;
            let cutting = edges(chunks::cutting(&landscape, &window), window.size());
            let (labels, tallies) = chunks::fragments(landscape, &window)?;
            Ok((all_ids(&labels, window.size(), Labels::read_row), tallies, cutting))
        });
        let (ids, tallies, cutting) = found?.map_err(gridwave::Error::raise)?;
        let (tallies, cutting) =
            (words(py, tallies.into_iter(), tally_words)?, cutting.map(|it| it.into_pyarray(py)));
        Ok((ids.into_pyarray(py), tallies, cutting, remarks(warnings)))
    }

    /// Each fragment's id, and the patches' tallies. `touching` has pairs of places of fragments.
    fn stitch<'py>(
        &self,
        tallies: PyReadonlyArray1<'py, u64>,
        touching: PyReadonlyArray1<'py, u32>,
    ) -> PyResult<(Ids<'py>, Words<'py>)> {
        let (py, whole, tallies, touching) =
            (tallies.py(), self.whole()?, tallies.as_slice()?, touching.as_slice()?);
        let (ids, patches) = detached(py, || {
            chunks::stitch(
                &read_tallies(tallies),
                touching.as_chunks().0.iter().copied(),
                &whole,
                self.setting.min_area,
            )
        })?;
        Ok((ids.into_pyarray(py), words(py, patches.into_iter(), tally_words)?))
    }

    /// The links that start in a chunk, and the homes of its `points`. The `raster` and the `ids` are
    /// those of its surroundings.
    fn search<'py>(
        &self,
        mut raster: PyRefMut<'py, Raster>,
        ids: PyReadonlyArray1<'py, u32>,
        chunk: Chunk,
        points: Vec<(usize, usize)>,
    ) -> PyResult<(Words<'py>, Vec<Home>)> {
        let (py, (raster, _), ids, own) =
            (raster.py(), raster.take()?, ids.as_slice()?, self.window(chunk)?);
        let found = detached(py, || {
            let mut part = self.setting.landscape(raster).0;
            part.points = points.into_iter().map(|(row, col)| Pos::new(row, col)).collect();
            let (links, homes) =
                with_threads(self.threads, || chunks::search(part, &own, self.reach, ids))?;
            Ok((write_links(&links), homes))
        });
        let (links, homes) = found?.map_err(gridwave::Error::raise)?;
        Ok((
            links.into_pyarray(py),
            homes.iter().map(|home| home.map(|it| (it.patch, it.distance))).collect(),
        ))
    }

    fn assemble(
        &self,
        patches: PyReadonlyArray1<u64>,
        links: PyReadonlyArray1<u64>,
        homes: Vec<Home>,
        unpriced: Unpriced,
    ) -> PyResult<Solved> {
        let (py, whole, patches, links) =
            (patches.py(), self.whole()?, patches.as_slice()?, links.as_slice()?);
        let report = detached(py, || {
            let network =
                chunks::assemble(&read_tallies(patches), read_links(links), &homes, &whole);
            Report::new(self.setting.clone(), network)
        });
        let (values, are_many) = unpriced;
        let unpriced = Some(ValuesSeen { values, are_many }).filter(|it| !it.values.is_empty());
        let unpriced = unpriced.map(|it| PatchesDoubt::ValuesUnpriced(it).into());
        Ok(Solved {
            report: report?.map_err(Raise::raise)?.into(),
            question: None,
            warnings: unpriced.into_iter().chain(self.warnings.clone()).collect(),
        })
    }
}

impl Chunked {
    fn window(&self, ((top, bottom), (left, right)): Chunk) -> PyResult<Window> {
        let Setting { ground, size, distinct_cols, .. } = &self.setting;
        Window::new(
            ground.geometry,
            ground.projection.clone(),
            [size[0], *distinct_cols],
            top..bottom,
            left..right,
        )
        .map_err(Raise::raise)
    }

    fn whole(&self) -> PyResult<Window> {
        self.window(((0, self.setting.size[0]), (0, self.setting.distinct_cols)))
    }
}

/// The top, the bottom, the left and the right.
fn edges(grid: Option<BitGrid>, [rows, cols]: [usize; 2]) -> [Vec<bool>; 4] {
    let is_set = |row, col| grid.as_ref().is_some_and(|it| it.get(Pos::new(row, col)));
    let [top, bottom] = [0, rows - 1].map(|row| (0..cols).map(|col| is_set(row, col)).collect());
    let [left, right] = [0, cols - 1].map(|col| (0..rows).map(|row| is_set(row, col)).collect());
    [top, bottom, left, right]
}

fn remarks(warnings: Vec<Warning>) -> Remarks {
    let (mut unpriced, mut doubts) = Remarks::default();
    for warning in warnings {
        match warning {
            Warning::Patches(PatchesDoubt::ValuesUnpriced(it)) => {
                unpriced = (it.values, it.are_many)
            }
            doubt => doubts.push(for_python(doubt)),
        }
    }
    (unpriced, doubts)
}

fn tally_words(Tally { first, cells, weight }: Tally) -> [u64; 5] {
    [first.row as u64, first.col as u64, cells, (weight >> 64) as u64, weight as u64]
}

fn read_tallies(words: &[u64]) -> Vec<Tally> {
    let mut tallies = memory::with_capacity(words.len() / 5);
    tallies.extend(words.as_chunks().0.iter().map(|&[row, col, cells, high, low]| Tally {
        first: cell(&[row, col]),
        cells,
        weight: u128::from(high) << 64 | u128::from(low),
    }));
    tallies
}

/// Each link is five words, and then its ends and its route as rows and columns.
fn write_links(links: &[Found]) -> Vec<u64> {
    let mut words = Vec::new();
    for (Span { key, length, ends, route }, [one, other]) in links {
        let route = route.cells();
        memory::reserve(&mut words, 9 + 2 * route.len());
        words.extend([*key, length.to_bits(), (*one).into(), (*other).into(), route.len() as u64]);
        words.extend(ends.iter().chain(&route).flat_map(|it| [it.row as u64, it.col as u64]));
    }
    words
}

fn read_links(mut words: &[u64]) -> Vec<Found> {
    let mut links = Vec::new();
    while let Some((&[key, length, one, other, steps], rest)) = words.split_first_chunk() {
        let (cells, rest) = rest.split_at(2 * (2 + steps as usize));
        let cells = Vec::from_iter(cells.as_chunks().0.iter().map(cell));
        let (ends, route) = (
            [cells[0], cells[1]],
            if steps == 0 { Route::default() } else { Route::through(&cells[2..]) },
        );
        memory::reserve(&mut links, 1);
        links.push((
            Span { key, length: f64::from_bits(length), ends, route },
            [one as u32, other as u32],
        ));
        words = rest;
    }
    links
}

fn cell(&[row, col]: &[u64; 2]) -> Pos {
    Pos::new(row as usize, col as usize)
}

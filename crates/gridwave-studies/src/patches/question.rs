//! A raster and a request, checked against each other and ready to be solved.

use std::io::{self, Seek, Write};

use gridwave::BitGrid;
use gridwave::patches::{Labels, Landscape, Stage};
use gridwave_base::memory;
use gridwave_maps::{Band, Error, OutputFormat, PatchesDoubt, PatchesError, Raster, Warning};

use super::report::Report;
use super::setting::{Request, Setting};

#[derive(Debug)]
pub struct Question {
    setting: Setting,
    landscape: Landscape,
    /// Nodata, where it stops nothing.
    outside: Option<BitGrid>,
}

impl Question {
    /// # Errors
    /// If the map has no source, or if [`Setting::new`] refuses.
    pub fn new(
        mut raster: Raster,
        request: Request,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, Error> {
        let seen = raster.values_seen.take();
        if raster.sources.iter().next().is_none() {
            return Err(PatchesError::NoSource(seen).into());
        }
        let place = std::mem::take(&mut raster.georeference);
        let setting = Setting::new(raster.size(), place, request, warnings)?;
        let closed = raster.barriers.as_ref().map_or(0, BitGrid::count);
        if raster.sources.count() + closed == setting.size[0] * setting.size[1] {
            warnings.extend(match closed {
                0 => seen.map(Warning::OnlySources),
                _ => seen
                    .filter(|it| it.values.len() > 1)
                    .map(|it| PatchesDoubt::AllAreHabitat(it).into()),
            });
        }
        let (mut landscape, outside) = memory::recovering(|| setting.landscape(raster))?;
        landscape.points.clone_from(&setting.cells);
        Ok(Self { setting, landscape, outside })
    }

    /// Costs what [`Landscape::network`] does.
    ///
    /// # Errors
    /// If that refuses, or if every patch is too small.
    pub fn solve(&self, watch: &mut dyn FnMut(Stage)) -> Result<Report, Error> {
        Report::new(self.setting.clone(), self.landscape.network_watched(watch)?)
    }

    pub fn setting(&self) -> &Setting {
        &self.setting
    }

    /// Each cell's patch, for the distinct columns.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn labels(&self) -> Result<Labels, Error> {
        Ok(self.landscape.labels()?)
    }

    /// Writes the ids of one of the map's rows.
    pub fn read_row(&self, labels: &Labels, row: usize, ids: &mut [u32]) {
        let distinct = self.setting.distinct_cols;
        labels.read_row(row, &mut ids[..distinct]);
        (distinct..ids.len()).for_each(|col| ids[col] = ids[col - distinct]);
    }

    /// Writes each cell's patch. A GeoTIFF is compressed, lies where the map does, and has the 0 of
    /// all other cells as its nodata.
    pub fn write_labels(&self, out: impl Write + Seek, format: OutputFormat) -> io::Result<()> {
        let labels = self.labels().map_err(io::Error::other)?;
        let read_row = |row, ids: &mut [u32]| self.read_row(&labels, row, ids);
        format.write(out, &Band::of_ids(&read_row, self.setting.size), &self.setting.georeference)
    }

    /// The barriers and the nodata.
    pub(super) fn closed(&self) -> Option<&BitGrid> {
        self.landscape.costs.as_ref().map_or(&self.outside, |costs| &costs.barriers).as_ref()
    }
}

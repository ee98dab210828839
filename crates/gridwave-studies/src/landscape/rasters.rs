//! A landscape's answers as rasters, which lie where its map does.

use std::io::{self, Seek, Write};

use gridwave::patches::Labels;
use gridwave::patches::study::Surface;
use gridwave_maps::{Band, OutputFormat};

use super::question::Question;

impl Question {
    /// What writes the ids of one of the map's rows. Ids that a raster can't hold give way to the
    /// patches' numbers, which are in the same order.
    pub fn id_rows<'a>(&'a self, labels: &'a Labels) -> impl Fn(usize, &mut [u32]) + Sync + 'a {
        let own = self.setting.roster.as_numbers().filter(|it| !it.is_empty());
        move |row, ids| {
            self.whole_row(ids, |ids| labels.read_row(row, ids));
            if let Some(own) = &own {
                ids.iter_mut().filter(|it| **it != 0).for_each(|it| *it = own[*it as usize - 1]);
            }
        }
    }

    /// The same for a surface's costs, with NaN where it has none.
    pub fn cost_rows<'a>(&'a self, surface: &'a Surface) -> impl Fn(usize, &mut [f32]) + Sync + 'a {
        move |row, costs| {
            self.whole_row(costs, |costs| surface.read_row(row, costs));
            costs.iter_mut().for_each(|it| *it = if it.is_finite() { *it } else { f32::NAN });
        }
    }

    fn whole_row<T: Copy>(&self, row: &mut [T], read: impl FnOnce(&mut [T])) {
        let distinct = self.setting.distinct_cols;
        read(&mut row[..distinct]);
        (distinct..row.len()).for_each(|col| row[col] = row[col - distinct]);
    }

    /// Writes each cell's patch. A GeoTIFF is compressed, lies where the map does, and has the 0 of
    /// all other cells as its nodata.
    pub fn write_labels(
        &self,
        out: impl Write + Seek + Send,
        format: OutputFormat,
    ) -> io::Result<()> {
        let labels = self.labels().map_err(io::Error::other)?;
        format.write(
            out,
            &Band::of_ids(&self.id_rows(&labels), self.setting.size),
            &self.setting.georeference,
        )
    }

    /// The same for a surface's costs, whose nodata is NaN.
    pub fn write_costs(
        &self,
        out: impl Write + Seek + Send,
        surface: &Surface,
        format: OutputFormat,
    ) -> io::Result<()> {
        format.write(
            out,
            &Band::of_costs(&self.cost_rows(surface), self.setting.size),
            &self.setting.georeference,
        )
    }
}

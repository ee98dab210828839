//! A raster and points, checked against each other and ready to be solved.

use std::collections::BTreeSet;
use std::io::{self, Seek, Write};

use gridwave::connect::{Days, Map, Metric};
use gridwave::{BitGrid, Pos};

use crate::error::{Error, PointError};
use crate::formats::{Band, OutputFormat};
use crate::geo::Georeference;
use crate::points::Point;
use crate::raster::Raster;
use crate::warning::{ValuesSeen, Warning};

/// A [`Map`] that knows its points' names and its place on the Earth.
#[derive(Debug)]
pub struct Question {
    map: Map,
    names: Vec<Option<String>>,
    georeference: Georeference,
}

impl Question {
    /// Places the points, and warns of a map on which the answer would mean nothing.
    ///
    /// # Errors
    /// If a point is off the map or on a barrier, or if [`Map::new`] refuses.
    pub fn new(
        raster: Raster,
        points: Vec<Point>,
        metric: Metric,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, Error> {
        let cells = points.iter().map(|it| open_cell(it, &raster)).collect::<Result<_, _>>()?;
        let map = match Map::new(raster.sources, raster.barriers, cells, metric) {
            // The barriers of text can't be chosen away.
            Err(cause @ gridwave::Error::EuclideanWithBarriers { .. })
                if raster.values_seen.is_some() =>
            {
                return Err(Error::HasBarriers { cause, are_chosen: raster.barriers_are_chosen });
            }
            map => map?,
        };
        warnings.extend(raster.values_seen.and_then(|seen| missing_class(&map, seen)));
        let names = points.into_iter().map(|point| point.name).collect();
        Ok(Self { map, names, georeference: raster.georeference })
    }

    /// The map to solve.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// One for each of the map's points.
    pub fn names(&self) -> &[Option<String>] {
        &self.names
    }

    pub fn georeference(&self) -> &Georeference {
        &self.georeference
    }

    /// Writes a day for each cell of the map, such as its [`Map::joining_days`]. A GeoTIFF lies
    /// where the map does, and has never as its nodata.
    pub fn write_days(
        &self,
        out: impl Write + Seek,
        format: OutputFormat,
        days: &Days,
    ) -> io::Result<()> {
        let grid = self.map.sources();
        format.write(out, &Band::of_days(days, grid.rows(), grid.cols()), &self.georeference)
    }
}

fn open_cell(point: &Point, raster: &Raster) -> Result<Pos, Error> {
    let cell = point.locate(raster)?;
    match &raster.barriers {
        Some(barriers) if barriers.get(cell) => Err(point.refusal(PointError::OnBarrier)),
        _ => Ok(cell),
    }
}

/// A map with no source but its points, or with no gap, suggests that the wrong values were chosen.
fn missing_class(map: &Map, seen: ValuesSeen) -> Option<Warning> {
    let point_cells = map.points().iter().collect::<BTreeSet<_>>().len();
    if map.sources().iter().nth(point_cells).is_none() {
        Some(Warning::NoSource(seen))
    } else if has_gap(map) {
        None
    } else if map.barriers().is_some() {
        Some(Warning::OnlySourcesAndBarriers(seen))
    } else {
        Some(Warning::OnlySources(seen))
    }
}

fn has_gap(map: &Map) -> bool {
    let grids = || [map.sources()].into_iter().chain(map.barriers());
    let (rows, cols) = (map.sources().rows(), map.sources().cols());
    // Nearly every map has a gap on its diagonal, which saves counting it all.
    let mut diagonal = (0..rows.min(cols)).map(|step| Pos::new(step, step));
    diagonal.any(|pos| grids().all(|grid| !grid.get(pos)))
        || grids().map(BitGrid::count).sum::<usize>() < rows * cols
}

//! A raster and points, checked against each other and ready to be solved.

use std::io::{self, Seek, Write};

use gridwave::Pos;
use gridwave::connect::outline::{FEW_POINTS, JoiningDays};
use gridwave::connect::{Map, Metric};
use gridwave_maps::{
    Band, Closure, Error, Georeference, OutputFormat, Point, PointError, Raster, Warning,
};

use super::doubts;
use super::never::{self, ShutIn};
use crate::needs;

/// A [`Map`] that knows its points' names and its place on the Earth.
#[derive(Debug)]
pub struct Question {
    map: Map,
    names: Vec<Option<String>>,
    georeference: Georeference,
    closure: Closure,
}

impl Question {
    /// Places the points, and warns where the answer may not mean what it seems to.
    ///
    /// # Errors
    /// If a point is off the map or on a barrier, or if [`Map::new`] refuses.
    pub fn new(
        raster: Raster,
        points: Vec<Point>,
        metric: Metric,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, Error> {
        let cells = Point::locate_all(&points, raster.size(), &raster.georeference)?;
        points
            .iter()
            .zip(&cells)
            .try_for_each(|(point, &cell)| check_is_open(point, cell, &raster))?;
        let of_place = doubts::of_place(&raster, &points);
        let Raster { sources, barriers, georeference, values_seen, closure, .. } = raster;
        let map = match Map::new(sources, barriers, cells, metric) {
            Err(cause @ gridwave::Error::EuclideanWithBarriers { .. })
                if !matches!(closure, Closure::Fixed) =>
            {
                let are_all_chosen = matches!(closure, Closure::Chosen);
                return Err(Error::HasBarriers { cause, are_all_chosen });
            }
            map => map?,
        };
        warnings.extend(values_seen.and_then(|seen| doubts::of_classes(&map, seen)));
        warnings.extend(of_place);
        let names = points.into_iter().map(|point| point.name).collect();
        Ok(Self { map, names, georeference, closure })
    }

    /// # Errors
    /// If the answer would not fit in memory, with every cell's day if the caller `wants_days`.
    /// Those take room only if it also `holds` them.
    pub fn foresee(&self, wants_days: bool, holds: bool) -> Result<(), gridwave::Error> {
        let (map, held) = (&self.map, (wants_days && holds).then(|| self.map.metric()));
        let needs_basins = wants_days || map.points().len() > FEW_POINTS;
        let need = needs::of_connect_once_read(held, needs_basins && map.barriers().is_some());
        need.foresee([map.sources().rows(), map.sources().cols()])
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

    /// Why the answer is never: who is shut in, and by what. Floods the map a few times.
    pub fn shut_in(&self) -> Vec<ShutIn> {
        never::shut_in(&self.map, &self.names, &self.closure)
    }

    /// Writes the [`Map::joining_days`], a band of rows at a time. A GeoTIFF lies
    /// where the map does, and has never as its nodata.
    pub fn write_days(
        &self,
        out: impl Write + Seek + Send,
        format: OutputFormat,
        days: &dyn JoiningDays,
    ) -> io::Result<()> {
        let grid = self.map.sources();
        format.write(out, &Band::of_days(days, [grid.rows(), grid.cols()]), &self.georeference)
    }
}

fn check_is_open(point: &Point, cell: Pos, raster: &Raster) -> Result<(), Error> {
    match raster.barriers.as_ref().is_some_and(|barriers| barriers.get(cell)) {
        true if raster.closure.is_nodata(cell) => Err(point.refusal(PointError::OnNodata)),
        true => Err(point.refusal(PointError::OnBarrier)),
        false => Ok(()),
    }
}

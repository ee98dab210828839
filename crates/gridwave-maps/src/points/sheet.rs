//! A file's points under each of its positions, and the choice among those that a map makes.

use std::sync::Arc;

use gridwave::Pos;

use super::headings::{Axes, Position};
use super::point::{Point, PointsFile};
use crate::error::{Error, PointError};
use crate::raster::Raster;
use crate::warning::{PointsDoubt, Warning};

/// The points of a CSV file, in its order.
#[derive(Debug)]
pub struct Sheet {
    /// The likeliest first.
    readings: Vec<Reading>,
    file: Arc<PointsFile>,
}

/// The file as one position gives it.
#[derive(Debug)]
pub(super) struct Reading {
    /// `None` without headings.
    pub position: Option<Position>,
    pub points: Result<Vec<Point>, Error>,
    pub doubts: Vec<PointsDoubt>,
}

/// A cell for each point, or why it has none. It is empty if the reading failed.
type Cells = Vec<Result<Pos, PointError>>;

impl Sheet {
    /// Fails at once if no map could make sense of the file, so that none need be read.
    pub(super) fn new(
        mut readings: Vec<Reading>,
        file: Arc<PointsFile>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, Error> {
        if readings.iter().all(|reading| reading.points.is_err()) {
            readings.swap_remove(0).settle(&file, warnings)?;
        }
        Ok(Self { readings, file })
    }

    /// The points by the likeliest position that puts them all on the map. There is at least one.
    ///
    /// # Errors
    /// If no position does, and the likeliest has a line that is no point.
    pub fn points_on(
        mut self,
        map: &Raster,
        warnings: &mut Vec<Warning>,
    ) -> Result<Vec<Point>, Error> {
        let cells = Vec::from_iter(self.readings.iter().map(|reading| reading.cells(map)));
        let all = || 0..cells.len();
        let is_for_this_map = |&at: &usize| {
            cells[at].iter().all(|cell| {
                use PointError::*;
                !matches!(cell, Err(MapIsProjected | NotGeoreferenced | OnlyControlPoints))
            })
        };
        let fits = |&at: &usize| !cells[at].is_empty() && cells[at].iter().all(Result::is_ok);
        // `r` and `c` are the last resort, and never stand in for a position with a fault.
        let sure = || all().filter(|&at| self.readings[at].axes() != Axes::Initials);
        let used = sure().find(fits).or_else(|| all().find(is_for_this_map)).unwrap_or(0);

        let rival = all().find(|&other| {
            let axes = [used, other].map(|at| self.readings[at].axes());
            // Coordinates that miss the map are most likely the same places in another system.
            // But a row and a column may be those of another grid, and fit by chance.
            let is_telling = cells[other].iter().any(Result::is_ok)
                || axes.contains(&Axes::RowCol) && map.georeference.transform.is_some()
                || axes[0] == Axes::Initials;
            is_telling && cells[other] != cells[used]
        });
        let doubt = rival.and_then(|other| {
            let [used, other] = [used, other].map(|at| self.readings[at].position.as_ref());
            let [used, other] = [used?, other?].map(|position| position.headings.to_string());
            Some(PointsDoubt::TwoPositions { used, other })
        });
        warnings.extend(doubt.map(|doubt| self.file.warning(doubt)));
        self.readings.swap_remove(used).settle(&self.file, warnings)
    }
}

impl Reading {
    fn axes(&self) -> Axes {
        self.position.as_ref().map_or(Axes::RowCol, |position| position.axes)
    }

    fn cells(&self, map: &Raster) -> Cells {
        self.points
            .iter()
            .flatten()
            .map(|point| point.place.cell(map.size(), &map.georeference))
            .collect()
    }

    fn settle(self, file: &PointsFile, warnings: &mut Vec<Warning>) -> Result<Vec<Point>, Error> {
        warnings.extend(self.doubts.into_iter().map(|doubt| file.warning(doubt)));
        self.points
    }
}

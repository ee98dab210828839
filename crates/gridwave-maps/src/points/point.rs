//! A point as its user gave it, and the cell that it means on a map.

use std::fmt::{self, Display};
use std::sync::Arc;

use gridwave::Pos;

use crate::error::{Error, PointError};
use crate::geo::{Georeference, SystemKind};
use crate::raster::Raster;
use crate::warning::{PointsDoubt, Warning};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Cell(Pos),
    /// Coordinates in the map's own system.
    Xy([f64; 2]),
    /// Coordinates that are known to be degrees.
    LonLat([f64; 2]),
}

/// It prints as messages name it: `the point "Athens" at [722, 687]`.
#[derive(Clone, Debug)]
pub struct Point {
    pub place: Place,
    pub name: Option<String>,
    /// The file and the line that gave it, if any.
    origin: Option<(Arc<PointsFile>, usize)>,
}

impl Point {
    pub fn new(place: Place, name: Option<String>) -> Self {
        Self { place, name, origin: None }
    }

    pub(super) fn given_on(self, file: &Arc<PointsFile>, line: usize) -> Self {
        Self { origin: Some((file.clone(), line)), ..self }
    }

    /// The cell that holds the point, whatever its class.
    ///
    /// # Errors
    /// If the point is off the map, or has coordinates of a kind that the map has not.
    pub fn locate(&self, raster: &Raster) -> Result<Pos, Error> {
        self.locate_on(raster.size(), &raster.georeference)
    }

    pub fn locate_on(&self, size: [usize; 2], place: &Georeference) -> Result<Pos, Error> {
        self.place.cell(size, place).map_err(|cause| self.refusal(cause))
    }

    pub fn refusal(&self, cause: PointError) -> Error {
        let error = Error::Point { point: self.to_string(), cause };
        match &self.origin {
            Some((file, line)) => file.blame(*line, error),
            None => error,
        }
    }
}

impl From<Place> for Point {
    fn from(place: Place) -> Self {
        Self::new(place, None)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => write!(f, "the point {name:?} at ")?,
            None => f.write_str("the point ")?,
        }
        match self.place {
            Place::Cell(cell) => write!(f, "{cell}"),
            Place::Xy([x, y]) | Place::LonLat([x, y]) => write!(f, "{x},{y}"),
        }
    }
}

impl Place {
    pub(super) fn cell(self, size: [usize; 2], place: &Georeference) -> Result<Pos, PointError> {
        let [rows, cols] = size;
        let is_on_map = |cell: &Pos| cell.row < rows && cell.col < cols;
        let goes_by_longitude = match self {
            Self::LonLat(_) => place.may_be_in_degrees(size),
            _ => place.is_in_degrees(size),
        };
        let cell_at = |[x, y]: [f64; 2]| {
            // Longitudes run from -180 to 180 on some maps, and from 0 to 360 on others.
            let is_longitude = goes_by_longitude && (-180.0..=360.0).contains(&x);
            let turns: &[f64] = if is_longitude { &[0.0, 360.0, -360.0] } else { &[0.0] };
            turns.iter().find_map(|turn| place.transform?.cell([x + turn, y]).filter(is_on_map))
        };
        let [x, y] = match self {
            Self::Cell(cell) if is_on_map(&cell) => return Ok(cell),
            Self::Cell(Pos { row, col }) => {
                let fits_as_xy = cell_at([row as f64, col as f64]).is_some();
                let fits_swapped = is_on_map(&Pos::new(col, row));
                return Err(PointError::CellOffMap { rows, cols, fits_as_xy, fits_swapped });
            }
            Self::Xy(xy) | Self::LonLat(xy) => xy,
        };
        let transform = place.transform.ok_or(match place.has_control_points {
            true => PointError::OnlyControlPoints,
            false => PointError::NotGeoreferenced,
        })?;
        // Metres under the heading `lon` are no rarity, and on a map of no known system they pass.
        let is_degrees = place.system.kind == SystemKind::Projected || self.could_be_degrees();
        if matches!(self, Self::LonLat(_)) && !goes_by_longitude && is_degrees {
            return Err(PointError::MapIsProjected);
        }
        let corner = |row, col| transform.show(transform.xy(row as f64, col as f64));
        cell_at([x, y]).ok_or_else(|| PointError::XyOffMap {
            corners: [corner(0, 0), corner(rows, cols)],
            fits_swapped: cell_at([y, x]).is_some(),
        })
    }

    pub fn could_be_degrees(self) -> bool {
        match self {
            Self::Cell(_) => false,
            Self::Xy([x, y]) | Self::LonLat([x, y]) => x.abs() <= 360.0 && y.abs() <= 90.0,
        }
    }
}

/// What an error about a point says of the file that gave it.
#[derive(Debug)]
pub(super) struct PointsFile {
    pub name: String,
    /// If its encoding was a guess, which may have garbled a heading or a name.
    pub advice: Option<String>,
}

impl PointsFile {
    pub fn blame(&self, line: usize, error: Error) -> Error {
        let error = Error::OnLine { file: self.name.clone(), line, error: Box::new(error) };
        error.advised(self.advice.clone())
    }

    pub fn warning(&self, doubt: PointsDoubt) -> Warning {
        Warning::Points { file: self.name.clone(), doubt }
    }
}

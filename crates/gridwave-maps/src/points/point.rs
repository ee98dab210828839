//! A point as its user gave it: a place, with its name and its line in a file.

use std::fmt::{self, Display};
use std::sync::Arc;

use gridwave::Pos;

use super::placing::{self, Place};
use crate::error::{Error, PointError};
use crate::geo::Georeference;
use crate::warning::{PointsDoubt, Warning};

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

    /// The cell that holds each point, whatever its class, on a map of this size.
    ///
    /// # Errors
    /// If a point is off the map, or has coordinates of a kind that the map has not.
    pub fn locate_all(
        points: &[Self],
        size: [usize; 2],
        map: &Georeference,
    ) -> Result<Vec<Pos>, Error> {
        let cells =
            placing::cells(&Vec::from_iter(points.iter().map(|it| Some(it.place))), size, map);
        let locate = |(point, cell): (&Self, Option<Pos>)| {
            cell.ok_or_else(|| point.refusal(placing::fault(point.place, size, map)))
        };
        points.iter().zip(cells).map(locate).collect()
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

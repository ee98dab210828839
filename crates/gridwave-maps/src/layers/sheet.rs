//! A CSV of points as a layer.

use serde_json::{Map, Value};

use super::model::{Feature, Shape};
use crate::error::Error;
use crate::geo::Georeference;
use crate::points::{Point, Sheet};

impl Sheet {
    /// Its features on a map of this size, each in the middle of its cell. The columns are their fields.
    ///
    /// # Errors
    /// As for [`Self::points_on`], and if a point is off the map.
    pub fn features_on(&self, map: &Georeference, size: [usize; 2]) -> Result<Vec<Feature>, Error> {
        let points = self.points(size, map)?;
        let cells = Point::locate_all(&points, size, map)?;
        let features = self.fields().zip(points).zip(cells).map(|((fields, point), cell)| {
            let mut fields = Map::from_iter(fields.map(|(key, text)| (key.clone(), value(text))));
            fields.insert("name".to_owned(), point.name.into());
            let middle = [cell.row, cell.col].map(|it| it as f64 + 0.5);
            Feature { fields, shapes: vec![Shape::Point(middle)] }
        });
        Ok(features.collect())
    }
}

/// An id such as 007 stays text.
fn value(text: &str) -> Value {
    match text.parse::<i64>() {
        Ok(whole) if whole.to_string() == text => whole.into(),
        _ if text.is_empty() => Value::Null,
        _ => text.into(),
    }
}

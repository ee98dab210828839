//! A layer's features, and where they lie on a map.

use std::path::PathBuf;

use serde_json::{Map, Value};

use crate::error::Error;
use crate::geo::{Georeference, System, SystemKind};
use crate::points::{Place, Point};
use crate::warning::Warning;

/// Features in one coordinate system.
#[derive(Debug)]
pub struct Layer {
    /// What messages call it.
    pub name: String,
    /// The files that it was read from, which no output may replace.
    pub files: Vec<PathBuf>,
    pub features: Vec<Feature>,
    pub(super) system: System,
    /// Whether it is GeoJSON that names no system, and so should be in degrees.
    pub(super) may_be_degrees: bool,
}

#[derive(Clone, Debug)]
pub struct Feature {
    pub fields: Map<String, Value>,
    /// None if it has no geometry.
    pub shapes: Vec<Shape>,
}

/// Its places are x and y as it is read, and rows and columns once it is on a map.
#[derive(Clone, Debug)]
pub enum Shape {
    Point([f64; 2]),
    Line(Vec<[f64; 2]>),
    /// Its outer ring, and then its holes.
    Polygon(Vec<Vec<[f64; 2]>>),
}

impl Shape {
    pub fn places(&self) -> impl Iterator<Item = &[f64; 2]> {
        let (own, rings): (&[_], &[_]) = match self {
            Self::Point(place) => (std::slice::from_ref(place), &[]),
            Self::Line(places) => (places, &[]),
            Self::Polygon(rings) => (&[], rings),
        };
        own.iter().chain(rings.iter().flatten())
    }

    fn change(&mut self, change: impl FnMut(&mut [f64; 2])) {
        match self {
            Self::Point(place) => std::iter::once(place).for_each(change),
            Self::Line(places) => places.iter_mut().for_each(change),
            Self::Polygon(rings) => rings.iter_mut().flatten().for_each(change),
        }
    }
}

impl Feature {
    /// The field of this name, or else one that differs only in case.
    pub fn field(&self, name: &str) -> Option<&Value> {
        let alike = || self.fields.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1);
        self.fields.get(name).or_else(alike)
    }

    pub fn name(&self) -> Option<String> {
        match self.field("name")? {
            Value::Null => None,
            Value::String(name) => Some(name.trim().to_owned()).filter(|it| !it.is_empty()),
            other => Some(other.to_string()),
        }
    }
}

impl Layer {
    /// The features on a map of this size. A place that has no image there is NaN. If the map runs
    /// past the 180th meridian, each shape is on it wherever it comes round.
    ///
    /// # Errors
    /// If the layer's system can't be brought into the map's.
    pub fn on(
        &self,
        map: &Georeference,
        size: [usize; 2],
        warnings: &mut Vec<Warning>,
    ) -> Result<Vec<Feature>, Error> {
        let shapes = || self.features.iter().flat_map(|it| &it.shapes);
        let places = Vec::from_iter(shapes().flat_map(Shape::places).map(|&it| Some(it)));
        let are_degrees = self.may_be_degrees
            && places.iter().flatten().all(|&it| Place::Xy(it).could_be_degrees());
        let system = if are_degrees { System::of_text("EPSG:4326") } else { self.system.clone() };
        match (system.kind.is_on_a_globe(), map.system.kind.is_on_a_globe()) {
            (false, true) => warnings.push(Warning::Decided(format!(
                "{} names no coordinate system, so it is taken to be in the map's",
                self.name
            ))),
            (true, false) if !are_degrees => warnings.push(Warning::Decided(format!(
                "the map names no coordinate system, so it is taken to be in that of {}",
                self.name
            ))),
            _ => {}
        }
        let found = map
            .places_of(&places, &system)
            .map_err(|cause| Error::Unfit(format!("{}: {cause}", self.name)))?;
        let (mut found, mut features) = (found.into_iter(), self.features.clone());
        let turn = match map.system.kind {
            SystemKind::Unknown => map.is_in_degrees(size).then_some(360.0),
            _ => map.system.turn(),
        };
        let turn = turn
            .zip(map.in_system())
            .map(|(turn, it)| it.place([turn, 0.0])[1] - it.place([0.0; 2])[1]);
        for shapes in features.iter_mut().map(|it| &mut it.shapes) {
            for shape in &mut *shapes {
                shape.change(|place| *place = found.next().flatten().unwrap_or([f64::NAN; 2]));
                // An edge that is straight in a projection may cross the 180th meridian.
                if let Some(turn) =
                    turn.filter(|_| system.kind.is_on_a_globe() && system.turn().is_none())
                {
                    let mut last =
                        shape.places().map(|it| it[1]).find(|it| !it.is_nan()).unwrap_or(0.0);
                    shape.change(|[_, col]| {
                        *col -= ((*col - last) / turn).round() * turn;
                        last = if col.is_nan() { last } else { *col };
                    });
                }
            }
            let again = |(shape, shift): (&Shape, f64)| {
                let cols = || shape.places().map(|it| it[1] + shift);
                let mut shape = (cols().any(|it| it > 0.0) && cols().any(|it| it < size[1] as f64))
                    .then(|| shape.clone())?;
                shape.change(|place| place[1] += shift);
                Some(shape)
            };
            let shifts = || turn.into_iter().flat_map(|it| [it, -it]);
            let more = Vec::from_iter(
                shapes
                    .iter()
                    .flat_map(|it| shifts().map(move |shift| (it, shift)))
                    .filter_map(again),
            );
            shapes.extend(more);
        }
        Ok(features)
    }

    /// Its points, with their names, in the map's own coordinates.
    ///
    /// # Errors
    /// If it has none, or has other shapes; and as for [`Self::on`].
    pub fn points_on(
        &self,
        map: &Georeference,
        size: [usize; 2],
        warnings: &mut Vec<Warning>,
    ) -> Result<Vec<Point>, Error> {
        let (mut points, file) = (Vec::new(), &self.name);
        for ((number, feature), given) in
            (1..).zip(self.on(map, size, warnings)?).zip(&self.features)
        {
            for shape in &feature.shapes[..given.shapes.len()] {
                let &Shape::Point([row, col]) = shape else {
                    return Err(Error::Unfit(format!(
                        "feature {number} of {file} is no point; give polygons with --reserves, or take their centroids"
                    )));
                };
                let place = match map.transform {
                    None if row >= 0.0 && col >= 0.0 => {
                        Place::Cell(gridwave::Pos::new(row as usize, col as usize))
                    }
                    transform => Place::Xy(transform.map_or([col, -row], |it| it.xy(row, col))),
                };
                points.push(Point::new(place, feature.name()));
            }
        }
        match points.len() {
            0 => Err(Error::Unfit(format!("{file} has no points"))),
            count if count > gridwave::connect::Map::MAX_POINTS => {
                Err(Error::TooManyPoints { file: file.clone() })
            }
            _ => Ok(points),
        }
    }
}

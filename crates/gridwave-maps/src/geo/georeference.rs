//! All that a map says of its place.

use gridwave::Pos;

use super::kind::SystemKind;
use super::system::System;
use super::transform::{Coordinates, Transform};
use crate::error::SystemError;

/// The default is that of a map that does not say where it lies.
#[derive(Clone, Debug, Default)]
pub struct Georeference {
    pub transform: Option<Transform>,
    pub system: System,
    /// Whether it is tied to the ground at some points, from which no transform is made.
    pub(crate) has_control_points: bool,
    /// Whether its x is really its y, as GDAL reads some NetCDF.
    pub are_axes_swapped: bool,
    /// A GeoTIFF's own tags, which may say more than is understood here.
    pub(crate) tags: Option<GeoTags>,
}

/// Tags to be written back as they are, for as long as what they say has not been overridden.
#[derive(Clone, Debug)]
pub(crate) struct GeoTags {
    pub values: Vec<(u16, TagValue)>,
    pub transform: Option<Transform>,
    pub system: System,
}

#[derive(Clone, Debug)]
pub(crate) enum TagValue {
    Doubles(Vec<f64>),
    Shorts(Vec<u16>),
    Text(Vec<u8>),
}

impl TagValue {
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Doubles(values) => values.is_empty(),
            Self::Shorts(values) => values.is_empty(),
            Self::Text(values) => values.is_empty(),
        }
    }
}

impl Georeference {
    /// The transform to the coordinates of the system's [name](System::name): x first, and in its
    /// own unit.
    pub fn in_system(&self) -> Option<Transform> {
        let [x, across_x, down_x, y, across_y, down_y] =
            self.transform?.to_gdal().map(|it| it * self.system.factor());
        Transform::from_gdal(match self.are_axes_swapped {
            true => [y, across_y, down_y, x, across_x, down_x],
            false => [x, across_x, down_x, y, across_y, down_y],
        })
    }

    /// The longitudes and latitudes of places that are given as rows and columns, with fractions.
    /// They are on the map's own datum and about its own pole, and so serve only to measure.
    ///
    /// # Errors
    /// If the projection can't be inverted.
    pub fn on_globe(&self, places: &[[f64; 2]]) -> Result<Vec<Coordinates>, SystemError> {
        let transform = self.in_system();
        self.system.unproject(&Vec::from_iter(
            places.iter().map(|&[row, col]| Some(transform?.xy(row, col))),
        ))
    }

    /// The reverse of [`Self::on_globe`]; `None` if it can't be had.
    pub fn on_map(&self, places: &[Coordinates]) -> Option<Vec<Coordinates>> {
        let (transform, found) = (self.in_system()?, self.system.project_own(places)?);
        Some(found.into_iter().map(|xy| Some(transform.place(xy?))).collect())
    }

    /// The rows and columns, with fractions, of places in any `system`. If that or the map's own is
    /// on no globe, they are taken to be the same. On a map with no coordinates, x is the column and
    /// y is minus the row.
    ///
    /// # Errors
    /// If one system can't be brought into the other.
    pub fn places_of(
        &self,
        places: &[Coordinates],
        system: &System,
    ) -> Result<Vec<Coordinates>, SystemError> {
        let Some(transform) = self.in_system() else {
            return Ok(places.iter().map(|it| it.map(|[x, y]| [-y, x])).collect());
        };
        let on_map = |places: &[Coordinates]| {
            Vec::from_iter(places.iter().map(|it| Some(transform.place((*it)?))))
        };
        let unmoved = on_map(places);
        if !(system.kind.is_on_a_globe() && self.system.kind.is_on_a_globe())
            || system.is_worded_as(&self.system)
        {
            return Ok(unmoved);
        }
        let moved = on_map(&self.system.project(&system.lon_lat(places)?)?);
        // Between two wordings of one system, rounding must not put a place across a cell's centre.
        let stays = |(a, b): (&Coordinates, &Coordinates)| {
            a.zip(*b).is_some_and(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1]) < 1e-3)
        };
        Ok(if moved.iter().zip(&unmoved).all(stays) { unmoved } else { moved })
    }

    /// Whether a map of this size has the same cells here as in the `other` place, to within a
    /// fiftieth of one. If either has no coordinates, nothing tells otherwise.
    pub fn aligns_with(&self, other: &Self, [rows, cols]: [usize; 2]) -> bool {
        let Some((_, transform)) = self.transform.zip(other.in_system()) else { return true };
        // The corners of an oval map are off the globe, so only the two transforms are tried there.
        let inner = [[0.4, 0.6], [0.6, 0.5]];
        let lands = |shares: &[[f64; 2]], system: &System| {
            let places =
                Vec::from_iter(shares.iter().map(|it| [it[0] * rows as f64, it[1] * cols as f64]));
            let xy = Vec::from_iter(places.iter().map(|&[row, col]| Some(transform.xy(row, col))));
            let is_near = |(found, place): (&Coordinates, &[f64; 2])| {
                found.is_some_and(|it| (it[0] - place[0]).hypot(it[1] - place[1]) <= 0.02)
            };
            self.places_of(&xy, system).is_ok_and(|found| found.iter().zip(&places).all(is_near))
        };
        lands(&[[0.0, 0.0], [0.0, 1.0], [1.0, 0.0]], &self.system) && lands(&inner, &other.system)
    }

    /// The cells that hold longitudes and latitudes, on a map of this size.
    pub(crate) fn cells_at(
        &self,
        places: &[Coordinates],
        size: [usize; 2],
    ) -> Result<Vec<Option<Pos>>, SystemError> {
        let is_unnamed = self.system.kind == SystemKind::Unknown;
        let (places, turn) = match is_unnamed {
            true => (places.to_vec(), Some(360.0)),
            false => (self.system.project(places)?, self.system.turn()),
        };
        let transform = self.in_system();
        Ok(places.into_iter().map(|place| transform?.cell_on(size, place?, turn)).collect())
    }

    /// Whether the coordinates could be longitudes and latitudes, on a map of this size.
    pub fn may_be_in_degrees(&self, size: [usize; 2]) -> bool {
        match self.system.kind {
            SystemKind::Unknown => self.transform.is_some_and(|it| it.fits_on_a_globe(size)),
            kind => kind.is_angular(),
        }
    }

    /// Whether they are known to be, or else span just the 360 of a globe.
    pub fn is_in_degrees(&self, size: [usize; 2]) -> bool {
        self.system.kind.is_angular()
            || self.may_be_in_degrees(size) && self.transform.is_some_and(|it| it.goes_round(size))
    }
}

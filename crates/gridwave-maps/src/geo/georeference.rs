//! All that a map says of its place.

use super::system::{System, SystemKind};
use super::transform::Transform;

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
    /// Whether the coordinates could be longitudes and latitudes, on a map of this size.
    pub fn may_be_in_degrees(&self, size: [usize; 2]) -> bool {
        match self.system.kind {
            SystemKind::Unknown => self.transform.is_some_and(|it| it.fits_on_a_globe(size)),
            kind => kind == SystemKind::Degrees,
        }
    }

    /// Whether they are known to be, or else span just the 360 of a globe.
    pub fn is_in_degrees(&self, size: [usize; 2]) -> bool {
        self.system.kind == SystemKind::Degrees
            || self.may_be_in_degrees(size) && self.transform.is_some_and(|it| it.goes_round(size))
    }
}

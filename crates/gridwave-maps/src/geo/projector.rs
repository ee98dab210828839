//! Between a system's coordinates, and longitudes and latitudes.

use gridwave_base::parallel;
use proj4rs::Proj;

use super::gdal;
use super::system::{Body, System, SystemKind};
use crate::error::SystemError;

/// An x and a y, or a longitude and a latitude. `None` for a place that has none.
pub type Coordinates = Option<[f64; 2]>;

/// A map in one of these may run on past the 180th meridian.
const CYLINDERS: [&str; 6] = ["merc", "webmerc", "eqc", "cea", "mill", "gall"];
/// How far from itself a place may come back from the globe, in radii. Some inverses are rough.
const SLACK: f64 = 1e-3;
/// How many places a thread takes at a time, and about what each costs, in bytes of plain work.
const BATCH: usize = 1 << 10;
const WORK: usize = 1 << 8;

impl System {
    /// The longitudes and latitudes of places, on the system's own datum. `None` for one that is
    /// off the globe, as the corners of an oval map of the world are.
    pub(super) fn unproject(
        &self,
        places: &[Coordinates],
    ) -> Result<Vec<Coordinates>, SystemError> {
        if self.kind.is_angular() {
            let degrees = |place: &Coordinates| Some((*place)?.map(|it| it * self.own_unit()));
            return Ok(places
                .iter()
                .map(|it| degrees(it).filter(|it| it[1].abs() <= 90.0))
                .collect());
        }
        let Body([major, minor]) = self.body();
        // With no datum, it leaves that of the other system as it is.
        let bare = format!("+proj=longlat +a={major} +b={minor} +no_defs");
        let (mut found, back) = match self.library(&bare).filter(|(own, _)| own.has_inverse()) {
            Some((own, bare)) => {
                let found = by_library(&own, &bare, places);
                let back = by_library(&bare, &own, &found);
                (found, back)
            }
            None => {
                let there_and_back = |own: String| {
                    let found = gdal::transform(&own, &bare, places)?;
                    gdal::transform(&bare, &own, &found).map(|back| (found, back))
                };
                self.for_gdal()
                    .and_then(there_and_back)
                    .ok_or_else(|| SystemError::NoInverse(self.title()))?
            }
        };
        // Many inverses give a place off the globe the coordinates of another.
        let is_cylinder = self.parameter("proj").is_some_and(|it| CYLINDERS.contains(&it));
        let slack = SLACK * major / self.own_unit();
        for ((found, place), back) in found.iter_mut().zip(places).zip(back) {
            let is_itself = |([x, y], back): ([f64; 2], [f64; 2])| {
                (y - back[1]).abs() <= slack && (is_cylinder || (x - back[0]).abs() <= slack)
            };
            *found = found.filter(|_| place.zip(back).is_some_and(is_itself));
        }
        Ok(found)
    }

    /// The coordinates of longitudes and latitudes, which on the Earth are those of WGS 84.
    pub(super) fn project(&self, places: &[Coordinates]) -> Result<Vec<Coordinates>, SystemError> {
        let is_earth = self.body() == Body::EARTH;
        let is_plain = !is_earth || !self.is_defined() || self.code == Some(4326);
        if self.kind == SystemKind::Degrees && is_plain {
            return Ok(places
                .iter()
                .map(|place| Some((*place)?.map(|it| it / self.own_unit())))
                .collect());
        }
        let Body([major, minor]) = self.body();
        let from = match is_earth {
            true => "+proj=longlat +datum=WGS84".to_owned(),
            false => format!("+proj=longlat +a={major} +b={minor}"),
        };
        let library = self.library(&from);
        let in_library = || {
            let (own, from) = library.as_ref()?;
            let unit = if own.is_latlong() { self.own_unit() } else { 1.0 };
            let found = by_library(from, own, places).into_iter();
            Some(found.map(|place| Some(place?.map(|it| it / unit))).collect())
        };
        let in_gdal = || gdal::transform(&from, &self.for_gdal()?, places);
        // An old datum may be a kilometre off. GDAL has a shift for each region, and a string of
        // the library has one for all of them at the best.
        let found = match is_earth && library.as_ref().is_some_and(|(own, _)| has_old_datum(own)) {
            true => in_gdal().or_else(|| self.parameter("towgs84").and_then(|_| in_library())),
            false => in_library().or_else(in_gdal),
        };
        found.ok_or_else(|| SystemError::NoWayIn(self.title()))
    }

    /// How far x moves in a turn of the globe, if that is the same everywhere.
    pub(super) fn turn(&self) -> Option<f64> {
        if self.kind.is_angular() {
            return Some(360.0 / self.own_unit());
        }
        self.parameter("proj").filter(|it| CYLINDERS.contains(it))?;
        let (own, bare) = self.library("+proj=longlat +ellps=WGS84")?;
        let middle = (own.longitude_of_origin() + own.from_greenwich()).to_degrees();
        let ends = by_library(&bare, &own, &[Some([middle, 0.0]), Some([middle + 90.0, 0.0])]);
        Some(4.0 * (ends[1]?[0] - ends[0]?[0]))
    }

    /// This system and another, if proj4rs has the projection.
    fn library(&self, other: &str) -> Option<(Proj, Proj)> {
        let own = Proj::from_proj_string(self.proj_string.as_deref()?).ok()?;
        Some((own, Proj::from_proj_string(other).ok()?))
    }

    fn for_gdal(&self) -> Option<String> {
        self.name().filter(|_| self.is_defined())
    }
}

/// Whether it has an ellipsoid other than that of the satellites' datums.
fn has_old_datum(system: &Proj) -> bool {
    let (major, minor) = system.ellipse_parameters();
    major != minor && (major - Body::EARTH.0[0]).abs() > 0.5
}

/// Angles go in and come out as degrees.
fn by_library(from: &Proj, to: &Proj, places: &[Coordinates]) -> Vec<Coordinates> {
    let transform = |place: [f64; 2]| {
        let [x, y] = if from.is_latlong() { place.map(f64::to_radians) } else { place };
        let image: [f64; 2] = proj4rs::adaptors::transform_xy(from, to, x, y).ok()?.into();
        let image = if to.is_latlong() { image.map(f64::to_degrees) } else { image };
        image.iter().all(|it| it.is_finite()).then_some(image)
    };
    let mut images = places.to_vec();
    let threads = parallel::threads_for(WORK * places.len());
    parallel::each(threads, images.chunks_mut(BATCH), |batch| {
        batch.iter_mut().for_each(|place| *place = place.and_then(transform));
    });
    images
}

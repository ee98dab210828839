//! Between a system's coordinates, and longitudes and latitudes.

use std::cell::LazyCell;

use gridwave_base::parallel;
use proj4rs::Proj;

use super::gdal;
use super::kind::{Body, SystemKind};
use super::system::{System, parsed};
use super::transform::Coordinates;
use crate::error::SystemError;

/// How far from itself a place may come back from the globe, in radii. Some inverses are rough.
const SLACK: f64 = 1e-3;
/// How many places a thread takes at a time, and about what each costs, in bytes of plain work.
const BATCH: usize = 1 << 10;
const WORK: usize = 1 << 8;

#[derive(Clone, Copy)]
enum Way {
    ToGlobe,
    ToMap,
}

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
        let no_inverse = || SystemError::NoInverse(self.title());
        let mut found = self.without_shift(Way::ToGlobe, places).ok_or_else(no_inverse)?;
        // Many inverses give a place off the globe the coordinates of another. Only a cylinder may
        // run on past the 180th meridian.
        let back = self.without_shift(Way::ToMap, &found).ok_or_else(no_inverse)?;
        let (slack, turn) =
            (SLACK * self.body().0[0] / self.own_unit(), LazyCell::new(|| self.turn()));
        let is_itself = |([x, y], back): ([f64; 2], [f64; 2])| {
            (y - back[1]).abs() <= slack && ((x - back[0]).abs() <= slack || turn.is_some())
        };
        for ((found, place), back) in found.iter_mut().zip(places).zip(back) {
            *found = found.filter(|_| place.zip(back).is_some_and(is_itself));
        }
        Ok(found)
    }

    /// The coordinates of longitudes and latitudes, which on the Earth are those of WGS 84.
    pub(crate) fn project(&self, places: &[Coordinates]) -> Result<Vec<Coordinates>, SystemError> {
        self.with_shift(Way::ToMap, places).ok_or_else(|| SystemError::NoWayIn(self.title()))
    }

    /// The reverse of [`Self::project`].
    ///
    /// # Errors
    /// If the projection can't be inverted.
    pub fn lon_lat(&self, places: &[Coordinates]) -> Result<Vec<Coordinates>, SystemError> {
        self.with_shift(Way::ToGlobe, places).ok_or_else(|| SystemError::NoWayOut(self.title()))
    }

    /// Whether its definition is that of the `other`. Two that are worded otherwise may agree too.
    pub(crate) fn is_worded_as(&self, other: &Self) -> bool {
        self.code.is_some() && self.code == other.code
            || self.proj_string.is_some() && self.proj_string == other.proj_string
            || self.name().is_some() && self.name() == other.name()
    }

    /// Between the system and the degrees of WGS 84, or of its own planet.
    fn with_shift(&self, way: Way, places: &[Coordinates]) -> Option<Vec<Coordinates>> {
        let is_earth = self.body() == Body::EARTH;
        let is_plain = !is_earth || !self.is_defined() || self.code == Some(4326);
        if self.kind == SystemKind::Degrees && is_plain {
            return Some(match way {
                Way::ToGlobe => scaled(places, |it| it * self.own_unit()),
                Way::ToMap => scaled(places, |it| it / self.own_unit()),
            });
        }
        let Body([major, minor]) = self.body();
        let from = match is_earth {
            true => "+proj=longlat +datum=WGS84".to_owned(),
            false => format!("+proj=longlat +a={major} +b={minor}"),
        };
        let library = self.proj_string.as_deref().and_then(parsed).zip(parsed(&from));
        // A projection on a sphere takes the ellipsoid's latitudes as they are.
        let is_on_sphere = |(own, _): &(Proj, _)| {
            !own.is_latlong() && own.ellipse_parameters().0 == own.ellipse_parameters().1
        };
        let in_library = || {
            if library.as_ref().is_some_and(is_on_sphere) {
                return self.without_shift(way, places);
            }
            let (own, from) = library.as_ref()?;
            let unit = if own.is_latlong() { self.own_unit() } else { 1.0 };
            Some(match way {
                Way::ToGlobe => by_library(own, from, &scaled(places, |it| it * unit)),
                Way::ToMap => scaled(&by_library(from, own, places), |it| it / unit),
            })
        };
        let in_gdal = || match way {
            Way::ToGlobe => gdal::transform(&self.for_gdal()?, &from, places),
            Way::ToMap => gdal::transform(&from, &self.for_gdal()?, places),
        };
        // An old datum may be a kilometre off. GDAL has a shift for each region, and a string of
        // the library has one for all of them at the best.
        match is_earth && library.as_ref().is_some_and(|(own, _)| has_old_datum(own)) {
            true => in_gdal().or_else(|| {
                self.parameter("towgs84").or(self.parameter("datum")).and_then(|_| in_library())
            }),
            false => in_library().or_else(in_gdal),
        }
    }

    /// The reverse of [`Self::unproject`].
    pub(super) fn project_own(&self, places: &[Coordinates]) -> Option<Vec<Coordinates>> {
        match self.kind.is_angular() {
            true => Some(scaled(places, |it| it / self.own_unit())),
            false => self.without_shift(Way::ToMap, places),
        }
    }

    /// How far x moves in a turn of the globe, if that is the same everywhere.
    pub(crate) fn turn(&self) -> Option<f64> {
        if self.kind.is_angular() {
            return Some(360.0 / self.own_unit());
        }
        let places = [-150.0, -30.0, 90.0].map(|east| [0.0, 50.0].map(|north| Some([east, north])));
        let found = self.without_shift(Way::ToMap, places.as_flattened())?;
        let x: Vec<f64> = found.into_iter().map(|it| Some(it?[0])).collect::<Option<_>>()?;
        // One of the two spans may have the map's cut in it.
        let third = (x[2] - x[0]).abs().min((x[4] - x[2]).abs());
        x.chunks(2).all(|it| (it[0] - it[1]).abs() < 1e-9 * third).then_some(3.0 * third)
    }

    /// Between a projection and the degrees of its own datum.
    fn without_shift(&self, way: Way, places: &[Coordinates]) -> Option<Vec<Coordinates>> {
        let Body([major, minor]) = self.body();
        // A system with no datum leaves that of the other as it is. So its grid is not needed.
        let globe = format!("+proj=longlat +a={major} +b={minor} +no_defs");
        let own = self.proj_string.as_ref().and_then(|it| parsed(&format!("+nadgrids=@null {it}")));
        match (own.filter(Proj::has_inverse).zip(parsed(&globe)), way) {
            (Some((own, globe)), Way::ToGlobe) => Some(by_library(&own, &globe, places)),
            (Some((own, globe)), Way::ToMap) => Some(by_library(&globe, &own, places)),
            (None, Way::ToGlobe) => gdal::transform(&self.for_gdal()?, &globe, places),
            (None, Way::ToMap) => gdal::transform(&globe, &self.for_gdal()?, places),
        }
    }

    fn for_gdal(&self) -> Option<String> {
        self.name().filter(|_| self.is_defined())
    }
}

fn scaled(places: &[Coordinates], scale: impl Fn(f64) -> f64) -> Vec<Coordinates> {
    places.iter().map(|place| Some((*place)?.map(&scale))).collect()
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

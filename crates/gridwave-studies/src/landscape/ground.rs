//! From a map's coordinates to distances on the ground.

use gridwave::Pos;
use gridwave::patches::{Geometry, Projection};
use gridwave_maps::{
    Body, Error, Georeference, PatchesDoubt, PatchesError, SystemKind, Transform, Warning,
};
use gridwave_render::network::Unit;

use super::distortion;
use super::quantity::CellSize;

/// A projection that is nowhere further from the truth keeps its own metres.
const TRUE_ENOUGH: f64 = 0.02;
/// A body that is flatter by this share is not within that of any sphere.
const MOST_FLATTENING: f64 = 0.01;

/// How a map is measured.
#[derive(Clone, Debug)]
pub struct Ground {
    pub geometry: Geometry,
    /// If there is one, the geometry does not count.
    pub projection: Option<Projection>,
    pub unit: Unit,
}

impl Ground {
    /// With `keeps_projected_metres`, no projection is looked into.
    pub(super) fn of(
        place: &Georeference,
        size: [usize; 2],
        cell_size: Option<CellSize>,
        keeps_projected_metres: bool,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, Error> {
        let Some(CellSize([width, height])) = cell_size else {
            return Self::own(place, size, keeps_projected_metres, warnings);
        };
        let own =
            Self::own(place, size, true, &mut Vec::new()).ok().filter(|it| it.unit == Unit::Metre);
        let sides =
            own.filter(|_| place.system.kind != SystemKind::Unknown).map(|it| it.sides(size));
        let differ = |own: &[f64; 2]| {
            own.iter().zip([width, height]).any(|(own, given)| (own / given - 1.0).abs() > 1e-3)
        };
        warnings.extend(sides.filter(differ).map(|it| PatchesDoubt::CellSizeOverridden(it).into()));
        Ok(Self::in_metres(Geometry::plane([width, 0.0], [0.0, height])?))
    }

    pub fn is_sphere(&self) -> bool {
        self.projection.is_some() || self.geometry.is_sphere()
    }

    pub fn columns_in_a_turn(&self) -> Option<usize> {
        self.projection
            .as_ref()
            .map_or(self.geometry.columns_in_a_turn(), Projection::columns_in_a_turn)
    }

    /// The width and the height of a cell in the middle of the map.
    pub fn sides(&self, [rows, cols]: [usize; 2]) -> [f64; 2] {
        let middle = Pos::new(rows / 2, cols / 2);
        let before = [
            Pos::new(middle.row, middle.col.wrapping_sub(1)),
            Pos::new(middle.row.wrapping_sub(1), middle.col),
        ];
        let on_globe = |axis: usize| self.projection.as_ref()?.distance(middle, before[axis]);
        [0, 1].map(|axis| on_globe(axis).unwrap_or(self.geometry.sides(middle.row)[axis]))
    }

    fn in_metres(geometry: Geometry) -> Self {
        Self { geometry, projection: None, unit: Unit::Metre }
    }

    fn own(
        place: &Georeference,
        size: [usize; 2],
        keeps_projected_metres: bool,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, Error> {
        let Some(transform) = place.transform else {
            return Ok(Self { unit: Unit::Cell, ..Self::in_metres(Geometry::default()) });
        };
        let unit = place.system.unit()?;
        let is_projected = place.system.kind == SystemKind::Projected && !keeps_projected_metres;
        if (is_projected || place.system.kind.is_angular()) && place.system.body() != Body::EARTH {
            warnings.push(PatchesDoubt::OtherPlanet(radius(place)?).into());
        }
        if place.system.kind.is_angular() {
            return Self::in_degrees(place, size, transform, unit);
        }
        let [_, across_x, down_x, _, across_y, down_y] = transform.to_gdal().map(|it| it * unit);
        let (across, down) = ([across_x, across_y], [down_x, down_y]);
        let mut ground = Self::in_metres(Geometry::plane(across, down)?);
        if place.system.kind == SystemKind::Unknown {
            let looks_like_degrees = transform.fits_on_a_globe(size) && transform.sides()[0] < 0.9
                || place.is_in_degrees(size);
            warnings.push(PatchesDoubt::TakenAsMetres { looks_like_degrees }.into());
        }
        if place.system.kind == SystemKind::Local && place.system.name().is_none() {
            warnings.push(PatchesDoubt::TakenAsTrue.into());
        }
        if is_projected {
            let error = distortion::greatest(place, size, [down, across])?;
            if error > TRUE_ENOUGH {
                let projection = ground.projection.insert(survey(place, size)?);
                let error = Some(error).filter(|_| !projection.has_cells_off_globe());
                warnings.push(PatchesDoubt::MeasuredOnSphere(error).into());
            }
        }
        Ok(ground)
    }

    fn in_degrees(
        place: &Georeference,
        size: [usize; 2],
        transform: Transform,
        unit: f64,
    ) -> Result<Self, Error> {
        let [_, across_x, down_x, y, across_y, down_y] = transform.to_gdal().map(|it| it * unit);
        if place.are_axes_swapped || down_x != 0.0 || across_y != 0.0 {
            let east = if place.are_axes_swapped { down_y } else { down_x };
            if east.abs() * (size[0] as f64 + 0.5) > 360.0 {
                return Err(PatchesError::TurnedGlobe.into());
            }
            let projection = Some(survey(place, size)?).filter(|it| !it.has_cells_off_globe());
            let projection = Some(projection.ok_or(PatchesError::NotDegrees)?);
            return Ok(Self { projection, ..Self::in_metres(Geometry::default()) });
        }
        if y.abs().max((y + down_y * size[0] as f64).abs()) > 90.0 + down_y.abs() {
            return Err(PatchesError::NotDegrees.into());
        }
        Ok(Self::in_metres(Geometry::globe(radius(place)?, y + down_y / 2.0, down_y, across_x)?))
    }
}

fn survey(place: &Georeference, [rows, cols]: [usize; 2]) -> Result<Projection, Error> {
    match Projection::new(rows, cols, radius(place)?, |places| Ok(place.on_globe(places)?)) {
        Err(Error::Map(gridwave::Error::BadGeometry { .. })) => {
            Err(PatchesError::OffTheGlobe.into())
        }
        projection => projection,
    }
}

fn radius(place: &Georeference) -> Result<f64, PatchesError> {
    let body @ Body([major, minor]) = place.system.body();
    if major <= 1.0 || (6350.0..6390.0).contains(&major) {
        return Err(PatchesError::NoRadius(major));
    }
    ((1.0 - minor / major).abs() <= MOST_FLATTENING)
        .then(|| body.mean_radius())
        .ok_or(PatchesError::NoSphere)
}

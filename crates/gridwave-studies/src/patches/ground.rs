//! From a map's coordinates to distances on the ground.

use gridwave::patches::Geometry;
use gridwave_maps::{Error, Georeference, PatchesDoubt, PatchesError, SystemKind, Warning};
use gridwave_render::network::Unit;

use super::quantity::CellSize;

pub fn of(
    place: &Georeference,
    size: [usize; 2],
    cell_size: Option<CellSize>,
    warnings: &mut Vec<Warning>,
) -> Result<(Geometry, Unit), Error> {
    let Some(CellSize([width, height])) = cell_size else { return own(place, size, warnings) };
    if let Ok((own, Unit::Metre)) = own(place, size, &mut Vec::new())
        && place.system.is_known()
        && (own.sides(size[0] / 2).iter().zip([width, height]))
            .any(|(own, given)| (own / given - 1.0).abs() > 1e-3)
    {
        warnings.push(PatchesDoubt::CellSizeOverridden(own.sides(size[0] / 2)).into());
    }
    Ok((Geometry::plane([width, 0.0], [0.0, height])?, Unit::Metre))
}

fn own(
    place: &Georeference,
    size: [usize; 2],
    warnings: &mut Vec<Warning>,
) -> Result<(Geometry, Unit), Error> {
    let Some(transform) = place.transform else { return Ok((Geometry::default(), Unit::Cell)) };
    let [_, across_x, down_x, y, across_y, down_y] =
        transform.to_gdal().map(|it| it * place.system.unit());
    if place.system.kind == SystemKind::Degrees {
        if place.are_axes_swapped || down_x != 0.0 || across_y != 0.0 {
            return Err(PatchesError::TurnedGlobe.into());
        }
        if y.abs().max((y + down_y * size[0] as f64).abs()) > 90.0 + down_y.abs() {
            return Err(PatchesError::NotDegrees.into());
        }
        return Ok((Geometry::sphere(y + down_y / 2.0, down_y, across_x)?, Unit::Metre));
    }
    if !place.system.is_known() {
        let looks_like_degrees = transform.fits_on_a_globe(size) && transform.sides()[0] < 0.9
            || place.is_in_degrees(size);
        warnings.push(PatchesDoubt::TakenAsMetres { looks_like_degrees }.into());
    }
    if place.system.is_mercator() {
        // On the sphere, Mercator's scale at a northing y is cosh(y / radius).
        let middle = transform.xy(size[0] as f64 / 2.0, size[1] as f64 / 2.0)[1];
        let stretch =
            Some((middle * place.system.unit() / 6_378_137.0).cosh()).filter(|&it| it > 1.01);
        warnings.extend(stretch.map(|it| PatchesDoubt::Mercator(it).into()));
    }
    Ok((Geometry::plane([across_x, across_y], [down_x, down_y])?, Unit::Metre))
}

//! What a NetCDF says of itself by the CF conventions, and GDAL passes on without heeding.

use std::path::Path;

use roxmltree::Node;

use super::inquire::{self, Axis};
use crate::formats::metadata::{item, number, text};
use crate::geo::{Georeference, System, SystemKind, Unit};
use crate::raster::Description;
use crate::warning::Warning;

pub fn amend(map: &mut Description, path: &Path, dataset: Node, band: Node) {
    let Some(variable) = item(band, "NETCDF_VARNAME") else { return };
    let nodata = text(band, "NoDataValue").and_then(number);
    // GDAL may write the same value with other digits in the two places.
    let is_other =
        |value: &f64| !value.is_nan() && nodata.is_none_or(|it| it as f32 != *value as f32);
    let missing = item(band, "missing_value").and_then(number).filter(is_other);
    map.warnings.extend(missing.map(Warning::MissingValueIgnored));

    let Some(axes) = inquire::axes(path, variable) else {
        let system = &mut map.georeference.system;
        if !system.kind.is_angular() {
            *system =
                system.clone().with_unit(Err("which GDAL's gdalmdiminfo does not tell".to_owned()));
        }
        return;
    };
    if axes[0].is_y {
        map.georeference.are_axes_swapped = true;
        map.warnings.push(Warning::AxesAreSwapped);
    }
    let mapping = item(band, "grid_mapping").unwrap_or_default();
    let attribute = |name: &str| item(dataset, &format!("{mapping}#{name}"));
    map.georeference.system = system(&map.georeference, &axes, &attribute);
}

/// The versions of GDAL differ in which mappings and units they know, in whether they convert the
/// coordinates, and in the unit that they give a false easting.
fn system<'a>(
    place: &Georeference,
    axes: &[Axis; 2],
    attribute: &dyn Fn(&str) -> Option<&'a str>,
) -> System {
    let Some(transform) = place.transform else { return place.system.clone() };
    let (of_gdal, unit) = (&place.system, &axes[0].unit);
    let own = System::of_cf(attribute, unit);
    let is_own_better = of_gdal.kind == SystemKind::Unknown
        || own.is_defined() && matches!(Unit::of_name(unit), Some(Unit::Metres(it)) if it != 1.0);
    let system = if is_own_better { own } else { of_gdal.clone() };
    axes.iter().zip(transform.sides()).fold(system, |system, (axis, side)| {
        let is_made_metres = match Unit::of_name(&axis.unit) {
            Some(Unit::Metres(size)) => (side / axis.step / size - 1.0).abs() < 0.01,
            // A satellite's angles are multiplied by its height.
            _ => system.kind == SystemKind::Projected && side > 10.0 * axis.step,
        };
        system.with_axis_unit(if is_made_metres { "m" } else { &axis.unit })
    })
}

//! What a NetCDF says of itself by the CF conventions, and GDAL passes on without heeding.

use std::path::Path;

use roxmltree::Node;

use super::inquire;
use crate::formats::metadata::{children, item, number, text};
use crate::geo::{System, SystemKind};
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

    let mut attributes = children(dataset, "Metadata").flat_map(|it| children(it, "MDI"));
    let has_longitudes =
        attributes.any(|it| matches!(it.text(), Some("degrees_east" | "degree_east")));
    let (size, place) = (map.size.map(|side| side as usize), &mut map.georeference);
    if inquire::has_y_across(path, variable) {
        place.are_axes_swapped = true;
        map.warnings.push(Warning::AxesAreSwapped);
    } else if has_longitudes && place.may_be_in_degrees(size) {
        place.system.kind = SystemKind::Degrees;
    } else if !place.system.is_known() && item(dataset, "x#units") == Some("km") {
        place.system = System::of_text(r#"LOCAL_CS["unknown",UNIT["kilometre",1000]]"#);
    }
}

//! The tags by which a GeoTIFF says where it lies.

use tiff::tags::Tag;

use super::directory::Directory;
use super::keys::Keys;
use super::projection::{self, CONVERSION, GEOGRAPHIC_CODE, METHOD};
use crate::error::ReadError;
use crate::geo::{GeoTags, Georeference, System, SystemKind, TagValue, Transform, Unit};

const PLACEMENT: [Tag; 3] =
    [Tag::ModelPixelScaleTag, Tag::ModelTiepointTag, Tag::ModelTransformationTag];

/// Geo keys, and the values of theirs that matter here.
const MODEL: u16 = 1024;
const PROJECTED: u16 = 1;
const GEOGRAPHIC: u16 = 2;
const USER_DEFINED: u16 = 32767;
const RASTER: u16 = 1025;
const PIXEL_IS_AREA: u16 = 1;
const PIXEL_IS_POINT: u16 = 2;
const PROJECTED_CODE: u16 = 3072;
const LINEAR_UNIT: u16 = 3076;
const LINEAR_UNIT_SIZE: u16 = 3077;
const ANGULAR_UNIT: u16 = 2054;
const ANGULAR_UNIT_SIZE: u16 = 2055;
const PROJECTED_CITATION: u16 = 3073;
const OF_A_PLANE: [u16; 4] = [PROJECTED_CODE, CONVERSION, METHOD, LINEAR_UNIT];
/// What comes before the well-known text of a system that the keys can't express.
const DEFINITION: &str = "ESRI PE String = ";

pub fn read(tags: &Directory) -> Result<Georeference, ReadError> {
    let [scale, tiepoints, matrix] = PLACEMENT.map(|tag| tags.doubles(tag));
    let placement = [scale?, tiepoints?, matrix?];
    let keys: Vec<_> =
        tags.integers(Tag::GeoKeyDirectoryTag)?.iter().map(|&it| it as u16).collect();
    let text = tags.bytes(Tag::GeoAsciiParamsTag)?;
    let shift = -centre_shift(&keys);
    let transform = transform(&placement).and_then(|it| it.shifted(shift, shift));
    let doubles = tags.doubles(Tag::GeoDoubleParamsTag)?;
    let system =
        system(&Keys { entries: &keys, doubles: &doubles }, &String::from_utf8_lossy(&text));
    let has_control_points = !placement[1].is_empty();

    let values = PLACEMENT.into_iter().zip(placement.map(TagValue::Doubles)).chain([
        (Tag::GeoKeyDirectoryTag, TagValue::Shorts(keys)),
        (Tag::GeoDoubleParamsTag, TagValue::Doubles(doubles)),
        (Tag::GeoAsciiParamsTag, TagValue::Text(text)),
    ]);
    let values = values.filter(|(_, it)| !it.is_empty()).map(|(tag, it)| (tag.to_u16(), it));
    let tags = Some(GeoTags { values: values.collect(), transform, system: system.clone() });
    Ok(Georeference { transform, system, has_control_points, are_axes_swapped: false, tags })
}

/// The tags that put a new file where `place` is. What a GeoTIFF's own tags still say is kept.
pub fn of(place: &Georeference) -> Vec<(u16, TagValue)> {
    let is_placement = |(tag, _): &(u16, _)| PLACEMENT.iter().any(|it| it.to_u16() == *tag);
    let (mut system_tags, transform) =
        match place.tags.as_ref().filter(|own| own.system == place.system) {
            Some(own) if own.transform == place.transform => return own.values.clone(),
            Some(own) => (
                own.values.iter().filter(|it| !is_placement(it)).cloned().collect(),
                place.transform,
            ),
            None if place.transform.is_none() => return Vec::new(),
            None => (system_tags(&place.system), place.in_system()),
        };
    let shift = system_tags.iter().find_map(|(_, value)| match value {
        TagValue::Shorts(keys) => Some(centre_shift(keys)),
        _ => None,
    });
    let shift = shift.unwrap_or(0.0);
    let transform = transform.and_then(|it| it.shifted(shift, shift));
    let mut tags = transform.map(placement_tags).unwrap_or_default();
    tags.append(&mut system_tags);
    tags
}

/// How far from a cell's corner, in cells, the point is that the tags place.
fn centre_shift(entries: &[u16]) -> f64 {
    let keys = Keys { entries, doubles: &[] };
    if keys.short(RASTER) == Some(PIXEL_IS_POINT) { 0.5 } else { 0.0 }
}

fn transform([scale, tiepoints, matrix]: &[Vec<f64>; 3]) -> Option<Transform> {
    match (&scale[..], &tiepoints[..], &matrix[..]) {
        (&[width, height, ..], &[col, row, _, x, y, _, ..], _) if width != 0.0 && height != 0.0 => {
            // As in GDAL, north is up whatever the scale's sign.
            Transform::new([x, y], [width, 0.0], [0.0, -height.abs()])?.shifted(-row, -col)
        }
        (_, _, &[across_x, down_x, _, x, across_y, down_y, _, y, ..]) if matrix.len() == 16 => {
            Transform::new([x, y], [across_x, across_y], [down_x, down_y])
        }
        _ => None,
    }
}

fn system(keys: &Keys, text: &str) -> System {
    let has = |wanted| keys.short(wanted).is_some();
    let code = |key| keys.short(key).filter(|code| (1..USER_DEFINED).contains(code));
    let definition = text.split('|').find_map(|part| part.strip_prefix(DEFINITION));
    let defined = definition.map(System::of_text).unwrap_or_default();
    let is_plane = match keys.short(MODEL) {
        Some(PROJECTED) => true,
        Some(GEOGRAPHIC) => false,
        _ if defined.kind != SystemKind::Unknown => return defined,
        _ if OF_A_PLANE.into_iter().any(has) => true,
        _ if has(GEOGRAPHIC_CODE) => false,
        _ => return defined,
    };
    let (code_key, unit_key, size) = match is_plane {
        true => (PROJECTED_CODE, LINEAR_UNIT, keys.double(LINEAR_UNIT_SIZE).map(Unit::Metres)),
        false => {
            (GEOGRAPHIC_CODE, ANGULAR_UNIT, keys.double(ANGULAR_UNIT_SIZE).map(Unit::of_radians))
        }
    };
    let unit = code(unit_key).and_then(Unit::of_code).or(size.and_then(Unit::if_sound));
    let stated = unit.map(Ok).or(keys
        .short(unit_key)
        .filter(|&it| it != 0)
        .map(|it| Err(format!("that of the code {it}"))));
    let spelt_out = || match is_plane {
        true => projection::projected(keys, unit.map_or(1.0, Unit::size)),
        false => projection::geographic(keys),
    };
    let described =
        Some(defined).filter(System::is_defined).or_else(|| System::of_wkt(&spelt_out()?));
    let system = match code(code_key).map(System::of_code) {
        // ArcGIS puts its own codes there too, and then describes the system besides.
        Some(coded) if is_plane && !coded.is_defined() => described.unwrap_or(coded),
        Some(coded) if coded.is_defined() => coded,
        _ if !is_plane => described
            .unwrap_or_else(|| System::default().with_unit(Ok(unit.unwrap_or(Unit::Degrees(1.0))))),
        _ if described.is_none() && (has(CONVERSION) || has(METHOD) || definition.is_some()) => {
            System::not_understood("")
        }
        _ => described.unwrap_or_default(),
    };
    stated.into_iter().fold(system, System::with_unit)
}

fn placement_tags(transform: Transform) -> Vec<(u16, TagValue)> {
    let doubles = |tag: Tag, numbers: &[f64]| (tag.to_u16(), TagValue::Doubles(numbers.to_vec()));
    match transform.to_gdal() {
        [x, width, 0.0, y, 0.0, height] if height < 0.0 => vec![
            doubles(Tag::ModelPixelScaleTag, &[width, -height, 0.0]),
            doubles(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, x, y, 0.0]),
        ],
        [x, across_x, down_x, y, across_y, down_y] => {
            let rows = [
                [across_x, down_x, 0.0, x],
                [across_y, down_y, 0.0, y],
                [0.0; 4],
                [0.0, 0.0, 0.0, 1.0],
            ];
            vec![doubles(Tag::ModelTransformationTag, rows.as_flattened())]
        }
    }
}

fn system_tags(system: &System) -> Vec<(u16, TagValue)> {
    let keys = |model, last: [u16; 4]| {
        let entries = [[1, 1, 0, 3], [MODEL, 0, 1, model], [RASTER, 0, 1, PIXEL_IS_AREA], last];
        (Tag::GeoKeyDirectoryTag.to_u16(), TagValue::Shorts(entries.concat()))
    };
    match (
        system.kind,
        system.code,
        system.code.is_none().then(|| system.well_known_text()).flatten(),
    ) {
        (SystemKind::Degrees, code @ Some(_), _) | (SystemKind::Degrees, code, None) => {
            vec![keys(GEOGRAPHIC, [GEOGRAPHIC_CODE, 0, 1, code.unwrap_or(4326)])]
        }
        (_, Some(code), _) => vec![keys(PROJECTED, [PROJECTED_CODE, 0, 1, code])],
        (_, None, Some(definition)) => {
            let (text, tag) =
                (format!("{DEFINITION}{definition}|"), Tag::GeoAsciiParamsTag.to_u16());
            let Ok(length) = u16::try_from(text.len()) else { return Vec::new() };
            let citation = keys(USER_DEFINED, [PROJECTED_CITATION, tag, length, 0]);
            vec![citation, (tag, TagValue::Text((text + "\0").into_bytes()))]
        }
        (_, None, None) => Vec::new(),
    }
}

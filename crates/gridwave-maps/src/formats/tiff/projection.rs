//! A system that a GeoTIFF spells out key by key, with no code, as text that PROJ takes.

use super::keys::Keys;

const METHOD: u16 = 3075;
const CONVERSION: u16 = 3074;
const GEOGRAPHIC_CODE: u16 = 2048;
const DATUM: u16 = 2050;
const SEMI_MAJOR_AXIS: u16 = 2057;
const SEMI_MINOR_AXIS: u16 = 2058;
const INVERSE_FLATTENING: u16 = 2059;
const PRIME_MERIDIAN: u16 = 2061;
const TO_WGS84: u16 = 2062;

/// PROJ's names for the parameters, each with the keys under which writers put it.
const PARALLELS: [(&str, &[u16]); 2] = [("lat_1", &[3078]), ("lat_2", &[3079])];
const LATITUDE: (&str, &[u16]) = ("lat_0", &[3081, 3085, 3089]);
const LONGITUDE: (&str, &[u16]) = ("lon_0", &[3080, 3084, 3088, 3095]);
const SCALE: (&str, &[u16]) = ("k_0", &[3092, 3093]);
const TRUE_SCALE: (&str, &[u16]) = ("lat_ts", &[3078]);
const OFFSETS: [(&str, &[u16]); 2] = [("x_0", &[3082, 3086, 3090]), ("y_0", &[3083, 3087, 3091])];

/// `metres` is the unit of a projected system. `None` for a rare projection, or a datum that the
/// keys don't describe.
pub fn proj_string(keys: &Keys, metres: Option<f64>) -> Option<String> {
    let surface = match metres {
        Some(metres) => format!("{} +to_meter={metres}", projection(keys, metres)?),
        None => "+proj=longlat".to_owned(),
    };
    Some(format!("{surface} {} +type=crs", datum(keys)?))
}

fn projection(keys: &Keys, metres: f64) -> Option<String> {
    match keys.short(CONVERSION) {
        Some(code @ 16001..=16060) => return Some(format!("+proj=utm +zone={}", code - 16000)),
        Some(code @ 16101..=16160) => {
            return Some(format!("+proj=utm +south +zone={}", code - 16100));
        }
        _ => {}
    }
    let value = |ids: &[u16]| ids.iter().find_map(|&id| keys.double(id));
    let conic = [PARALLELS[0], PARALLELS[1], LATITUDE];
    let (name, own): (_, &[_]) = match keys.short(METHOD)? {
        1 => ("tmerc", &[LATITUDE, SCALE]),
        7 => ("merc", &[TRUE_SCALE, SCALE]),
        8 => ("lcc", &conic),
        9 => ("lcc", &[("lat_1", LATITUDE.1), LATITUDE, SCALE]),
        10 => ("laea", &[LATITUDE]),
        11 => ("aea", &conic),
        12 => ("aeqd", &[LATITUDE]),
        13 => ("eqdc", &conic),
        14 => ("stere", &[LATITUDE, SCALE]),
        15 if value(LATITUDE.1)? < 0.0 => ("stere +lat_0=-90", &[("lat_ts", LATITUDE.1), SCALE]),
        15 => ("stere +lat_0=90", &[("lat_ts", LATITUDE.1), SCALE]),
        16 => ("sterea", &[LATITUDE, SCALE]),
        17 => ("eqc", &[LATITUDE, TRUE_SCALE]),
        23 => ("robin", &[]),
        24 => ("sinu", &[]),
        28 => ("cea", &[TRUE_SCALE]),
        _ => return None,
    };
    let plain = own.iter().chain([&LONGITUDE]).map(|it| (it, 1.0));
    let parameters = plain.chain(OFFSETS.iter().map(|it| (it, metres)));
    let words = parameters
        .filter_map(|((name, ids), unit)| Some(format!(" +{name}={}", value(ids)? * unit)));
    Some(format!("+proj={name}{}", words.collect::<String>()))
}

fn datum(keys: &Keys) -> Option<String> {
    // The register numbers these datums 2000 above their systems in degrees.
    let codes = [keys.short(GEOGRAPHIC_CODE), keys.short(DATUM).map(|it| it.wrapping_sub(2000))];
    let named = codes.into_iter().find_map(|code| match code? {
        4326 => Some("+datum=WGS84"),
        4269 => Some("+datum=NAD83"),
        4267 => Some("+datum=NAD27"),
        _ => None,
    });
    if let Some(name) = named {
        return Some(name.to_owned());
    }
    let major = keys.double(SEMI_MAJOR_AXIS)?;
    let shape = match keys.double(INVERSE_FLATTENING).filter(|&it| it != 0.0) {
        Some(inverse) => format!("+rf={inverse}"),
        None => format!("+b={}", keys.double(SEMI_MINOR_AXIS).unwrap_or(major)),
    };
    let meridian =
        keys.double(PRIME_MERIDIAN).filter(|&it| it != 0.0).map(|it| format!(" +pm={it}"));
    let shift = keys.doubles(TO_WGS84).map(|numbers| {
        format!(" +towgs84={}", Vec::from_iter(numbers.iter().map(f64::to_string)).join(","))
    });
    Some(format!("+a={major} {shape}{}{}", meridian.unwrap_or_default(), shift.unwrap_or_default()))
}

//! A grid mapping of the CF conventions, as NetCDF and xarray have them, as a PROJ string.

/// CF's name of each projection, and PROJ's.
const PROJECTIONS: [(&str, &str); 15] = [
    ("albers_conical_equal_area", "aea"),
    ("azimuthal_equidistant", "aeqd"),
    ("geostationary", "geos"),
    ("lambert_azimuthal_equal_area", "laea"),
    ("lambert_conformal_conic", "lcc"),
    ("lambert_cylindrical_equal_area", "cea"),
    ("latitude_longitude", "longlat"),
    ("mercator", "merc"),
    ("oblique_mercator", "omerc"),
    ("orthographic", "ortho"),
    ("polar_stereographic", "stere"),
    ("sinusoidal", "sinu"),
    ("stereographic", "stere"),
    ("transverse_mercator", "tmerc"),
    ("vertical_perspective", "nsper"),
];

/// Those that have one number, and the same meaning in every projection.
const PARAMETERS: [(&str, &str); 13] = [
    ("latitude_of_projection_origin", "lat_0"),
    ("longitude_of_central_meridian", "lon_0"),
    ("straight_vertical_longitude_from_pole", "lon_0"),
    ("scale_factor_at_central_meridian", "k_0"),
    ("scale_factor_at_projection_origin", "k_0"),
    ("azimuth_of_central_line", "alpha"),
    ("perspective_point_height", "h"),
    ("grid_north_pole_latitude", "o_lat_p"),
    ("north_pole_grid_longitude", "o_lon_p"),
    ("earth_radius", "R"),
    ("semi_major_axis", "a"),
    ("semi_minor_axis", "b"),
    ("longitude_of_prime_meridian", "pm"),
];

/// `metres` is the unit of the axes, which the false easting and northing are in too. `None` for a
/// mapping that CF does not have.
pub fn proj_string<'a>(attribute: &dyn Fn(&str) -> Option<&'a str>, metres: f64) -> Option<String> {
    // GDAL writes a list as `{25,60}`, and NumPy as `[25. 60.]`.
    let numbers = |name: &str| -> Vec<f64> {
        let words = attribute(name).unwrap_or_default().split(|it| "{}[](), ".contains(it));
        words.filter_map(|word| word.parse().ok()).collect()
    };
    let number = |name: &str| numbers(name).first().copied();
    let mut words = Vec::new();
    let mut add =
        |key: &str, value: Option<f64>| words.extend(value.map(|it| format!("+{key}={it}")));
    let name = match attribute("grid_mapping_name")?.trim() {
        "rotated_latitude_longitude" => {
            add("lon_0", Some(180.0 + number("grid_north_pole_longitude")?));
            "ob_tran +o_proj=longlat"
        }
        name => PROJECTIONS.iter().find(|it| it.0 == name)?.1,
    };
    PARAMETERS.iter().for_each(|(attribute, key)| add(key, number(attribute)));
    add(if name == "omerc" { "lonc" } else { "lon_0" }, number("longitude_of_projection_origin"));
    add(
        "rf",
        number("inverse_flattening").filter(|&it| it != 0.0 && number("semi_minor_axis").is_none()),
    );
    let keys: &[&str] =
        if ["aea", "lcc"].contains(&name) { &["lat_1", "lat_2"] } else { &["lat_ts"] };
    let parallels = numbers("standard_parallel");
    keys.iter().zip(parallels.iter().cycle()).for_each(|(key, &it)| add(key, Some(it)));
    // pyproj leaves out an origin that follows from the parallel.
    let origin = match parallels[..] {
        [parallel] if name == "stere" => Some(90f64.copysign(parallel)),
        [parallel] if name == "lcc" => Some(parallel),
        _ => None,
    };
    add("lat_0", origin.filter(|_| number("latitude_of_projection_origin").is_none()));
    if !name.ends_with("longlat") {
        add("x_0", number("false_easting").map(|it| it * metres));
        add("y_0", number("false_northing").map(|it| it * metres));
        add("to_meter", Some(metres));
    }
    let shift = Vec::from_iter(numbers("towgs84").iter().map(f64::to_string)).join(",");
    let sweeps_x =
        attribute("sweep_angle_axis") == Some("x") || attribute("fixed_angle_axis") == Some("y");
    let has_body = number("earth_radius").or(number("semi_major_axis")).is_some();
    words.extend((!shift.is_empty()).then(|| format!("+towgs84={shift}")));
    words.extend(sweeps_x.then(|| "+sweep=x".to_owned()));
    words.extend((!has_body).then(|| "+datum=WGS84".to_owned()));
    Some(format!("+proj={name} {} +type=crs", words.join(" ")))
}

//! Units of length and of angle, by their codes in the EPSG register and by their names.

use std::f64::consts::PI;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Metres(f64),
    Degrees(f64),
}
use Unit::{Degrees, Metres};

const US_FOOT: f64 = 1200.0 / 3937.0;

/// Each with its code, or 0, and its names in UDUNITS, without a plural's `s` or any space.
const UNITS: &[(u16, Unit, &str)] = &[
    (9001, Metres(1.0), "m metre meter"),
    (9036, Metres(1e3), "km kilometre kilometer"),
    (0, Metres(1e2), "hm hectometre hectometer"),
    (0, Metres(1e-1), "dm decimetre decimeter"),
    (1033, Metres(1e-2), "cm centimetre centimeter"),
    (1025, Metres(1e-3), "mm millimetre millimeter"),
    (0, Metres(0.0254), "in inch inche"),
    (9002, Metres(0.3048), "ft foot feet internationalfoot internationalfeet"),
    (9003, Metres(US_FOOT), "usft ftus footus ussurveyfoot ussurveyfeet"),
    (9096, Metres(0.9144), "yd yard"),
    (9093, Metres(1609.344), "mi mile statutemile"),
    (9030, Metres(1852.0), "nmi nmile nauticalmile"),
    (9014, Metres(1.8288), "fathom"),
    (9097, Metres(20.1168), "chain"),
    (9098, Metres(0.201168), "link"),
    (9033, Metres(66.0 * US_FOOT), ""),
    (9034, Metres(0.66 * US_FOOT), ""),
    (9035, Metres(5280.0 * US_FOOT), "ussurveymile"),
    (9031, Metres(1.0000135965), ""),
    // The feet, yards, chains and links of old surveys.
    (9005, Metres(0.3047972654), ""),
    (9037, Metres(0.9143917962), ""),
    (9038, Metres(20.1166195164), ""),
    (9039, Metres(0.201166195164), ""),
    (9040, Metres(0.9143984146160287), ""),
    (9041, Metres(0.3047994715386762), ""),
    (9042, Metres(20.116765121552632), ""),
    (9043, Metres(0.2011676512155263), ""),
    (9050, Metres(0.9143992), ""),
    (9051, Metres(0.3047997333333333), ""),
    (9052, Metres(20.1167824), ""),
    (9053, Metres(0.201167824), ""),
    (9060, Metres(0.9143992042898124), ""),
    (9061, Metres(0.3047997347632708), ""),
    (9062, Metres(20.116782494375872), ""),
    (9063, Metres(0.2011678249437587), ""),
    (9070, Metres(0.30480083333333335), ""),
    (9080, Metres(0.30479951024814694), ""),
    (9081, Metres(0.30479841), ""),
    (9082, Metres(0.3047996), ""),
    (9083, Metres(0.3047995), ""),
    (9084, Metres(0.9143985307444408), ""),
    (9085, Metres(0.91439523), ""),
    (9086, Metres(0.9143988), ""),
    (9087, Metres(0.9143985), ""),
    (9094, Metres(0.3047997101815088), ""),
    (9095, Metres(0.3048007491), ""),
    (9099, Metres(0.914398), ""),
    (9300, Metres(0.30479933333333337), ""),
    (9301, Metres(20.116756), ""),
    (9302, Metres(0.20116756), ""),
    (
        9102,
        Degrees(1.0),
        "° deg degree arcdegree decimaldegree degreeeast degreenorth degreee degreen",
    ),
    (9122, Degrees(1.0), "degreeseast degreesnorth degreese"),
    (9108, Degrees(1.0), "degreesn"),
    (9103, Degrees(1.0 / 60.0), "arcmin arcminute"),
    (9104, Degrees(1.0 / 3600.0), "arcsec arcsecond"),
    (1031, Degrees(1.0 / 3.6e6), "milliarcsecond"),
    (9101, Degrees(180.0 / PI), "rad radian"),
    (9109, Degrees(180e-6 / PI), "microradian"),
    (9105, Degrees(0.9), "grad grade"),
    (9106, Degrees(0.9), "gon"),
    (9112, Degrees(0.9e-2), ""),
    (9113, Degrees(0.9e-4), ""),
    (9114, Degrees(360.0 / 6400.0), ""),
];

impl Unit {
    pub fn of_code(code: u16) -> Option<Self> {
        UNITS.iter().find(|unit| code != 0 && unit.0 == code).map(|unit| unit.1)
    }

    /// From `km`, `Degrees_East` or `0.3048 metre`.
    pub fn of_name(text: &str) -> Option<Self> {
        let counted =
            text.trim().split_once(' ').and_then(|(count, name)| Some((count.parse().ok()?, name)));
        let (count, name): (f64, _) = counted.unwrap_or((1.0, text));
        let name = name.to_lowercase().replace([' ', '_', '-'], "");
        // `ms` is no plural.
        let singular = name.strip_suffix('s').filter(|it| it.len() > 1).unwrap_or(&name);
        let is_named =
            |names: &str| names.split_whitespace().any(|it| it == name || it == singular);
        match UNITS.iter().find(|unit| is_named(unit.2))?.1 {
            Metres(size) => Metres(count * size).if_sound(),
            Degrees(size) => Degrees(count * size).if_sound(),
        }
    }

    /// Well-known text rounds a degree to some 15 digits of radians.
    pub fn of_radians(size: f64) -> Self {
        let degrees = size.to_degrees();
        Degrees(if (degrees - 1.0).abs() < 1e-6 { 1.0 } else { degrees })
    }

    pub fn size(self) -> f64 {
        let (Metres(size) | Degrees(size)) = self;
        size
    }

    pub fn if_sound(self) -> Option<Self> {
        (self.size().is_normal() && self.size() > 0.0).then_some(self)
    }
}

#[test]
fn a_name_may_be_spelt_in_many_ways_and_an_unknown_one_is_no_metre() {
    for name in ["km", "Kilometres", " kilometer ", "1000 m", "1e3 meters"] {
        assert_eq!(Unit::of_name(name), Some(Metres(1000.0)), "{name}");
    }
    for name in ["degrees_east", "degree_N", "degreesE", "Degrees"] {
        assert_eq!(Unit::of_name(name), Some(Degrees(1.0)), "{name}");
    }
    assert_eq!(Unit::of_name("US survey foot"), Unit::of_code(9003));
    for name in ["", "1", "ms", "pixel", "0 m", "-1 km", "nan m"] {
        assert_eq!(Unit::of_name(name), None, "{name}");
    }
}

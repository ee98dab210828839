//! What a map's coordinates are. Nothing is reprojected, so little more than their kind and their
//! unit matters.

use super::register::unit_of_system;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SystemKind {
    #[default]
    Unknown,
    /// Lengths on a plane, or anything else that is no longitude and latitude.
    Projected,
    Degrees,
}

/// A coordinate reference system.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct System {
    pub kind: SystemKind,
    /// Its number in the EPSG register.
    pub code: Option<u16>,
    /// Its definition, as well-known text or as a PROJ string.
    pub definition: Option<String>,
    /// The metres in its unit of length, if the map states them.
    pub(crate) metres: Option<f64>,
    /// A PROJ string that was made from a GeoTIFF's keys. It may lack a shift of the datum.
    pub(crate) paraphrase: Option<String>,
}

impl System {
    /// From well-known text, a PROJ string or `EPSG:4326`.
    pub fn of_text(text: &str) -> Self {
        let plain: String = text.to_ascii_uppercase().split_whitespace().collect();
        if let Some(code) = plain.strip_prefix("EPSG:").and_then(|code| code.parse().ok()) {
            let kind = if unit_of_system(code).is_some_and(|unit| unit.is_angle) {
                SystemKind::Degrees
            } else {
                SystemKind::Unknown
            };
            return Self { kind, code: Some(code), ..Self::default() };
        }
        let has_any = |words: &[&str]| words.iter().any(|word| plain.contains(word));
        // A projected system's text holds that of the system in degrees on which it is based.
        let kind = if has_any(&["PROJCS[", "PROJCRS[", "LOCAL_CS[", "ENGCRS[", "DERIVINGCONV"]) {
            SystemKind::Projected
        } else if has_any(&["GEOGCS[", "GEOGCRS[", "GEODCRS[", "+PROJ=LONGLAT", "+PROJ=LATLON"]) {
            SystemKind::Degrees
        } else if has_any(&["+PROJ="]) {
            SystemKind::Projected
        } else {
            SystemKind::Unknown
        };
        let definition = Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        let metres = own_metres(&plain).filter(|_| kind == SystemKind::Projected);
        Self { kind, code: own_code(&plain), definition, metres, paraphrase: None }
    }

    /// Whether the map says anything of it that is understood.
    pub fn is_known(&self) -> bool {
        self.kind != SystemKind::Unknown || self.code.is_some()
    }

    /// Whether it is known to be Mercator's plain projection, and not the transverse one.
    pub fn is_mercator(&self) -> bool {
        const WEB_AND_WORLD: [u16; 3] = [3857, 3785, 3395];
        let mut texts = self.definition.iter().chain(&self.paraphrase);
        self.code.is_some_and(|code| WEB_AND_WORLD.contains(&code))
            || texts.any(|text| ["+proj=merc", "[\"Mercator"].iter().any(|it| text.contains(it)))
    }

    /// The metres, or the degrees, in one unit of its coordinates.
    pub fn unit(&self) -> f64 {
        let is_angle = self.kind == SystemKind::Degrees;
        let listed = self.code.and_then(unit_of_system).filter(|unit| unit.is_angle == is_angle);
        self.metres.or(listed.map(|unit| unit.size)).unwrap_or(1.0)
    }

    /// As [`Self::name`], or else the nearest that the map allows.
    pub fn words(&self) -> Option<String> {
        let of_the_globe = || (self.kind == SystemKind::Degrees).then(|| "EPSG:4326".to_owned());
        self.name().or_else(|| self.paraphrase.clone()).or_else(of_the_globe)
    }

    /// Text that PROJ takes, if the map gives enough to make any.
    pub fn name(&self) -> Option<String> {
        self.definition.clone().or_else(|| self.code.map(|code| format!("EPSG:{code}")))
    }
}

/// The unit of a projected system, from its text in capitals and without spaces. It is the last
/// before any other system that is named, such as that of heights.
fn own_metres(text: &str) -> Option<f64> {
    let number = |text: &str| text.split([',', ']', '+']).next()?.parse().ok();
    let starts = ["VERT_CS[", "VERTCS[", "VERTCRS[", "TARGETCRS["].map(|word| text.find(word));
    let own = &text[..starts.into_iter().flatten().min().unwrap_or(text.len())];
    if let Some((_, unit)) = own.rsplit_once("UNIT[\"") {
        return number(unit.split_once("\",")?.1);
    }
    let units = [
        ("+UNITS=FT", 0.3048),
        ("+UNITS=US-FT", 1200.0 / 3937.0),
        ("+UNITS=KM", 1000.0),
        ("+UNITS=MI", 1609.344),
    ];
    let named = units.into_iter().find(|(word, _)| text.contains(word)).map(|(_, metres)| metres);
    text.split_once("+TO_METER=").and_then(|(_, rest)| number(rest)).or(named)
}

/// The code of the whole system is its last part, as in `…,AUTHORITY["EPSG","32652"]]`.
fn own_code(well_known: &str) -> Option<u16> {
    let (_, code) = well_known.strip_suffix("]]")?.rsplit_once("[\"EPSG\",")?;
    code.trim_matches('"').parse().ok().filter(|_| !well_known.starts_with("COMP"))
}

#[test]
fn only_the_outermost_system_gives_the_kind_and_the_code() {
    let degrees = r#"GEOGCS["WGS 84",UNIT["degree",0.017],AUTHORITY["EPSG","4326"]]"#;
    let read = |text: &str| (System::of_text(text).kind, System::of_text(text).code);
    assert_eq!(read(degrees), (SystemKind::Degrees, Some(4326)));
    assert_eq!(read(&format!("PROJCS[\"own\",{degrees}]")), (SystemKind::Projected, None));
    let utm = format!("PROJCRS[\"UTM\",{degrees},\n  ID[\"EPSG\",32652]]");
    assert_eq!(read(&utm), (SystemKind::Projected, Some(32652)));
}

#[test]
fn the_unit_is_that_of_the_plane_however_the_system_is_given() {
    let base = r#"GEOGCS["NAD83",UNIT["degree",0.017]]"#;
    let plane = format!(r#"PROJCS["own",{base},UNIT["foot",0.3048,AUTHORITY["EPSG","9002"]]]"#);
    let both = format!(r#"COMPD_CS["own",{plane},VERT_CS["height",UNIT["metre",1]]]"#);
    for text in
        [&plane, &both, "+proj=utm +units=ft +zone=3", "+proj=utm +to_meter=0.3048", "EPSG:2222"]
    {
        assert_eq!(System::of_text(text).unit(), 0.3048, "{text}");
    }
    for text in [base, "+proj=utm +units=m", "EPSG:32652", "EPSG:6318"] {
        assert_eq!(System::of_text(text).unit(), 1.0, "{text}");
    }
    let kinds = ["EPSG:6318", "EPSG:4087"].map(|text| System::of_text(text).kind);
    assert_eq!(kinds, [SystemKind::Degrees, SystemKind::Unknown]);
}

//! The units of the EPSG register's systems, for a map that gives only its system's code.

const REGISTER: &str = include_str!("register.txt");

const METRE: u16 = 9001;
/// The register's units of angle have these codes.
const ANGLES: std::ops::Range<u16> = 9101..9200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    pub is_angle: bool,
    /// In degrees, or in metres.
    pub size: f64,
}

/// The unit of a system's coordinates; `None` for metres.
pub fn unit_of_system(code: u16) -> Option<Unit> {
    let holds = |range: &str| {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        first.parse().is_ok_and(|it: u16| it <= code)
            && last.parse().is_ok_and(|it: u16| code <= it)
    };
    lines().find(|(.., systems)| systems.split(' ').any(holds)).map(|(_, unit, _)| unit)
}

/// The metres in the unit of length that has this code.
pub fn metres_in(code: u16) -> Option<f64> {
    let listed = || lines().find(|&(own, ..)| own == code).map(|(_, unit, _)| unit.size);
    (code == METRE).then_some(1.0).or_else(listed)
}

/// Each line's unit with its code, and its list of systems.
fn lines() -> impl Iterator<Item = (u16, Unit, &'static str)> {
    REGISTER.lines().filter_map(|line| {
        let mut parts = line.splitn(3, ' ');
        let (code, size) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        Some((code, Unit { is_angle: ANGLES.contains(&code), size }, parts.next()?))
    })
}

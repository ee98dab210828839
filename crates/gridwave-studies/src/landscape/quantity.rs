//! Distances and areas as people write them: `300`, `300m`, `1.5km`, `2ha`.

use std::str::FromStr;

use gridwave_maps::{Error, PatchesError};
use gridwave_render::network::Unit;

/// A number of metres or square metres. Without a unit it is in the map's own, which may be cells.
#[derive(Clone, Debug)]
struct Quantity {
    value: f64,
    /// As it was written, if it has a unit.
    with_unit: Option<String>,
}

impl Quantity {
    /// A unit that ends with another comes before it.
    fn parse(text: &str, units: &[(&str, f64)]) -> Option<Self> {
        let plain = text.trim().to_lowercase();
        let with_unit =
            units.iter().find_map(|&(name, size)| Some((plain.strip_suffix(name)?, size)));
        let (number, size) = with_unit.unwrap_or((&plain, 1.0));
        // Through text, 1.1 km is just 1100 m. Adding 0 turns -0 into 0.
        let value =
            format!("{:.14e}", number.trim().parse::<f64>().ok()? * size).parse::<f64>().ok()?
                + 0.0;
        (value.is_finite() && value >= 0.0)
            .then(|| Self { value, with_unit: with_unit.map(|_| text.trim().to_owned()) })
    }

    fn in_unit(&self, unit: Unit) -> Result<f64, Error> {
        match &self.with_unit {
            Some(text) if unit == Unit::Cell => Err(PatchesError::NoMetres(text.clone()).into()),
            _ => Ok(self.value),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Distance(Quantity);

impl FromStr for Distance {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let distance = Quantity::parse(text, &[("km", 1e3), ("m", 1.0)]).map(Self);
        distance.ok_or_else(|| {
            format!("{text:?} is no distance; give 0 or more, as in 300, 300m or 1.5km")
        })
    }
}

impl Distance {
    pub(crate) fn is_zero(&self) -> bool {
        self.0.value == 0.0
    }

    pub(crate) fn in_unit(&self, unit: Unit) -> Result<f64, Error> {
        self.0.in_unit(unit)
    }
}

#[derive(Clone, Debug)]
pub struct Area(Quantity);

impl FromStr for Area {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let units = [("km2", 1e6), ("km²", 1e6), ("m2", 1.0), ("m²", 1.0), ("ha", 1e4)];
        let area = Quantity::parse(text, &units).map(Self);
        area.ok_or_else(|| {
            format!("{text:?} is no area; give 0 or more, as in 5000, 5000m2, 0.5ha or 2km2")
        })
    }
}

impl Area {
    pub(super) fn in_unit(&self, unit: Unit) -> Result<f64, Error> {
        self.0.in_unit(unit)
    }
}

/// A cell's width and height in metres, written as `30` or `30,20`.
#[derive(Clone, Copy, Debug)]
pub struct CellSize(pub(super) [f64; 2]);

impl FromStr for CellSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side =
            |text: &str| text.parse().ok().map(|Distance(it)| it.value).filter(|&it| it > 0.0);
        let (width, height) = text.split_once(',').unwrap_or((text, text));
        let sides = side(width).zip(side(height)).map(|(width, height)| Self([width, height]));
        sides.ok_or_else(|| format!("{text:?} is no cell size; give metres above 0, as in 30, or a width and a height, as in 30,20"))
    }
}

#[test]
fn units_are_read_and_what_could_be_misread_is_refused() {
    let metres =
        |text: &str| text.parse::<Distance>().map(|it| it.in_unit(Unit::Metre).unwrap()).ok();
    assert_eq!(
        ["300", "300m", " 1.1 KM", "1e3"].map(metres),
        [300.0, 300.0, 1100.0, 1000.0].map(Some)
    );
    assert_eq!(["", "m", "-1", "nan", "inf", "3mi", "5mm", "2ha"].map(metres), [None; 8]);
    let area = |text: &str| text.parse::<Area>().map(|it| it.in_unit(Unit::Metre).unwrap()).ok();
    assert_eq!(
        ["0.09ha", "2km2", "7m²", "3km"].map(area),
        [Some(900.0), Some(2e6), Some(7.0), None]
    );
}

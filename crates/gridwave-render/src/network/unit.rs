//! Lengths, areas and counts, written for people.

use gridwave_base::noise::NOISE;
use serde::Serialize;

/// What lengths are measured in. Areas are in its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Metre,
    Cell,
}

/// A size in which an amount can be told, such as the hectare.
#[derive(Serialize)]
pub struct Measure {
    pub size: f64,
    one: &'static str,
    many: &'static str,
}

impl Measure {
    fn after(&self, number: &str) -> String {
        format!("{number} {}", if number == "1" { self.one } else { self.many })
    }
}

const fn symbol(size: f64, name: &'static str) -> Measure {
    Measure { size, one: name, many: name }
}

const CELLS: &[Measure] = &[Measure { size: 1.0, one: "cell", many: "cells" }];
const LENGTHS: &[Measure] = &[symbol(1.0, "m"), symbol(1e3, "km")];
const AREAS: &[Measure] = &[symbol(1.0, "m²"), symbol(1e4, "ha"), symbol(1e6, "km²")];

impl Unit {
    /// A length to three digits, or to a whole number if that has more.
    ///
    /// ```
    /// use gridwave_render::network::Unit;
    /// assert_eq!(Unit::Metre.length(1049.6), "1.05 km");
    /// assert_eq!(Unit::Cell.length(1.0), "1 cell");
    /// ```
    pub fn length(self, value: f64) -> String {
        amount(value, self.lengths())
    }

    /// A link's length, rounded up, so that the link is within the distance that is written.
    ///
    /// ```
    /// use gridwave_render::network::Unit;
    /// assert_eq!(Unit::Metre.link_length(853.3), "854 m");
    /// assert_eq!(Unit::Metre.link_length(1050.4), "1.051 km");
    /// ```
    pub fn link_length(self, value: f64) -> String {
        let digits = if value < 1000.0 { 3.0 } else { 4.0 };
        let power = (value.log10().floor() + 1.0 - digits).clamp(-9.0, self.coarsest_power());
        let step = 10_f64.powi(power as i32);
        self.distance((value / step / (1.0 + NOISE / 2.0)).ceil() * step)
    }

    /// A distance that someone chose, with all its digits.
    ///
    /// ```
    /// assert_eq!(gridwave_render::network::Unit::Metre.distance(1049.6), "1.0496 km");
    /// ```
    pub fn distance(self, value: f64) -> String {
        let tidy = |value: f64| format!("{value:.11e}").parse().unwrap_or(value);
        let measures = self.lengths();
        let measure = measures.iter().rfind(|it| tidy(value) >= it.size).unwrap_or(&measures[0]);
        measure.after(&with_commas(tidy(value / measure.size)))
    }

    /// An area, rounded as a length is.
    ///
    /// ```
    /// assert_eq!(gridwave_render::network::Unit::Metre.area(123_300.0), "12.3 ha");
    /// ```
    pub fn area(self, value: f64) -> String {
        amount(value, self.areas())
    }

    /// No length is rounded by more than one of the largest measure, which is this power of ten.
    fn coarsest_power(self) -> f64 {
        self.lengths().iter().map(|it| it.size.log10().round()).fold(0.0, f64::max)
    }

    /// The measures of length, smallest first.
    pub(super) fn lengths(self) -> &'static [Measure] {
        if self == Self::Metre { LENGTHS } else { CELLS }
    }

    /// The measures of area, smallest first.
    pub(super) fn areas(self) -> &'static [Measure] {
        if self == Self::Metre { AREAS } else { CELLS }
    }
}

/// `count` with a comma between its thousands.
///
/// ```
/// assert_eq!(gridwave_render::network::thousands(76_012), "76,012");
/// ```
pub fn thousands(count: usize) -> String {
    with_commas(count)
}

/// `part` of `whole` in per cent. It is never rounded to none or to all.
pub fn share(part: f64, whole: f64) -> String {
    match (1000.0 * (part / whole)).round() {
        _ if part >= whole => "100%".to_owned(),
        0.0 => "<0.1%".to_owned(),
        1000.0 => ">99.9%".to_owned(),
        thousandths => format!("{}%", thousandths / 10.0),
    }
}

/// `value` in the largest of `measures` that it fills once it is rounded.
fn amount(value: f64, measures: &[Measure]) -> String {
    let filled = measures.iter().rfind(|measure| value >= 0.9995 * measure.size);
    let measure = filled.unwrap_or(&measures[0]);
    measure.after(&rounded(value / measure.size))
}

/// Three digits, or all those before the point.
pub fn rounded(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 9.0) as i32;
    let scale = 10_f64.powi(decimals);
    with_commas((value * scale).round() / scale)
}

fn with_commas(number: impl ToString) -> String {
    let number = number.to_string();
    let (digits, fraction) = number.split_at(number.find('.').unwrap_or(number.len()));
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text + fraction
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_has_three_digits_in_the_largest_measure_that_it_fills() {
        let lengths = [0.0, 0.25, 84.85, 85.0, 999.4, 999.6, 265_400.0, 12_345_678.0];
        assert_eq!(
            lengths.map(|length| Unit::Metre.length(length)),
            ["0 m", "0.25 m", "84.9 m", "85 m", "999 m", "1 km", "265 km", "12,346 km"]
        );
        let areas = [900.0, 9_900.0, 10_000.0, 999_900.0, 1.2041e9];
        assert_eq!(
            areas.map(|area| Unit::Metre.area(area)),
            ["900 m²", "9,900 m²", "1 ha", "1 km²", "1,204 km²"]
        );
        assert_eq!(Unit::Cell.length(5_f64.sqrt()), "2.24 cells");
        assert_eq!([1.0, 1234.0].map(|area| Unit::Cell.area(area)), ["1 cell", "1,234 cells"]);
    }

    #[test]
    fn a_links_length_is_rounded_up_unless_only_noise_is_left() {
        let lengths = [0.0, 0.1 + 0.2, 84.85, 360.0, 999.4, 1050.0, 1050.01, 12_345_001.0];
        assert_eq!(
            lengths.map(|length| Unit::Metre.link_length(length)),
            ["0 m", "0.3 m", "84.9 m", "360 m", "1 km", "1.05 km", "1.051 km", "12,346 km"]
        );
        assert_eq!(Unit::Cell.link_length(12_345.1), "12,346 cells");
        assert_eq!(Unit::Metre.distance(12_345_678.0), "12,345.678 km");
    }

    #[test]
    fn a_comma_stands_between_thousands() {
        assert_eq!([0, 999, 1000, 1_234_567].map(thousands), ["0", "999", "1,000", "1,234,567"]);
    }
}

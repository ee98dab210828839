//! Lengths, areas and counts, written for people.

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

    /// An area, rounded as a length is.
    ///
    /// ```
    /// assert_eq!(gridwave_render::network::Unit::Metre.area(123_300.0), "12.3 ha");
    /// ```
    pub fn area(self, value: f64) -> String {
        amount(value, self.areas())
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
    with_commas(&count.to_string())
}

/// `part` of `whole` in per cent. It is never rounded to none or to all.
pub fn share(part: f64, whole: f64) -> String {
    match (1000.0 * part / whole).round() {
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
    let number = rounded(value / measure.size);
    format!("{number} {}", if number == "1" { measure.one } else { measure.many })
}

/// Three digits, or all those before the point.
pub fn rounded(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 9.0) as i32;
    let scale = 10_f64.powi(decimals);
    let digits = ((value * scale).round() / scale).to_string();
    if digits.contains('.') { digits } else { with_commas(&digits) }
}

fn with_commas(digits: &str) -> String {
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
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
    fn a_comma_stands_between_thousands() {
        assert_eq!([0, 999, 1000, 1_234_567].map(thousands), ["0", "999", "1,000", "1,234,567"]);
    }
}

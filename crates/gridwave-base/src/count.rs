//! How many placements a garden has: a number that can overflow any integer.

use std::fmt;

/// A number of placements. It prints exactly while it is short, and rounded after that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacementCount {
    exact: Option<u64>,
    log10: f64,
}

impl PlacementCount {
    /// The number, if it fits.
    pub fn exact(self) -> Option<u64> {
        self.exact
    }

    /// The number's logarithm to base 10.
    pub fn log10(self) -> f64 {
        self.log10
    }

    /// The ways to choose `green` of the `sites`, and then `red` of the rest.
    #[doc(hidden)]
    pub fn new(sites: usize, green: usize, red: usize) -> Self {
        let mut count = Self { exact: Some(1), log10: 0.0 };
        for (among, chosen) in [(sites, green), (sites - green, red)] {
            for taken in 0..chosen.min(among - chosen) {
                let (times, over) = (among - taken, taken + 1);
                count.log10 += (times as f64 / over as f64).log10();
                count.exact = count.exact.and_then(|exact| {
                    u64::try_from(u128::from(exact) * times as u128 / over as u128).ok()
                });
            }
        }
        count
    }
}

impl fmt::Display for PlacementCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(exact) = self.exact else {
            let (mut digits, mut power) = (10f64.powf(self.log10.fract()), self.log10.trunc());
            if digits >= 9.95 {
                (digits, power) = (1.0, power + 1.0);
            }
            return write!(f, "about {digits:.1} × 10^{power}");
        };
        let digits = exact.to_string();
        for (place, digit) in digits.chars().enumerate() {
            let comma = place > 0 && (digits.len() - place).is_multiple_of(3);
            write!(f, "{}{digit}", if comma { "," } else { "" })?;
        }
        Ok(())
    }
}

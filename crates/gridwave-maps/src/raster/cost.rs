//! The `VALUES=COST` of `--cost`.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::values::Values;

/// What it costs to cross the cells that have some values. It prints as it was written.
#[derive(Clone, Debug)]
pub struct Cost {
    pub(super) values: Values,
    pub cost: f64,
    text: String,
}

impl FromStr for Cost {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (values, cost) = (text.split_once('=').filter(|(_, cost)| !cost.contains('='))).ok_or(
            "give values and one cost for them, as in 21..24=10; for another cost, repeat --cost",
        )?;
        let number = cost.trim().parse().ok().filter(|it: &f64| *it > 0.0 && it.is_finite());
        let cost = number.ok_or_else(|| {
            format!("a cost must be a positive number, and {cost:?} is not; cells that can't be crossed go in --barrier")
        })?;
        Ok(Self { values: values.parse()?, cost, text: text.to_owned() })
    }
}

impl Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

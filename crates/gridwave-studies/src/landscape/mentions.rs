//! Messages that name some of the reserves.

use gridwave_maps::{Error, Warning};

use super::roster::Roster;

/// A message lists so many.
const MOST_NAMED: usize = 6;

/// Tells of some reserves, if there are any.
pub fn note(reserves: impl Iterator<Item = String>, words: &str, warnings: &mut Vec<Warning>) {
    let reserves = listed(Vec::from_iter(reserves).into_iter());
    warnings
        .extend((!reserves.is_empty()).then(|| Warning::Decided(format!("{words}: {reserves}"))));
}

/// Refuses the reserves with these `numbers`, if there are any, which lie `place`.
pub fn refuse_any(
    roster: &Roster,
    numbers: impl Iterator<Item = u32>,
    place: &str,
    cure: &str,
) -> Result<(), Error> {
    let fault = match &Vec::from_iter(numbers.map(|it| roster.title(it)))[..] {
        [] => return Ok(()),
        [one] => format!("the reserve {one} lies {place}"),
        many => format!(
            "{} of the {} reserves lie {place}: {}",
            many.len(),
            roster.0.len(),
            listed(many.iter().cloned())
        ),
    };
    Err(Error::Unfit(format!("{fault}\n  = help: {cure}")))
}

pub fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more =
        items.len().checked_sub(MOST_NAMED).filter(|&it| it > 0).map(|it| format!("and {it} more"));
    Vec::from_iter(items.take(MOST_NAMED).chain(more)).join(", ")
}

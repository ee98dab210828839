//! Placements, the order that breaks ties between them, and their numbering.

use super::choice::{Choice, ways};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Colour {
    Green,
    Red,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Dose {
    /// The site's place in reading order.
    pub(super) site: usize,
    pub(super) colour: Colour,
}

/// How many doses of each colour there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mix {
    pub(super) green: usize,
    pub(super) red: usize,
}

impl Mix {
    pub(super) fn doses(self) -> usize {
        self.green + self.red
    }

    /// The placement on `sites` that wins every tie.
    pub(super) fn first_placement(self, sites: impl IntoIterator<Item = usize>) -> Vec<Dose> {
        let colour = |place| if place < self.green { Colour::Green } else { Colour::Red };
        (0..self.doses())
            .zip(sites)
            .map(|(place, site)| Dose { site, colour: colour(place) })
            .collect()
    }
}

/// The doses on the `poured` sites, of which those at the places that `green` picks are green.
pub(super) fn doses(poured: &Choice, green: &Choice) -> impl Iterator<Item = Dose> {
    let mut green = green.picks.iter().peekable();
    poured.picks.iter().enumerate().map(move |(place, &site)| match green.next_if_eq(&&place) {
        Some(_) => Dose { site, colour: Colour::Green },
        None => Dose { site, colour: Colour::Red },
    })
}

/// A placement, sorted by site, and its flowers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Scored {
    pub(super) flowers: usize,
    pub(super) doses: Vec<Dose>,
}

impl Scored {
    /// Takes the other's place if that has more flowers. In a tie, the first site on which they
    /// differ decides: green before red before no dose.
    pub(super) fn keep_better(&mut self, other: Self) {
        if (other.flowers, &self.doses) > (self.flowers, &other.doses) {
            *self = other;
        }
    }

    /// Two placements in parts of a garden that share no soil, as one.
    pub(super) fn beside(&self, other: &Self) -> Self {
        let mut doses = [&self.doses[..], &other.doses].concat();
        doses.sort();
        Self { flowers: self.flowers + other.flowers, doses }
    }
}

/// Numbers the placements: by the choice of sites, and then by the choice of the green ones.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    sites: usize,
    mix: Mix,
    pub(super) colourings: u128,
    pub(super) total: u128,
}

impl Numbering {
    /// A count that is too large to hold stands at `u128::MAX`, which no search reaches either.
    pub(super) fn new(sites: usize, mix: Mix) -> Self {
        let colourings = ways(mix.doses(), mix.green).unwrap_or(u128::MAX);
        let total = ways(sites, mix.doses()).unwrap_or(u128::MAX).saturating_mul(colourings);
        Self { sites, mix, colourings, total }
    }

    /// With as many green doses as red, swapping the colours keeps the flowers. The colourings
    /// whose first site is green come first and win the tie, so the other half can go.
    pub(super) fn without_mirrors(self) -> Self {
        if self.mix.green != self.mix.red || self.total == u128::MAX {
            return self;
        }
        Self { colourings: self.colourings / 2, total: self.total / 2, ..self }
    }

    pub(super) fn poured(self, number: u128) -> Choice {
        Choice::nth(self.sites, self.mix.doses(), number / self.colourings)
    }

    pub(super) fn green(self, number: u128) -> Choice {
        Choice::nth(self.mix.doses(), self.mix.green, number % self.colourings)
    }
}

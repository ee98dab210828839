//! Placements, the order that breaks ties between them, and their numbering.

use super::combination::{Combination, binomial};
use super::{Garden, Spread};
use crate::Pos;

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
pub(super) fn doses(poured: &Combination, green: &Combination) -> impl Iterator<Item = Dose> {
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

impl Garden {
    pub(super) fn mix(&self) -> Mix {
        Mix { green: self.green(), red: self.red() }
    }

    /// Plays the placement out by breadth-first search.
    pub(super) fn score(&self, doses: Vec<Dose>) -> Scored {
        let [green, red] = self.sites_of(&doses);
        Scored { flowers: Spread::of(self, &green, &red).blooms().count(), doses }
    }

    /// The cells of the green doses, and of the red ones.
    pub(super) fn sites_of(&self, doses: &[Dose]) -> [Vec<Pos>; 2] {
        [Colour::Green, Colour::Red].map(|colour| {
            let doses = doses.iter().filter(|dose| dose.colour == colour);
            doses.map(|dose| self.sites()[dose.site]).collect()
        })
    }
}

/// Numbers the placements: by the choice of sites, and then by their *colouring*, which is the
/// choice of the green ones among them.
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
        let colourings = binomial(mix.doses(), mix.green).unwrap_or(u128::MAX);
        let total = binomial(sites, mix.doses()).unwrap_or(u128::MAX).saturating_mul(colourings);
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

    pub(super) fn poured(self, number: u128) -> Combination {
        Combination::nth(self.sites, self.mix.doses(), number / self.colourings)
    }

    pub(super) fn green(self, number: u128) -> Combination {
        Combination::nth(self.mix.doses(), self.mix.green, number % self.colourings)
    }
}

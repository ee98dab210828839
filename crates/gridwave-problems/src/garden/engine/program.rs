//! One program for the garden, put together from its parts.

use gridwave_judge::{Answer, Input};

use super::choice::{Choice, GREEN, Listing, RED};
use super::plot::{Leak, Plot};
use super::queue::Queue;
use super::rounds::Rounds;
use crate::spreading::Moves;

#[derive(Clone, Copy)]
pub struct Program {
    pub choice: Choice,
    /// Only where the order matters.
    pub listing: Option<Listing>,
    pub pouring: Pouring,
    /// It spreads in `rounds` if it has any, and else in one `queue`.
    pub rounds: Option<Rounds>,
    pub queue: Queue,
    /// Green's and red's.
    pub moves: [Moves; 2],
    /// These colours, as bits, flow on cells of this token if they should not, and the other way round.
    pub misread: Option<(u8, u8)>,
    pub leak: Option<Leak>,
    /// From the flowers of each placement to the answer.
    pub tally: fn(&[u64]) -> u64,
}

/// The order in which the doses are poured.
#[derive(Clone, Copy)]
pub enum Pouring {
    GreenFirst,
    RedFirst,
    BySite,
}

impl Program {
    pub const RIGHT: Self = Self {
        choice: Choice::Right,
        listing: None,
        pouring: Pouring::GreenFirst,
        rounds: None,
        queue: Queue::RIGHT,
        moves: [Moves::RIGHT; 2],
        misread: None,
        leak: None,
        tally: |counts| counts.iter().copied().max().unwrap_or(0),
    };

    pub fn answer(&self, input: &Input) -> Option<Answer> {
        Some(Answer::number((self.tally)(&self.flowers(input)?)))
    }

    /// For each placement that it tries.
    pub fn flowers(&self, input: &Input) -> Option<Vec<u64>> {
        let walks = self.moves.map(|it| it.on(input.size()));
        let sites = self.choice.sites(input, walks[0])?;
        let mut placements = self.choice.placements(input, sites.len());
        self.listing.inspect(|listing| listing.sort(&mut placements));
        let (mut plot, mut doses) = (Plot::new(input, walks, self.misread), Vec::new());
        let flowers = |placement: [u32; 2]| {
            doses.clear();
            for (set, colour) in placement.into_iter().zip([GREEN, RED]) {
                let chosen = sites.iter().enumerate().filter(|(at, _)| set >> at & 1 == 1);
                doses.extend(chosen.map(|(_, &site)| (site, colour)));
            }
            match self.pouring {
                Pouring::GreenFirst => {}
                Pouring::RedFirst => doses.sort_by_key(|&(_, colour)| colour == GREEN),
                Pouring::BySite => doses.sort_unstable(),
            }
            let flowers = match self.rounds {
                Some(rounds) => rounds.flowers(&mut plot, &doses),
                None => self.queue.flowers(&mut plot, &doses),
            };
            plot.clear(self.leak, &doses);
            flowers
        };
        placements.into_iter().map(flowers).collect()
    }
}

#[test]
fn every_method_is_right_without_a_bug() {
    use crate::garden::cases::random;
    use crate::garden::spec::input_of;

    for garden in (0..300).map(|seed| random(seed, 3 + seed as u32 % 12)) {
        for rounds in [None, Some(Rounds::Right)] {
            let answer = Program { rounds, ..Program::RIGHT }.answer(&input_of(&garden));
            assert_eq!(answer, Some(Answer::number(garden.solve().flowers as u64)), "{garden}");
        }
    }
}

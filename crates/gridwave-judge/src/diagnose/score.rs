//! How well a wrong solver foretells a program's outputs.
//!
//! Everything is counted in bits. With no solver, it takes so many to say on which inputs the
//! program fails and what it prints there: its *surprise*. With a solver, it takes only those that
//! put right its *misses*. So a bug that spoils nearly every input earns little by failing where the
//! program fails, and must foretell the very numbers; one that spoils few earns much by that alone.

use crate::answer::Answer;
use crate::observation::Observation;
use crate::wrong_solver::{Rank, WrongSolver};

/// The program fails, and the solver is right.
const UNEXPLAINED: u32 = 6;
/// The program is right, and the solver is wrong, as with a milder form of its bug; or the solver
/// has no answer at all.
const SPARED: u32 = 2;
const LUCKY: u32 = 4;
/// Both fail, one with too much and one with too little.
const OTHER_DIRECTION: u32 = 6;
/// To state a wrong output: the program's usual one, or any other. Programs with one mistake differ
/// in detail: where one prints a wrong number, another prints a worse one, or hangs. That costs only
/// as much.
const USUAL: u32 = 1;
const UNUSUAL: u32 = 3;

/// A solver, and how it has fared on the first so many observations.
pub struct Score<'a> {
    pub solver: &'a WrongSolver<'a>,
    checked: usize,
    pub misses: u32,
    /// For what the program printed where the solver has no answer.
    pub untold: u32,
    /// Whether the program printed nothing there, or always the same, as one that is stuck does.
    is_stuck_alike: bool,
}

impl<'a> Score<'a> {
    pub fn new(solver: &'a WrongSolver<'a>) -> Self {
        Self { solver, checked: 0, misses: 0, untold: 0, is_stuck_alike: true }
    }

    /// The lower, the likelier.
    pub fn total(&self) -> u32 {
        self.misses + self.untold + handicap(self.solver.rank)
    }

    /// The surprise that the solver must save. Many a bug gets stuck wherever the answer is not 0,
    /// so one that does, and is not exact, earns nothing for what the right answers alone tell.
    pub fn surprise(&self, outputs: &Outputs) -> u32 {
        let is_exact = self.misses == 0 && self.is_stuck_alike;
        if self.untold == 0 || is_exact { outputs.surprise } else { outputs.given_the_answers }
    }

    /// The highest total of a rival that is too near to be ruled out. The less this solver
    /// foretells, the less its lead means; but it is still believed before a rarer one that is as good.
    pub fn reach(&self, rival: Rank) -> u32 {
        let doubt = self.misses + if rival == self.solver.rank { self.untold } else { 0 };
        self.total() + doubt * 3 / 10 + self.misses.min(2)
    }

    /// Goes on through the outputs, and says whether it got to their end within both bounds.
    pub fn stays_within(&mut self, total: u32, misses: u32, outputs: &Outputs) -> bool {
        let is_within = |it: &Self| it.total() <= total && it.misses <= misses;
        while is_within(self) && self.checked < outputs.observations.len() {
            let (seen, bits) = (&outputs.observations[self.checked], outputs.bits[self.checked]);
            match self.solver.answer(&seen.input) {
                Some(foretold) => self.misses += miss(&foretold, seen, bits),
                None if seen.failed() || bits == USUAL => {
                    self.untold += bits;
                    self.is_stuck_alike &= bits == USUAL || seen.got.is_none();
                }
                None => self.misses += LUCKY,
            }
            self.checked += 1;
        }
        is_within(self)
    }
}

fn handicap(rank: Rank) -> u32 {
    match rank {
        Rank::Common => 0,
        Rank::Symptom => 1,
        Rank::Rare => 2,
        Rank::Pair => 8,
    }
}

fn miss(foretold: &Answer, seen: &Observation, bits: u32) -> u32 {
    let side = |answer: &Answer| answer.cmp(&seen.expected);
    match &seen.got {
        Some(got) if got == foretold => 0,
        _ if *foretold == seen.expected => UNEXPLAINED,
        _ if !seen.failed() => SPARED,
        Some(got) if side(got) != side(foretold) => OTHER_DIRECTION,
        _ => bits,
    }
}

/// Whether the program failed there, and the solver fails in a like way.
pub fn explains(solver: &WrongSolver, seen: &Observation) -> bool {
    seen.failed() && solver.answer(&seen.input).is_none_or(|it| miss(&it, seen, 0) == 0)
}

/// The observations, with the bits that it takes to state each one's output.
pub struct Outputs<'a> {
    observations: &'a [Observation],
    bits: Vec<u32>,
    pub surprise: u32,
    given_the_answers: u32,
}

impl<'a> Outputs<'a> {
    pub fn of(observations: &'a [Observation]) -> Self {
        let wrong = || observations.iter().filter(|it| it.failed());
        let is_usual = |got: &Option<Answer>| {
            2 * wrong().filter(|it| it.got == *got).count() > wrong().count()
        };
        let bits = |it: &Observation| if is_usual(&it.got) { USUAL } else { UNUSUAL };
        let mut sorted = Vec::from_iter(observations);
        sorted.sort_by_key(|it| &it.expected);
        let by_answer = sorted.chunk_by(|one, next| one.expected == next.expected).map(entropy);
        let wrong_outputs: u32 = wrong().map(bits).sum();
        Self {
            observations,
            bits: observations.iter().map(bits).collect(),
            surprise: entropy(&sorted) as u32 + wrong_outputs,
            given_the_answers: by_answer.sum::<f64>() as u32 + wrong_outputs,
        }
    }
}

/// The bits that it takes to say which of them failed.
fn entropy(observations: &[&Observation]) -> f64 {
    let failures = observations.iter().filter(|it| it.failed()).count() as f64;
    let all = observations.len() as f64;
    let bits = |count: f64| if count > 0.0 { count * (all / count).log2() } else { 0.0 };
    bits(failures) + bits(all - failures)
}

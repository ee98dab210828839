//! A solver with known bugs, to compare a program with.
//!
//! A *mistake* is what a learner is told of. A *bug* is one exact way to make it, which a problem's
//! engine can be given. One mistake has many bugs, since programs go about their work in many ways.

use std::rc::Rc;

use crate::answer::Answer;
use crate::input::Input;
use crate::mistake::Mistake;

/// `None` if it would never get to an answer. A program then hangs, crashes or prints whatever it
/// has, which may be right by luck.
type Solve<'a> = Rc<dyn Fn(&Input) -> Option<Answer> + 'a>;

pub struct WrongSolver<'a> {
    /// One, or two for a [`Rank::Pair`].
    pub mistakes: Vec<&'static Mistake>,
    pub rank: Rank,
    solve: Solve<'a>,
}

/// Of solvers that fit a program alike, the first of these is believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// The suite has tests that are chosen to expose it.
    Common,
    /// Its mistake only says what the program does, such as printing 0 every time. That is true of
    /// every solver that behaves so.
    Symptom,
    /// There are thousands, so one is believed only if it fits closely.
    Rare,
    /// It has two common bugs.
    Pair,
}

impl<'a> WrongSolver<'a> {
    pub fn new(
        rank: Rank,
        mistake: &'static Mistake,
        solve: impl Fn(&Input) -> Option<Answer> + 'a,
    ) -> Self {
        Self { mistakes: vec![mistake], rank, solve: Rc::new(solve) }
    }

    /// The `engine` with each of the common `bugs`, and with each two that are different mistakes.
    pub fn of_common<Bug: Copy + 'a>(
        bugs: &[(Bug, &'static Mistake)],
        engine: impl Fn(&Input, &[Bug]) -> Option<Answer> + Copy + 'a,
    ) -> Vec<Self> {
        let mut solvers = Vec::new();
        for (at, &(bug, mistake)) in bugs.iter().enumerate() {
            solvers.push(Self::new(Rank::Common, mistake, move |it| engine(it, &[bug])));
            for &(earlier, first) in bugs[..at].iter().filter(|it| it.1.id != mistake.id) {
                let solve = Rc::new(move |it: &Input| engine(it, &[earlier, bug]));
                solvers.push(Self { mistakes: vec![first, mistake], rank: Rank::Pair, solve });
            }
        }
        solvers
    }

    /// The pair of this solver's bug and one that changes its answers afterwards.
    pub(crate) fn and(
        &self,
        mistake: &'static Mistake,
        change: impl Fn(Answer) -> Option<Answer> + 'a,
    ) -> Self {
        let first = Rc::clone(&self.solve);
        let solve = Rc::new(move |it: &Input| change(first(it)?));
        Self { mistakes: vec![self.mistakes[0], mistake], rank: Rank::Pair, solve }
    }

    pub fn answer(&self, input: &Input) -> Option<Answer> {
        (self.solve)(input)
    }

    pub fn makes(&self, id: &str) -> bool {
        self.mistakes.iter().any(|it| it.id == id)
    }
}

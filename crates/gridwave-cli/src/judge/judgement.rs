//! What a session found.

use std::sync::Arc;

use serde::Serialize;

use super::diagnose::Mistake;
use super::examiner::Trial;
use super::problem::Problem;
use super::run::Limits;
use super::verdict::Verdict;

pub struct Judgement<P> {
    pub language: Option<String>,
    pub limits: Limits,
    pub compile_errors: Option<String>,
    /// In order, up to the first that failed.
    pub tests: Vec<Test>,
    /// How many random inputs passed after the suite.
    pub stress_passes: usize,
    pub failure: Option<Failure<P>>,
    /// The one that the failure shows comes first.
    pub mistakes: Vec<&'static Mistake>,
}

pub struct Test {
    pub name: String,
    pub is_small: bool,
    pub trial: Arc<Trial>,
}

/// An input on which the program fails.
pub struct Failure<P> {
    pub text: Vec<u8>,
    /// `None` for a user's case that we can't vouch for.
    pub input: Option<P>,
    pub trial: Arc<Trial>,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Nothing more can be taken from it.
    Minimal,
    /// The time for shrinking ran out.
    PartlyShrunk,
    /// A test as it failed. It stays so if the program is only too slow or too big.
    Whole,
    /// A user's case that can't be shrunk.
    AsGiven,
    /// A user's case that passes once it is tidied.
    Untidy,
    /// The program passed it on another run.
    Unsteady,
}

impl<P> Judgement<P> {
    pub fn verdict(&self) -> Verdict {
        match self.compile_errors {
            Some(_) => Verdict::CompileError,
            None => self.tests.last().map_or(Verdict::Accepted, |test| test.trial.verdict),
        }
    }
}

impl<P: Problem> Failure<P> {
    pub fn is_shrunk(&self) -> bool {
        matches!(self.kind, Kind::Minimal | Kind::PartlyShrunk)
    }

    pub fn new(input: P, trial: Arc<Trial>, kind: Kind) -> Self {
        Self { text: input.to_string().into_bytes(), input: Some(input), trial, kind }
    }
}

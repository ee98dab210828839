//! What the registry holds of a problem: all that the judge needs, a solver, and a generator.

use std::fmt::{self, Display};
use std::io::Read;
use std::ops::ControlFlow;

use gridwave::text::{Parsed, ReadOptions};
use gridwave::{ParseError, Pos};
use gridwave_base::text::Syntax;
use gridwave_judge::{Answer, Problem};
use gridwave_render::Story;

pub trait Entry: Problem {
    /// Reads an input of any size, into the model that suits the solver. An input of one of
    /// `others` gets a hint that says so.
    fn read(
        &self,
        reader: &mut dyn Read,
        others: &[&'static Syntax],
        options: &ReadOptions,
    ) -> Result<Parsed<Box<dyn Puzzle>>, ParseError>;

    /// The kinds of input that it can generate, the default first.
    fn shapes(&self) -> Vec<&'static str>;

    /// The generator's options besides those of every [`Recipe`].
    fn knobs(&self) -> &[Knob] {
        &[]
    }

    /// The same recipe gives the same text in every release and on every platform.
    fn generate(&self, recipe: &Recipe) -> Generated;
}

/// An input, or why the recipe gives none.
pub type Generated = Result<Box<dyn Display>, Box<dyn std::error::Error + Send + Sync>>;

/// An input that has been read.
pub trait Puzzle: Send + Sync {
    fn solve(&self, watch: Watch<'_>) -> Result<Box<dyn Solution + '_>, Refusal>;
}

/// A long search tells this the share that is done, from 0 to 1. To break is to give up on the
/// solution, which is then worth nothing.
pub type Watch<'a> = &'a mut dyn FnMut(f64) -> ControlFlow<()>;

/// An answer, with what it takes to show why. That is worked out only when it is asked for.
pub trait Solution {
    fn answer(&self) -> Answer;

    /// The problem's own JSON keys, if it has any.
    fn details(&self) -> Option<Box<dyn erased_serde::Serialize>> {
        None
    }

    /// `name` is what the user calls the input.
    fn story(&self, name: &str) -> Story;
}

impl dyn Solution + '_ {
    /// `answer`, as the text that it prints, and the problem's own keys.
    pub fn json(&self) -> impl serde::Serialize + use<> {
        #[derive(serde::Serialize)]
        struct Json {
            answer: String,
            #[serde(flatten)]
            details: Option<Box<dyn erased_serde::Serialize>>,
        }
        Json { details: self.details(), answer: self.answer().to_string() }
    }
}

/// What to generate.
pub struct Recipe<'a> {
    /// One of [`Entry::shapes`].
    pub shape: &'a str,
    pub rows: usize,
    pub cols: usize,
    pub seed: u64,
    /// What was given for each of [`Entry::knobs`].
    pub knobs: &'a [Option<usize>],
}

/// A number that steers one problem's generator.
#[derive(Clone, Copy)]
pub struct Knob {
    pub name: &'static str,
    pub help: &'static str,
}

/// Why a request was refused, and what to do instead.
#[derive(Debug)]
pub struct Refusal {
    pub message: String,
    pub help: String,
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n  = help: {}", self.message, self.help)
    }
}

impl std::error::Error for Refusal {}

/// Positions as JSON has them: `[row, col]`.
pub fn pairs(positions: &[Pos]) -> Vec<[usize; 2]> {
    positions.iter().map(|&pos| pos.into()).collect()
}

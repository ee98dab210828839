//! What a session found.

use std::borrow::Cow;
use std::rc::Rc;
use std::time::Duration;

use gridwave_base::text::{Origin, decode};
use gridwave_render::Message;
use gridwave_trace::Run;
use serde::Serialize;

use crate::finding::{Caveat, Finding};
use crate::input::Input;
use crate::mistake::Mistake;
use crate::runner::{Ending, Limits, Source, Untraced};
use crate::trial::Trial;
use crate::verdict::Verdict;

pub struct Judgement {
    /// The language and its interpreter, if the caller knows them.
    pub language: Option<String>,
    pub limits: Limits,
    /// What the compiler said, if it refused the source. Then nothing was run.
    pub compile_errors: Option<String>,
    /// In order, up to the first that failed.
    pub tests: Vec<Test>,
    /// How many random inputs passed after the suite.
    pub stress_passes: usize,
    pub failure: Option<Failure>,
    /// The one that the failure shows comes first.
    pub mistakes: Vec<&'static Mistake>,
    /// What the tiny inputs showed, that no mistake's name tells.
    pub clues: Vec<Message>,
    /// Whether it only ran out of time or memory on a large input, and gave no wrong answer.
    pub is_right_so_far: bool,
    /// If it ran out of time: the CPU time in which it answered that test rightly, when let run on.
    pub time_needed: Option<Duration>,
    /// The lines that look faulty. An accepted program may have some too.
    pub findings: Vec<Finding>,
    /// What this machine lacks, where that bears on the judgement.
    pub caveats: Vec<Caveat>,
    /// The program's own runs, if it failed or was given the learner's input.
    pub watched: Option<Result<Watched, Untraced>>,
}

pub struct Watched {
    pub source: Source,
    /// The first is on the input that the report shows, if that is small. Facts point at the others.
    pub runs: Vec<WatchedRun>,
}

pub struct WatchedRun {
    pub input: Input,
    /// Of the plain run.
    pub trial: Rc<Trial>,
    pub run: Run,
}

pub struct Test {
    pub name: String,
    pub is_small: bool,
    pub trial: Rc<Trial>,
}

/// An input on which the program fails.
pub struct Failure {
    /// As the program got it.
    pub bytes: Vec<u8>,
    /// `None` for a user's case that we can't vouch for.
    pub input: Option<Input>,
    pub trial: Rc<Trial>,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

impl Judgement {
    /// One in which nothing has been run.
    pub(crate) fn new(limits: Limits) -> Self {
        Self {
            language: None,
            limits,
            compile_errors: None,
            tests: Vec::new(),
            stress_passes: 0,
            failure: None,
            mistakes: Vec::new(),
            clues: Vec::new(),
            is_right_so_far: false,
            time_needed: None,
            findings: Vec::new(),
            caveats: Vec::new(),
            watched: None,
        }
    }

    /// That of a source which the compiler refused.
    pub fn not_compiled(limits: Limits, errors: String) -> Self {
        Self { compile_errors: Some(errors), ..Self::new(limits) }
    }

    pub fn verdict(&self) -> Verdict {
        match self.compile_errors {
            Some(_) => Verdict::CompileError,
            None => self.tests.last().map_or(Verdict::Accepted, |test| test.trial.verdict),
        }
    }
}

impl Test {
    pub fn was_run(&self) -> bool {
        self.trial.outcome.ending != Ending::Unchecked
    }
}

impl Failure {
    /// The input, to be shown.
    pub fn text(&self) -> Cow<'_, str> {
        decode(&self.bytes, Origin::Korea).text
    }

    pub fn is_shrunk(&self) -> bool {
        matches!(self.kind, Kind::Minimal | Kind::PartlyShrunk)
    }

    pub(crate) fn new(input: Input, trial: Rc<Trial>, kind: Kind) -> Self {
        Self { bytes: input.to_string().into_bytes(), input: Some(input), trial, kind }
    }
}

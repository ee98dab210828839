//! What a run's outcome amounts to.

use serde::Serialize;

use crate::runner::{Ending, Outcome};

/// What runtimes say when they are refused memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "std::bad_alloc", "heap out of memory", "memory allocation of"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn of(outcome: &Outcome, expected: &str) -> Self {
        match outcome.ending {
            Ending::Exit(0) if same_tokens(&outcome.stdout, expected) => Self::Accepted,
            Ending::Unchecked => Self::Accepted,
            Ending::Exit(0) => Self::WrongAnswer,
            Ending::OutOfTime | Ending::Asleep => Self::TimeLimit,
            Ending::OutOfMemory => Self::MemoryLimit,
            Ending::Flooded | Ending::FilledFolder => Self::OutputLimit,
            Ending::HugeArrays(_) => Self::RuntimeError,
            _ if OUT_OF_MEMORY.iter().any(|it| outcome.stderr.contains(it)) => Self::MemoryLimit,
            Ending::Exit(_) | Ending::Signal(_) | Ending::Crash(..) => Self::RuntimeError,
        }
    }

    /// Whether a right but wasteful program could get this on a large input.
    pub fn is_about_cost(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    /// Whether two runs fail in one way. A program that never ends passes one limit or another.
    pub(crate) fn is_like(self, other: Self) -> bool {
        let never_ends = |it: Self| it.is_about_cost() || it == Self::OutputLimit;
        self == other || never_ends(self) && never_ends(other)
    }

    /// The usual abbreviation.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        }
    }
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        verdict.code()
    }
}

pub fn same_tokens(one: &str, other: &str) -> bool {
    one.split_ascii_whitespace().eq(other.split_ascii_whitespace())
}

//! What a report is about.

use gridwave_base::text::printable;
use gridwave_render::message;

use super::words::{WORDS, meaning, seconds};
use crate::judgement::Judgement;
use crate::problem::Problem;
use crate::runner::MIB;
use crate::user_case::UserCase;
use crate::verdict::Verdict;

/// A judgement with its circumstances. Every form of it is told in the current locale.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub problem: &'a dyn Problem,
    pub judgement: &'a Judgement,
    /// The path as the user gave it; `None` for a command.
    pub source: Option<&'a str>,
    /// The learner's input, if that alone was run.
    pub own_input: Option<&'a UserCase>,
    /// The playground has none of the command's options, so no advice may name one.
    pub in_playground: bool,
    /// Whether the verdict may be this machine's alone. It is then not told.
    pub is_undecided: bool,
}

impl<'a> Report<'a> {
    /// That of a command which was put to the suite.
    pub fn new(problem: &'a dyn Problem, judgement: &'a Judgement) -> Self {
        let (source, own_input, in_playground, is_undecided) = Default::default();
        Self { problem, judgement, source, own_input, in_playground, is_undecided }
    }

    /// What follows the problem's name: ", C++17: 1 s and 256 MB a test".
    pub(crate) fn conditions(&self, language: Option<&str>) -> String {
        let limits = self.judgement.limits;
        let (time, megabytes) = (seconds(limits.time), limits.memory / MIB);
        let language = language.map_or(String::new(), |name| format!(", {}", printable(name)));
        format!("{language}: {}", message!(WORDS, "limits", time = time, megabytes = megabytes))
    }

    /// "WA: wrong answer".
    pub fn verdict(&self) -> String {
        if self.is_undecided {
            return WORDS.say("undecided");
        }
        let verdict = self.judgement.verdict();
        format!("{}: {}", verdict.code(), meaning(verdict))
    }

    /// What follows the verdict: " on test 3, one-row".
    pub fn occasion(&self) -> String {
        if self.is_undecided {
            return format!(" {}", WORDS.say("in-this-browser"));
        }
        let tests = &self.judgement.tests;
        let Some(name) = tests.last().map(|test| printable(&test.name)) else {
            return String::new();
        };
        let occasion = match self.judgement.verdict() {
            _ if self.own_input.is_some() => message!(WORDS, "on-own-input", name = name),
            Verdict::Accepted => message!(WORDS, "on-all-tests", count = tests.len()),
            _ => message!(WORDS, "on-test", number = tests.len(), name = name),
        };
        format!(" {occasion}")
    }
}

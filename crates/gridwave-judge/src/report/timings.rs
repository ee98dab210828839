//! The table of tests.

use gridwave_base::text::printable;
use gridwave_render::message;

use super::words::WORDS;
use crate::judgement::{Judgement, Test};
use crate::runner::MIB;
use crate::verdict::Verdict;

/// One test, or the most that any of several took.
pub struct Timing {
    pub name: String,
    pub verdict: Verdict,
    pub milliseconds: u128,
    pub megabytes: f64,
}

impl Timing {
    /// `tests` is not empty.
    fn of(name: String, tests: &[&Test]) -> Self {
        let outcomes = || tests.iter().map(|test| &test.trial.outcome);
        Self {
            name,
            verdict: tests[0].trial.verdict,
            milliseconds: outcomes().map(|it| it.time.as_millis()).max().unwrap_or(0),
            megabytes: outcomes().map(|it| it.memory).max().unwrap_or(0) as f64 / MIB as f64,
        }
    }
}

/// Unless it `lists_every_test`, the small tests that passed share a row.
pub fn timings(Judgement { tests, .. }: &Judgement, lists_every_test: bool) -> Vec<Timing> {
    let tests = Vec::from_iter(tests.iter().filter(|test| test.was_run()));
    let is_minor = |test: &&&Test| test.is_small && test.trial.passed() && !lists_every_test;
    let minor = tests.iter().take_while(is_minor).count();
    let (minor, rest) = tests.split_at(if minor > 1 { minor } else { 0 });
    let name = message!(WORDS, "small-tests", count = minor.len());
    let shared = (!minor.is_empty()).then(|| Timing::of(name.into(), minor));
    let single = rest.chunks(1).map(|test| Timing::of(printable(&test[0].name), test));
    shared.into_iter().chain(single).collect()
}

pub fn stress(judgement: &Judgement) -> Option<String> {
    let count = judgement.stress_passes;
    (count > 0).then(|| message!(WORDS, "stress-passed", count = count).into())
}

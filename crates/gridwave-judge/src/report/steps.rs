//! The program's own runs, as a report shows them.

use gridwave_render::stepper::Recording;

use super::advice::Pointer;
use super::exhibit::Exhibit;
use super::subject::Report;
use super::words::WORDS;
use crate::finding::{Fact, FindingKind};
use crate::judgement::{Watched, WatchedRun};
use crate::runner::Untraced;
use crate::verdict::Verdict;

#[derive(Clone, Copy)]
pub struct Steps<'a> {
    report: Report<'a>,
    pub watched: &'a Watched,
}

impl<'a> Steps<'a> {
    pub fn of(report: Report<'a>) -> Option<Self> {
        let watched = report.judgement.watched.as_ref()?.as_ref().ok()?;
        (!watched.runs.is_empty()).then_some(Self { report, watched })
    }

    pub fn facts(self) -> impl Iterator<Item = &'a Fact> {
        self.report.judgement.findings.iter().filter_map(|it| it.fact.as_ref())
    }

    /// The indexes of the runs that are worth showing: the first, and those that facts are about.
    pub fn shown(self) -> Vec<usize> {
        let mut runs = Vec::from_iter([0].into_iter().chain(self.facts().map(|it| it.run)));
        runs.sort_unstable();
        runs.dedup();
        runs
    }

    /// Where a fact's run is among those that are shown.
    pub fn tab_of(self, fact: &Fact) -> usize {
        self.shown().partition_point(|&run| run < fact.run)
    }

    /// The run's input with both answers, unless that is the report's own exhibit.
    pub fn other_exhibit(self, run: usize) -> Option<Exhibit<'a>> {
        let WatchedRun { input, trial, .. } = &self.watched.runs[run];
        let is_exhibited = Exhibit::of(self.report).is_some_and(|it| it.input == Some(input));
        (!is_exhibited).then(|| Exhibit::other(self.report, input, trial))
    }

    pub fn recording(self, at: usize) -> Recording<'a> {
        let WatchedRun { input, trial, run } = &self.watched.runs[at];
        let token = |&cell: &u8| input.spec().syntax.tokens[usize::from(cell)].text;
        let facts = self.facts().filter(|it| it.run == at);
        let has_crashed = trial.verdict == Verdict::RuntimeError && !run.trace.is_cut;
        let last =
            run.trace.steps.last().filter(|_| has_crashed && self.other_exhibit(at).is_none());
        let crash = self.report.judgement.findings.iter().find(|it| {
            it.fact.is_none()
                && it.kind != FindingKind::Warning
                && last.is_some_and(|last| last.line == it.line)
        });
        let crash = crash.map(|it| (run.trace.steps.len() - 1, Pointer::of(it).messages.join(" ")));
        Recording {
            run,
            tokens: input.cells().iter().filter(|_| run.grid.is_single()).map(token).collect(),
            plain: token(&input.spec().plain),
            has_crashed,
            facts: facts.map(|it| (it.step, it.sentence.to_string())).chain(crash).collect(),
        }
    }
}

/// Why there are no steps, where a learner would look for them.
pub fn why_untraced(report: Report<'_>) -> Option<String> {
    let why = report.judgement.watched.as_ref()?.as_ref().err()?;
    let is_missed = report.source.is_some() && report.judgement.verdict() != Verdict::Accepted;
    is_missed.then(|| reason(*why))
}

pub fn reason(why: Untraced) -> String {
    WORDS.say(match why {
        Untraced::Language => "untraced-language",
        Untraced::SeveralFiles => "untraced-several-files",
        Untraced::Source => "untraced-source",
        Untraced::Differs => "untraced-differs",
        Untraced::TooLarge => "untraced-too-large",
    })
}

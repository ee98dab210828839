//! A report for scripts. Only the hints, the clues, and our own messages for a hang and a fact,
//! follow the locale.

use std::borrow::Cow;

use gridwave_render::Locale;
use serde::Serialize;

use super::advice::clues;
use super::exhibit::Exhibit;
use super::gloss::gloss;
use super::steps::Steps;
use super::subject::Report;
use super::words::ending;
use crate::finding::{Caveat, Finding};
use crate::judgement::Kind;
use crate::mistake::Mistake;
use crate::runner::Untraced;
use crate::trial::Trial;
use crate::verdict::Verdict;

/// The default is that of a program which could not be judged.
#[derive(Default, Serialize)]
pub struct Json<'a> {
    source: Option<&'a str>,
    verdict: Option<Verdict>,
    language: Option<&'a str>,
    time_limit_ms: Option<u128>,
    memory_limit_kib: Option<u64>,
    compile_errors: Option<&'a str>,
    tests: Vec<Test<'a>>,
    stress_passes: usize,
    counterexample: Option<Run<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    own_input: Option<Run<'a>>,
    diagnosis: Option<Diagnosis>,
    other_diagnoses: Vec<Diagnosis>,
    clues: Vec<String>,
    findings: Vec<Found>,
    untraced: Option<Untraced>,
    right_so_far: bool,
    time_needed_ms: Option<u128>,
    caveats: &'a [Caveat],
}

#[derive(Serialize)]
struct Test<'a> {
    name: &'a str,
    verdict: Verdict,
    ending: Option<String>,
    time_ms: u128,
    memory_kib: u64,
}

#[derive(Clone, Serialize)]
struct Run<'a> {
    input: Cow<'a, str>,
    expected: &'a str,
    got: &'a str,
    verdict: Verdict,
    ending: Option<String>,
    stderr: &'a str,
    kind: Kind,
    minimal: bool,
}

#[derive(Serialize)]
struct Found {
    #[serde(flatten)]
    finding: Finding,
    #[serde(flatten)]
    moment: Option<Moment>,
}

/// When a fact is seen. Steps count from 1, as on the page.
#[derive(Serialize)]
struct Moment {
    step: usize,
    input: String,
}

#[derive(Serialize)]
struct Diagnosis {
    id: &'static str,
    hint: String,
}

impl<'a> Json<'a> {
    pub fn of(report: Report<'a>) -> Self {
        let judgement = report.judgement;
        let ending = |trial: &Trial| {
            ending(&trial.outcome, judgement.limits).map(|it| it.text(Locale::English))
        };
        let tests = judgement.tests.iter().map(|test| Test {
            name: &test.name,
            verdict: test.trial.verdict,
            ending: ending(&test.trial),
            time_ms: test.trial.outcome.time.as_millis(),
            memory_kib: test.trial.outcome.memory / 1024,
        });
        let run = Exhibit::of(report).filter(|it| it.kind != Kind::Whole).map(|exhibit| {
            let (trial, got) = (exhibit.trial, exhibit.trial.outcome.stdout.trim());
            Run {
                input: exhibit.text,
                expected: &trial.expected,
                got: &got[..got.floor_char_boundary(4096)],
                verdict: trial.verdict,
                ending: ending(trial),
                stderr: &trial.outcome.stderr,
                kind: exhibit.kind,
                minimal: exhibit.kind == Kind::Minimal,
            }
        });
        let named = |it: &&Mistake| Diagnosis { id: it.id, hint: it.hint().to_string() };
        let mut diagnoses = judgement.mistakes.iter().map(named);
        Self {
            source: report.source,
            verdict: Some(judgement.verdict()),
            language: judgement.language.as_deref(),
            time_limit_ms: Some(judgement.limits.time.as_millis()),
            memory_limit_kib: Some(judgement.limits.memory / 1024),
            compile_errors: judgement.compile_errors.as_deref(),
            tests: tests.collect(),
            stress_passes: judgement.stress_passes,
            own_input: report.own_input.and_then(|_| run.clone()),
            counterexample: run.filter(|_| judgement.failure.is_some()),
            diagnosis: diagnoses.next(),
            other_diagnoses: diagnoses.collect(),
            clues: clues(report),
            findings: judgement.findings.iter().map(|it| found(it, report)).collect(),
            untraced: judgement.watched.as_ref().and_then(|it| it.as_ref().err().copied()),
            right_so_far: judgement.is_right_so_far,
            time_needed_ms: judgement.time_needed.map(|time| time.as_millis()),
            caveats: &judgement.caveats,
        }
    }

    pub(crate) fn not_judged(source: &'a str) -> Self {
        Self { source: Some(source), ..Self::default() }
    }
}

/// Where the tool had no words, ours stand in.
fn found(finding: &Finding, report: Report<'_>) -> Found {
    let ours = gloss(finding).filter(|_| finding.message.is_empty());
    let message = ours.unwrap_or_else(|| finding.message.clone());
    let moment = Steps::of(report).zip(finding.fact.as_ref()).map(|(steps, fact)| Moment {
        step: fact.step + 1,
        input: steps.watched.runs[fact.run].input.to_string(),
    });
    Found { finding: Finding { message, ..finding.clone() }, moment }
}

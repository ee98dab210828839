//! What the learner is told to look at: the findings and the hints.

use std::rc::Rc;

use gridwave_base::text::printable;
use gridwave_render::message;

use super::gloss::gloss;
use super::quote;
use super::subject::Report;
use super::words::{WORDS, seconds};
use crate::finding::{Finding, FindingKind, Seen};
use crate::judgement::Test;
use crate::mistake::Mistake;
use crate::suite::TRANSPOSED;
use crate::verdict::Verdict;

/// A finding, in words that are safe to show.
pub struct Pointer {
    /// `file:line`, as editors follow it.
    pub place: String,
    pub line: u32,
    /// Who found it, and when.
    pub origin: String,
    pub code: String,
    /// The tool's words, and then ours.
    pub messages: Vec<String>,
}

impl Pointer {
    pub fn of(finding: &Finding) -> Self {
        let what = WORDS.say(match finding.kind {
            FindingKind::Warning => "kind-warning",
            FindingKind::Sanitizer => "kind-sanitizer",
            FindingKind::Crash => "kind-crash",
            FindingKind::Hang => "kind-hang",
            FindingKind::Run => "kind-run",
        });
        let origin = match &finding.seen {
            Seen::OnTest(name) => {
                message!(WORDS, "seen-on-test", what = what, name = printable(name)).into()
            }
            _ => what,
        };
        Self {
            place: format!("{}:{}", printable(&finding.file), finding.line),
            line: finding.line,
            origin,
            code: quote::line(finding.code.trim()),
            messages: finding.message.lines().map(quote::line).chain(gloss(finding)).collect(),
        }
    }
}

/// What an editor shows at a finding's line.
pub fn notes(finding: &Finding) -> String {
    let Pointer { origin, messages, .. } = Pointer::of(finding);
    [vec![origin], messages].concat().join("\n")
}

/// The findings under a title, if there are any.
pub fn pointers(report: Report<'_>) -> Option<(String, Vec<Pointer>)> {
    let (findings, verdict) = (&report.judgement.findings, report.judgement.verdict());
    let title = if verdict == Verdict::Accepted { "findings-though-accepted" } else { "findings" };
    (!findings.is_empty()).then(|| (WORDS.say(title), findings.iter().map(Pointer::of).collect()))
}

pub struct Advice {
    pub title: String,
    pub text: String,
}

/// What is known of a failure's cause. A judgement without a failure gets none.
pub fn advice(report: Report<'_>) -> Vec<Advice> {
    let judgement = report.judgement;
    let mut all = Vec::new();
    if judgement.is_right_so_far {
        let passed = judgement.tests.iter().filter(|test| test.trial.passed()).count();
        let mut text = message!(WORDS, "tests-passed", count = passed).to_string();
        if let Some(time) = judgement.time_needed {
            text += &format!(" {}", message!(WORDS, "time-needed", needed = seconds(time)));
        }
        text += &format!(" {}", WORDS.say("may-be-milder"));
        all.push(Advice { title: WORDS.say("right-so-far"), text });
    }
    let named = |(at, mistake): (usize, &&Mistake)| Advice {
        title: message!(WORDS, if at == 0 { "diagnosis" } else { "also" }, id = mistake.id).into(),
        text: hint(report, mistake),
    };
    all.extend(judgement.mistakes.iter().enumerate().map(named));
    if judgement.failure.is_some() && judgement.mistakes.is_empty() {
        let say = |ids: &[&str]| Vec::from_iter(ids.iter().map(|id| WORDS.say(id)));
        let reasons = match report.own_input {
            Some(_) => say(&["only-one-input", "judge-without-input"]),
            None if judgement.findings.is_empty() => {
                [say(&["nothing-fits"]), clues(report)].concat()
            }
            None => [say(&["nothing-fits", "start-from-findings"]), clues(report)].concat(),
        };
        all.push(Advice { title: WORDS.say("no-diagnosis"), text: reasons.join(" ") });
    } else if !judgement.clues.is_empty() {
        all.push(Advice { title: WORDS.say("other-inputs"), text: clues(report).join(" ") });
    }
    all
}

/// A hint that names an option of the command has other words for the playground.
fn hint(report: Report<'_>, mistake: &Mistake) -> String {
    let other = report.in_playground.then(|| mistake.hint().attribute("in-playground"));
    other.filter(|it| !it.is_empty()).unwrap_or_else(|| mistake.hint().to_string())
}

/// With no mistake to name: what the failed test tries, and where the program is right.
pub fn clues(Report { problem, judgement, .. }: Report<'_>) -> Vec<String> {
    let purposes = problem.spec().purposes;
    let failed = judgement.tests.last().filter(|it| !it.trial.passed() && it.is_small);
    let tries = failed.filter(|_| judgement.mistakes.is_empty()).and_then(
        |Test { name, trial, .. }| {
            let is_shown =
                judgement.failure.as_ref().is_some_and(|it| Rc::ptr_eq(&it.trial, trial));
            let (id, test) = (
                if is_shown { "test-tries" } else { "test-tried" },
                name.trim_end_matches(TRANSPOSED),
            );
            purposes
                .has(test)
                .then(|| message!(WORDS, id, name = name, purpose = purposes.say(test)))
        },
    );
    tries.iter().chain(&judgement.clues).map(ToString::to_string).collect()
}

//! A judgement as the cells of a spreadsheet.

use gridwave_base::text::printable;

use crate::report::Report;
use crate::report::advice::Pointer;
use crate::report::exhibit::Exhibit;
use crate::report::quote::{Quote, line, whole_line};

pub const TITLES: [&str; 12] = [
    "verdict",
    "mistake",
    "language",
    "tests_passed",
    "failed_test",
    "time_ms",
    "counterexample",
    "expected",
    "got",
    "findings",
    "hint",
    "error",
];
/// The most characters that Excel keeps in one cell.
const CELL_LENGTH: usize = 32_767;
/// By these a compiler or a linker tells the cause from its other messages.
const ERROR_WORDS: [&str; 2] = ["error", "undefined"];

pub fn cells(report: Report<'_>) -> [String; TITLES.len()] {
    let (judgement, exhibit) = (report.judgement, Exhibit::of(report));
    let (passed, failed): (Vec<_>, Vec<_>) =
        judgement.tests.iter().partition(|it| it.trial.passed());
    let slowest = judgement.tests.iter().map(|it| it.trial.outcome.time.as_millis()).max();
    let shown = |part: fn(&Exhibit<'_>) -> Quote| {
        exhibit.as_ref().map_or(String::new(), |it| part(it).lines.join("\n"))
    };
    let input = exhibit.as_ref().map(|it| &it.text).filter(|it| it.len() <= CELL_LENGTH);
    let findings = judgement.findings.iter().map(Pointer::of);
    let findings = findings.map(|it| format!("{}: {}", it.place, it.messages.join(" · ")));
    let errors = judgement.compile_errors.iter().flat_map(|it| it.lines());
    let is_cause = |text: &&str| ERROR_WORDS.iter().any(|it| text.to_lowercase().contains(it));
    let first_error = errors.clone().find(is_cause);
    [
        judgement.verdict().code().to_owned(),
        Vec::from_iter(judgement.mistakes.iter().map(|it| it.id)).join(" "),
        printable(judgement.language.as_deref().unwrap_or_default()),
        passed.len().to_string(),
        failed.first().map_or(String::new(), |test| printable(&test.name)),
        slowest.map_or(String::new(), |time| time.to_string()),
        Vec::from_iter(input.iter().flat_map(|it| it.lines()).map(whole_line)).join("\n"),
        shown(|it| it.expected()),
        shown(|it| it.got()),
        Vec::from_iter(findings).join("\n"),
        judgement.mistakes.first().map_or(String::new(), |it| it.hint().to_string()),
        line(first_error.or(errors.clone().next()).unwrap_or_default()),
    ]
}

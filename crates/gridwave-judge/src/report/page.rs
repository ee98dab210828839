//! A report as one HTML file: the verdict, both answers, the hint, the findings, the steps and the
//! replay.

use std::io;

use gridwave_base::text::printable;
use gridwave_render::stepper::{assets, link};
use gridwave_render::{document, message};
use maud::{Markup, html};

use super::advice::{advice, pointers};
use super::exhibit::Exhibit;
use super::panels::{Drawing, answers, both_runs, class_in, class_of, replay, still};
use super::quote::whole_line;
use super::steps::{Steps, why_untraced};
use super::subject::Report;
use super::timings::{stress, timings};
use super::words::{WORDS, caveat};
use crate::verdict::Verdict;

pub(crate) const STYLE: &str = include_str!("page.css");

pub fn page(report: Report<'_>) -> io::Result<String> {
    page_with(report, still)
}

/// With the replay, but no picture of any other input. A picture's fonts would double the
/// playground's download.
pub fn page_without_stills(report: Report<'_>) -> io::Result<String> {
    page_with(report, |_, _| Ok(Markup::default()))
}

fn page_with(report: Report<'_>, draw_other: Drawing) -> io::Result<String> {
    let source = report.source.map(printable);
    let has_replay = Exhibit::of(report).is_some_and(|it| it.input.is_some());
    let body = html! {
        main {
            article.report {
                h1 { (verdict(report)) }
                p.faint { @if let Some(source) = &source { (source) " · " } (conditions(report)) }
                (explanation(report, !has_replay))
                @for it in &report.judgement.caveats { p.faint { (caveat(it)) } }
            }
            (both_runs(report, replay, draw_other)?)
        }
        @if Steps::of(report).is_some() { (assets()) }
    };
    let subject = source.as_deref().unwrap_or(report.problem.spec().name());
    Ok(document(&format!("{} ({subject})", report.verdict()), STYLE, body))
}

pub(crate) fn verdict(report: Report<'_>) -> Markup {
    let class =
        if report.is_undecided { "undecided" } else { class_of(report.judgement.verdict()) };
    html! {
        span.(class) { (report.verdict()) }
        small { (report.occasion()) }
    }
}

pub(crate) fn conditions(report: Report<'_>) -> String {
    let language = report.judgement.language.as_deref();
    format!("{}{}", report.problem.spec().name(), report.conditions(language))
}

/// All that comes under the verdict, but for the steps and the replay. Unless it `lists_tests`, their table
/// is folded away.
pub(crate) fn explanation(report: Report<'_>, lists_tests: bool) -> Markup {
    html! {
        @if let Some(errors) = &report.judgement.compile_errors {
            section {
                h2 { (WORDS.say("compiler-said")) }
                pre { @for line in errors.trim_end().lines() { (whole_line(line)) "\n" } }
            }
        }
        @if let Some(exhibit) = Exhibit::of(report) { (answers(&exhibit)) }
        @for it in advice(report) { section.advice { h2 { (it.title) } p { (it.text) } } }
        @if let Some((title, pointers)) = pointers(report) {
            section {
                h2 { (title) }
                @for (it, finding) in pointers.into_iter().zip(&report.judgement.findings) {
                    div.finding {
                        p { code { (it.place) } ": " (it.origin) }
                        @if !it.code.is_empty() { pre { span.number { (it.line) } (it.code) } }
                        @for message in it.messages { p { (message) } }
                        @if let Some((steps, fact)) = Steps::of(report).zip(finding.fact.as_ref()) {
                            @let label = if steps.other_exhibit(fact.run).is_some() { "see-step-on-other" } else { "see-step" };
                            p { (link(steps.tab_of(fact), fact.step, &WORDS.say(label))) }
                        }
                    }
                }
            }
        }
        @if let Some(why) = why_untraced(report) { p.faint { (why) } }
        @if !report.judgement.tests.is_empty() { (tests(report, lists_tests)) }
    }
}

fn tests(report: Report<'_>, is_open: bool) -> Markup {
    let judgement = report.judgement;
    let is_told = |verdict| verdict == Verdict::Accepted || !report.is_undecided;
    html! {
        details open[is_open] {
            summary { (WORDS.say("tests")) }
            table {
                tr {
                    th { (WORDS.say("column-verdict")) }
                    th.amount { (WORDS.say("column-time")) }
                    th.amount { (WORDS.say("column-memory")) }
                    th { (WORDS.say("column-test")) }
                }
                @for it in timings(judgement, false) {
                    tr {
                        td.verdict.(class_in(report, it.verdict)) {
                            @if is_told(it.verdict) { (it.verdict.code()) } @else { "?" }
                        }
                        td.amount { (it.milliseconds) " ms" }
                        // A browser can't measure JavaScript's memory.
                        td.amount { @if it.megabytes > 0.0 { (format!("{:.1} MB", it.megabytes)) } }
                        td { (it.name) }
                    }
                }
            }
            @if let count @ 1.. = judgement.tests.iter().filter(|it| !it.was_run()).count() {
                p { (message!(WORDS, "tests-not-run", count = count)) }
            }
            @if let Some(passes) = stress(judgement) { p { (passes) } }
        }
    }
}

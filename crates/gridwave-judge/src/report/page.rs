//! A report as one HTML file: the verdict, both answers, the hint, the findings, and the replay.

use std::io;

use gridwave_base::text::printable;
use gridwave_render::{Story, document, player};
use maud::{Markup, html};

use super::advice::{advice, pointers};
use super::exhibit::Exhibit;
use super::quote::{Quote, whole_line};
use super::subject::Report;
use super::timings::{stress, timings};
use super::words::{WORDS, caveat};
use crate::verdict::Verdict;

pub(crate) const STYLE: &str = include_str!("page.css");

pub fn page(report: Report<'_>) -> io::Result<String> {
    let source = report.source.map(printable);
    let replay = Exhibit::of(report).and_then(|it| it.story()).map(|(title, story)| {
        // A game's "your placement" would be taken for the program's.
        let story = Story { game: None, ..story };
        player(&story, html! { h2 { (title) } p #answer { (story.answer) } })
    });
    let body = html! {
        main {
            article.report {
                h1 { (verdict(report)) }
                p.faint { @if let Some(source) = &source { (source) " · " } (conditions(report)) }
                (explanation(report, replay.is_none()))
                @for it in &report.judgement.caveats { p.faint { (caveat(it)) } }
            }
            @if let Some(replay) = replay.transpose()? { (replay) }
        }
    };
    let subject = source.as_deref().unwrap_or(report.problem.spec().name());
    Ok(document(&format!("{} ({subject})", report.verdict()), STYLE, body))
}

pub(crate) fn class_of(verdict: Verdict) -> &'static str {
    if verdict == Verdict::Accepted { "right" } else { "wrong" }
}

pub(crate) fn verdict(report: Report<'_>) -> Markup {
    html! {
        span.(class_of(report.judgement.verdict())) { (report.verdict()) }
        small { (report.occasion()) }
    }
}

pub(crate) fn conditions(report: Report<'_>) -> String {
    let language = report.judgement.language.as_deref();
    format!("{}{}", report.problem.spec().name(), report.conditions(language))
}

/// All that comes under the verdict, but for the replay. Unless it `lists_tests`, their table
/// is folded away.
pub(crate) fn explanation(report: Report<'_>, lists_tests: bool) -> Markup {
    html! {
        @if let Some(errors) = &report.judgement.compile_errors {
            section {
                h2 { (WORDS.say("compiler-said")) }
                pre { @for line in errors.trim_end().lines() { (whole_line(line)) "\n" } }
            }
        }
        @if let Some(exhibit) = Exhibit::of(report) {
            div.exhibit {
                (quoted("input", &exhibit.quoted_input()))
                (quoted("expected right", &exhibit.expected()))
                (quoted(&format!("got {}", class_of(exhibit.trial.verdict)), &exhibit.got()))
                @if let Some(errors) = exhibit.standard_error() { (quoted("errors", &errors)) }
            }
        }
        @for it in advice(report) { section.advice { h2 { (it.title) } p { (it.text) } } }
        @if let Some((title, pointers)) = pointers(report) {
            section {
                h2 { (title) }
                @for it in pointers {
                    div.finding {
                        p { code { (it.place) } ": " (it.origin) }
                        @if !it.code.is_empty() { pre { span.number { (it.line) } (it.code) } }
                        @for message in it.messages { p { (message) } }
                    }
                }
            }
        }
        @if !report.judgement.tests.is_empty() { (tests(report, lists_tests)) }
    }
}

fn quoted(class: &str, Quote { title, lines, remarks }: &Quote) -> Markup {
    html! {
        section.(class) {
            h2 { (title) }
            div.quote {
                @if !lines.is_empty() { pre { (lines.join("\n")) } }
                @for remark in remarks { p.faint { (remark) } }
            }
        }
    }
}

fn tests(Report { judgement, .. }: Report<'_>, is_open: bool) -> Markup {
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
                        td.verdict.(class_of(it.verdict)) { (it.verdict.code()) }
                        td.amount { (it.milliseconds) " ms" }
                        // A browser can't measure JavaScript's memory.
                        td.amount { @if it.megabytes > 0.0 { (format!("{:.1} MB", it.megabytes)) } }
                        td { (it.name) }
                    }
                }
            }
            @if let Some(passes) = stress(judgement) { p { (passes) } }
        }
    }
}

//! A class as one HTML file: the counts, the table, and then each submission's own report.

use gridwave_base::text::printable;
use gridwave_render::document;
use maud::{Markup, html};

use super::class::{Class, Graded};
use super::row::{Row, code_of};
use crate::report::page::{class_of, conditions, explanation, verdict};
use crate::report::words::{WORDS, caveat, meaning};

const STYLE: &str = concat!(include_str!("../report/page.css"), include_str!("page.css"));

pub fn page(class: &Class<'_>) -> String {
    let body = html! {
        main.class {
            h1 { (class.title()) }
            (verdicts(class))
            @for it in &class.caveats() { p.faint { (caveat(it)) } }
            (table(class))
            (mistakes(class))
            @for (place, graded) in class.submissions.iter().enumerate() {
                article.report id=(anchor(place)) { (submission(class, graded)) }
            }
        }
    };
    document(&class.title(), STYLE, body)
}

fn anchor(place: usize) -> String {
    format!("submission-{}", place + 1)
}

fn link(class: &Class<'_>, place: usize) -> Markup {
    html! { a href={ "#" (anchor(place)) } { (printable(&class.submissions[place].name)) } }
}

fn verdicts(class: &Class<'_>) -> Markup {
    html! {
        ul #verdicts aria-label=(WORDS.say("verdicts")) {
            @for group in class.verdicts() {
                li {
                    b.(group.shared.map_or("faint", class_of)) { (group.members.len()) }
                    (code_of(group.shared))
                    @if let Some(verdict) = group.shared { " " span.faint { (meaning(verdict)) } }
                }
            }
        }
    }
}

fn table(class: &Class<'_>) -> Markup {
    html! {
        div.scrolls {
            table #submissions {
                tr { @for title in Row::titles() { th { (title) } } }
                @for (place, graded) in class.submissions.iter().enumerate() {
                    @let row = Row::of(class, graded);
                    tr {
                        td { (link(class, place)) }
                        td.verdict.(row.verdict.map_or("faint", class_of)) { (code_of(row.verdict)) }
                        td { (row.mistakes) }
                        td.amount { (row.line) }
                        @for text in [&row.fails_on, &row.expected, &row.got] { td { code { (text) } } }
                    }
                }
            }
        }
    }
}

fn mistakes(class: &Class<'_>) -> Markup {
    let groups = class.mistakes();
    html! {
        @if !groups.is_empty() {
            section #mistakes {
                h2 { (WORDS.say("mistakes")) }
                @for group in groups {
                    div.mistake {
                        b { (group.members.len()) }
                        div {
                            @match group.shared {
                                Some(mistake) => { h3 { (mistake.id) } p { (mistake.hint()) } }
                                None => { h3 { (WORDS.say("unnamed-mistake")) } }
                            }
                            p.members { @for &place in &group.members { (link(class, place)) " " } }
                        }
                    }
                }
            }
        }
    }
}

fn submission(class: &Class<'_>, graded: &Graded) -> Markup {
    html! {
        h2.name { (printable(&graded.name)) }
        @match class.report(graded) {
            Ok(report) => {
                div { p.outcome { (verdict(report)) } p.faint { (conditions(report)) } }
                (explanation(report, false))
            }
            Err(reason) => { p { b { (code_of(None)) } ": " (printable(reason)) } }
        }
    }
}

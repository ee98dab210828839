//! A class as one HTML file: the counts, the table, and then each submission's own report.

use gridwave_base::text::printable;
use gridwave_render::stepper::assets;
use gridwave_render::{document, message};
use maud::{Markup, PreEscaped, html};

use super::class::{Class, Graded, Group};
use super::row::{Row, code_of};
use super::words::WORDS;
use crate::report::panels::class_of;
use crate::report::words::meaning;

const STYLE: &str = concat!(include_str!("../report/page.css"), include_str!("page.css"));

pub fn page(class: &Class) -> String {
    let body = html! {
        main.class {
            h1 { (class.title()) }
            nav {
                a href="#submissions" { (WORDS.say("submissions-title")) }
                @if !class.mistakes().is_empty() { a href="#mistakes" { (WORDS.say("mistakes")) } }
                @if !class.facts().is_empty() { a href="#facts" { (WORDS.say("facts")) } }
                @if !class.left_out.is_empty() {
                    a href="#left-out" { (WORDS.say("left-out-title")) " (" (class.left_out.len()) ")" }
                }
            }
            @if let Some(words) = class.interruption() { p.advice { (words) } }
            (verdicts(class))
            @for it in &class.caveats() { p.faint { (it) } }
            (table(class))
            (mistakes(class))
            (facts(class))
            (left_out(class))
            @for (place, graded) in class.submissions.iter().enumerate() {
                article.report id=(anchor(place)) { (submission(graded)) }
            }
        }
        @if class.submissions.iter().flat_map(|it| &it.marks).any(|it| it.has_steps) { (assets()) }
    };
    document(&class.title(), STYLE, body)
}

fn anchor(place: usize) -> String {
    format!("submission-{}", place + 1)
}

/// A long name breaks between its parts, if it can.
fn breakable(name: &str) -> Markup {
    html! { @for part in printable(name).split_inclusive(['_', '/', '\\']) { (part) wbr; } }
}

fn link(place: usize, name: &str) -> Markup {
    html! { a href={ "#" (anchor(place)) } { (breakable(name)) } }
}

fn verdicts(class: &Class) -> Markup {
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

/// On a narrow screen each row is a card, whose cells show their own titles.
fn table(class: &Class) -> Markup {
    let titles = Row::titles();
    html! {
        table #submissions {
            thead { tr { @for title in &titles { th { (title) } } } }
            tbody {
                @for (place, graded) in class.submissions.iter().enumerate() {
                    tr {
                        td { (link(place, &graded.name)) }
                        td.verdict.(graded.verdict().map_or("faint", class_of)) { (code_of(graded.verdict())) }
                        @for (title, text) in titles[2..].iter().zip(graded.cells()) {
                            td data-title=(title) { (text) }
                        }
                    }
                }
            }
        }
    }
}

fn mistakes(class: &Class) -> Markup {
    let groups = class.mistakes();
    html! {
        @if !groups.is_empty() {
            section #mistakes {
                h2 { (WORDS.say("mistakes-by-student")) }
                @for group in groups {
                    (counted(class, &group.members, html! {
                        @match group.shared {
                            Some(mistake) => { h3 { (mistake.id) } p { (mistake.hint) } }
                            None => { h3 { (WORDS.say("unnamed-mistake")) } }
                        }
                    }))
                }
            }
        }
    }
}

fn facts(class: &Class) -> Markup {
    let groups = class.facts();
    html! {
        @if !groups.is_empty() {
            section #facts {
                h2 { (WORDS.say("facts-by-student")) }
                @for Group { shared, members } in groups {
                    (counted(class, &members, html! {
                        h3 { (shared.id) }
                        p { (message!(WORDS, "for-example", sentence = shared.hint)) }
                    }))
                }
            }
        }
    }
}

/// How many students have `what` in common, and a chip for each of them, which lists their files.
fn counted(class: &Class, places: &[usize], what: Markup) -> Markup {
    let name = |place: usize| class.submissions[place].name.as_str();
    html! {
        div.mistake {
            b { (class.students(places)) }
            div {
                (what)
                ul.names {
                    @for (student, places) in class.by_student(places) {
                        li {
                            @if let [place] = places[..] { (link(place, name(place))) } @else {
                                (breakable(student)) ":"
                                @for place in places {
                                    @let file = name(place).strip_prefix(student).unwrap_or(name(place));
                                    " " (link(place, file.trim_start_matches(['/', '\\'])))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn left_out(class: &Class) -> Markup {
    html! {
        @if !class.left_out.is_empty() {
            section #left-out {
                h2 { (WORDS.say("left-out-title")) }
                p { (WORDS.say("left-out-reason")) }
                ul.names { @for name in &class.left_out { li { (printable(name)) } } }
            }
        }
    }
}

fn submission(graded: &Graded) -> Markup {
    html! {
        h2.name { (printable(&graded.name)) }
        @if !graded.other_files.is_empty() {
            p.faint { (message!(WORDS, "built-with", names = printable(&graded.other_files.join(", ")))) }
        }
        @match &graded.marks {
            Ok(marks) => (PreEscaped(&marks.html)),
            Err(reason) => { p { b { (code_of(None)) } ": " (printable(reason)) } }
        }
    }
}

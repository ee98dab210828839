//! The parts of a page that show one input: both answers, the right one's replay, and the steps.

use std::io;

use gridwave_render::stepper::{Tab, stepper};
use gridwave_render::{Story, inline_png, message, player};
use maud::{Markup, html};

use super::exhibit::Exhibit;
use super::quote::Quote;
use super::steps::Steps;
use super::subject::Report;
use super::words::WORDS;
use crate::verdict::Verdict;

/// Draws a story under a title.
pub type Drawing = fn(&str, Story) -> io::Result<Markup>;

pub fn class_of(verdict: Verdict) -> &'static str {
    if verdict == Verdict::Accepted { "right" } else { "wrong" }
}

/// A report that is not decided has nothing in red.
pub fn class_in(report: Report<'_>, verdict: Verdict) -> &'static str {
    if report.is_undecided && verdict != Verdict::Accepted { "faint" } else { class_of(verdict) }
}

pub fn answers(exhibit: &Exhibit<'_>) -> Markup {
    let got = format!("got {}", class_in(exhibit.report, exhibit.trial.verdict));
    html! {
        div.exhibit {
            (quoted("input", &exhibit.quoted_input(), handover(exhibit)))
            (quoted("expected right", &exhibit.expected(), html! {}))
            (quoted(&got, &exhibit.got(), html! {}))
            @if let Some(errors) = exhibit.standard_error() { (quoted("errors", &errors, html! {})) }
        }
    }
}

/// The playground's way to an input that is too large to show. Its frame makes the buttons work.
fn handover(exhibit: &Exhibit<'_>) -> Markup {
    html! {
        @if exhibit.report.in_playground && !exhibit.fits() {
            div.handover data-text=(exhibit.text) {
                button data-hand="copy" data-done=(WORDS.say("copied")) { (WORDS.say("copy")) }
                button data-hand="save" { (WORDS.say("save")) }
            }
        }
    }
}

fn quoted(class: &str, Quote { title, lines, remarks }: &Quote, below: Markup) -> Markup {
    html! {
        section.(class) {
            h2 { (title) }
            div.quote {
                @if !lines.is_empty() { pre { (lines.join("\n")) } }
                @for remark in remarks { p.faint { (remark) } }
                (below)
            }
        }
    }
}

/// A page has room for one.
pub fn replay(title: &str, story: Story) -> io::Result<Markup> {
    // A game's "your placement" would be taken for the program's.
    let story = Story { game: None, ..story };
    player(&story, html! { h2 { (title) } p #answer { (story.answer) } })
}

pub fn still(title: &str, story: Story) -> io::Result<Markup> {
    Ok(html! { section.still { h2 { (title) } (inline_png(&story)?) } })
}

/// The program's own steps, and the right answer to the report's input as `draw` makes it: beside
/// the steps if they are on that input, and else below. `draw_other` is for any other input.
pub fn both_runs(report: Report<'_>, draw: Drawing, draw_other: Drawing) -> io::Result<Markup> {
    let drawn = |exhibit: Option<Exhibit<'_>>, draw: Drawing| {
        exhibit.and_then(|it| it.story()).map(|(title, story)| draw(&title, story)).transpose()
    };
    let mut right = drawn(Exhibit::of(report), draw)?;
    let Some(steps) = Steps::of(report) else { return Ok(right.unwrap_or_default()) };
    let (mut tabs, mut others) = (Vec::new(), 0);
    for run in steps.shown() {
        let recording = steps.recording(run);
        tabs.push(match steps.other_exhibit(run) {
            None => Tab {
                recording,
                title: WORDS.say("input-above"),
                above: Markup::default(),
                beside: right.take().unwrap_or_default(),
            },
            other => {
                others += 1;
                Tab {
                    recording,
                    title: message!(WORDS, "other-input-numbered", number = others).into(),
                    above: other.as_ref().map(answers).unwrap_or_default(),
                    beside: drawn(other, draw_other)?.unwrap_or_default(),
                }
            }
        });
    }
    let first = steps.facts().next().map_or(0, |it| steps.tab_of(it));
    Ok(html! { (stepper(&steps.watched.source.text, &tabs, first)?) (right.unwrap_or_default()) })
}

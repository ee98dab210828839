//! The elements that the scripts bring to life. A page may have many steppers, which share their
//! [`assets`]; each is unpacked only when it comes into sight.

use std::io;

use gridwave_base::text::printable;
use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

use super::data::describe;
use super::recording::Recording;
use super::words::WORDS;
use crate::message;
use crate::page::{deflated, scripts};

/// Each after those that it imports. They become one module, so their top-level names must differ.
const MODULES: &str = concat!(
    include_str!("dom.js"),
    include_str!("run.js"),
    include_str!("reads.js"),
    include_str!("source.js"),
    include_str!("grid.js"),
    include_str!("card.js"),
    include_str!("table.js"),
    include_str!("queue.js"),
    include_str!("values.js"),
    include_str!("now.js"),
    include_str!("stepper.js"),
    include_str!("main.js"),
);

/// One of the runs that a stepper offers.
pub struct Tab<'a> {
    pub recording: Recording<'a>,
    pub title: String,
    /// What stands above the steps, and what stands beside them.
    pub above: Markup,
    pub beside: Markup,
}

/// It opens on the tab `first`. Its page must have the [`assets`].
pub fn stepper(source: &str, tabs: &[Tab<'_>], first: usize) -> io::Result<Markup> {
    let lines = source.lines().map(|it| printable(&it.replace('\t', "    ")));
    let runs = tabs.iter().map(|it| describe(&it.recording));
    let data =
        json!({ "lines": Vec::from_iter(lines), "runs": Vec::from_iter(runs), "first": first });
    Ok(html! {
        section.stepper tabindex="-1" aria-label=(WORDS.say("title")) data-runs=(deflated(data.to_string().as_bytes())?) {
            header {
                h2 { (WORDS.say("title")) }
                @for (at, tab) in tabs.iter().enumerate().filter(|_| tabs.len() > 1) {
                    button.tab data-run=(at) aria-pressed=(at == first) { (tab.title) }
                }
                noscript { (WORDS.say("needs-script-to-step")) }
            }
            @for (at, Tab { recording, above, .. }) in tabs.iter().enumerate() {
                div.above data-of=(at) hidden[at != first] {
                    (above)
                    p.ending.unfinished[recording.has_crashed || recording.run.trace.is_cut] {
                        (recording.ending()) " "
                        @if let Some(gaps) = recording.gaps() { (gaps) " " }
                        (link(at, recording.last_step(), &WORDS.say("go-to-end")))
                    }
                }
            }
            div.desk {}
            @for (at, tab) in tabs.iter().enumerate() {
                aside tabindex="-1" data-of=(at) hidden[at != first] { (tab.beside) }
            }
            p.help {
                (WORDS.say("click-help")) " "
                span.strokes {
                    kbd { "←" } " " kbd { "→" } " " (WORDS.say("keys-line")) ", "
                    kbd { "Shift" } " " (WORDS.say("keys-round")) ", "
                    kbd { "Space" } " " (WORDS.say("keys-run"))
                }
            }
        }
    })
}

/// Takes the nearest stepper to a step of one of its tabs.
pub fn link(tab: usize, step: usize, label: &str) -> Markup {
    html! { button.to-step data-run=(tab) data-step=(step) { (label) } }
}

/// What a page with steppers needs once, after the last of them.
pub fn assets() -> Markup {
    let button = |action: &str, face: &str, key: &str| {
        let name = WORDS.say(action);
        html! { button data-action=(action) aria-label=(name) title={ (name) " (" (key) ")" } { (face) } }
    };
    html! {
        style { (PreEscaped(include_str!("stepper.css"))) (PreEscaped(include_str!("cards.css"))) }
        template #desk {
            div.controls role="group" aria-label=(WORDS.say("step-controls")) {
                (button("round-back", "«", "Shift+←"))
                (button("line-back", "‹", "←"))
                button data-action="play" {}
                (button("line-forward", "›", "→"))
                (button("round-forward", "»", "Shift+→"))
                input type="range" min="0" step="1" aria-label=(WORDS.say("scrubber"));
                span.position {}
            }
            ol.source tabindex="0" aria-label=(WORDS.say("source")) {}
            div.now tabindex="0" role="status" {}
            div.state tabindex="0" role="group" aria-label=(WORDS.say("variables")) {
                div.cards {}
                div.values {}
            }
        }
        (scripts("stepper-words", &words(), &[MODULES]))
    }
}

/// `Words` in `types.d.ts`. The scripts fill each `{gap}`.
fn words() -> Value {
    json!({
        "play": WORDS.say("run-play"),
        "pause": WORDS.say("run-pause"),
        "true": WORDS.say("is-true"),
        "false": WORDS.say("is-false"),
        "globals": WORDS.say("globals"),
        "printed": WORDS.say("printed"),
        "empty": WORDS.say("queue-empty"),
        "settled": WORDS.say("settled"),
        "neverFilled": WORDS.say("never-filled"),
        "nextChange": WORDS.say("next-change"),
        "inHand": WORDS.say("last-taken"),
        "step": message!(WORDS, "step-of", step = "{step}", last = "{last}").to_string(),
        "round": message!(WORDS, "round-of", round = "{round}", last = "{last}").to_string(),
        "line": message!(WORDS, "line", line = "{line}").to_string(),
        "visit": message!(WORDS, "visit-of", visit = "{visit}", last = "{last}").to_string(),
        "layer": message!(WORDS, "layer", layer = "{layer}").to_string(),
        "waiting": message!(WORDS, "queue-length", count = "{count}").to_string(),
        "cells": message!(WORDS, "cells-written", count = "{count}").to_string(),
        "put": message!(WORDS, "put-in", entries = "{entries}").to_string(),
        "taken": message!(WORDS, "taken-out", entries = "{entries}").to_string(),
        "given": WORDS.say("given-at-the-start"),
        "skipped": message!(WORDS, "skipped-here", count = "{count}").to_string(),
    })
}

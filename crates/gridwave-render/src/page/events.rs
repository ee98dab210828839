//! A story's events on its page: the list under the player, and what `events.js` needs.

use maud::{Markup, html};
use serde_json::{Value, json};

use crate::events::Events;
use crate::message;
use crate::words::WORDS;

/// Nobody reads a longer list, and the latest events are those that decide a story.
const MOST_LISTED: usize = 100;

/// The way to the list, which lies below the window.
pub fn link(events: &Events) -> Markup {
    html! { " " a href="#events" { (events.title) " ↓" } }
}

pub fn list(events: &Events) -> Markup {
    let first = events.all.len().saturating_sub(MOST_LISTED);
    html! {
        section #events {
            h2 { (events.title) }
            @if first > 0 {
                p { (message!(WORDS, "latest-listed", shown = MOST_LISTED, all = events.all.len())) }
            }
            ol {
                @for (place, event) in events.all.iter().enumerate().skip(first) {
                    li {
                        button value=(place) { (event.when) }
                        span { (event.what) " " small { (event.place) } }
                    }
                }
            }
        }
    }
}

/// Each a `StoryEvent` in `types.d.ts`.
pub fn describe(events: Option<&Events>) -> Vec<Value> {
    let all = events.into_iter().flat_map(|events| &events.all);
    all.map(|event| {
        let cell = event.pos.map(|pos| [pos.row, pos.col]);
        json!({ "time": event.time, "cell": cell, "tip": format!("{}: {}", event.when, event.what) })
    })
    .collect()
}

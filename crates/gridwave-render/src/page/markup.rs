//! The elements that the scripts bring to life, and the words that they need.

use maud::{Markup, html};
use serde_json::{Value, json};

use crate::message;
use crate::story::Story;
use crate::words::WORDS;

/// All that comes under the answer.
pub fn elements(story: &Story) -> Markup {
    let scaling = story.layers[0].timetable.scaling_note("scaled-dots");
    let notes = [story.subject(|_| true)].into_iter().chain(scaling).chain(story.notes.clone());
    html! {
        section #game aria-label=(WORDS.say("own-placement")) hidden {
            p #invitation {}
            div #pieces {}
            button #restore disabled { (WORDS.say("restore")) }
        }
        div #boards {}
        (controls())
        footer {
            ul #legend aria-label=(WORDS.say("legend")) {}
            p {
                span #subject { (notes.collect::<Vec<_>>().join(" · ")) }
                " · " (WORDS.say("positions")) " · " (WORDS.say("pointer-help"))
                span.keys {
                    (keys(&["Space"], "keys-play")) ", "
                    (keys(&["←", "→", "Home", "End"], "keys-step")) ", "
                    (keys(&["+", "-", "0"], "keys-zoom")) ", "
                    (keys(&["Shift"], "keys-pan"))
                }
            }
        }
        div #tip role="status" hidden {}
        template #board {
            figure {
                figcaption {}
                div.stage role="img" {
                    canvas.cells {} canvas.route {} canvas.marks {} div.cursor hidden {}
                }
                p {}
            }
        }
    }
}

fn controls() -> Markup {
    let button = |id: &str, face: &str, name: &'static str, key: &str| {
        html! { button id=(id) aria-label=(WORDS.say(name)) title={ (WORDS.say(name)) " (" (key) ")" } { (face) } }
    };
    html! {
        nav aria-label=(WORDS.say("controls")) {
            div.group {
                (button("back", "‹", "step-back", "←"))
                button #play title={ (WORDS.say("play-or-pause")) " (Space)" } { (WORDS.say("play")) }
                (button("forward", "›", "step-forward", "→"))
            }
            div #timeline {
                input #slider type="range" min="0" step="1" aria-label=(WORDS.say("time"));
                output #clock for="slider" aria-live="off" {}
            }
            div.group #zoom {
                (button("zoom-out", "−", "zoom-out", "-"))
                (button("zoom-in", "+", "zoom-in", "+"))
                button #fit title={ (WORDS.say("show-whole")) " (0)" } { (WORDS.say("fit")) }
            }
        }
    }
}

fn keys(keys: &[&str], effect: &'static str) -> Markup {
    html! { @for key in keys { kbd { (key) } " " } (WORDS.say(effect)) }
}

/// `Words` in `types.d.ts`. The scripts fill each `{gap}`.
pub fn words(story: &Story) -> Value {
    let moment = story.clock.moment("{time}");
    let words = [
        ("play", WORDS.say("play")),
        ("pause", WORDS.say("pause")),
        ("route", WORDS.say("route")),
        ("moment", moment.to_string()),
        ("momentOf", message!(WORDS, "moment-of", moment = moment, last = "{last}").into()),
        ("soFar", message!(WORDS, "so-far", part = "{part}", total = "{total}").into()),
        ("inAllLayers", message!(WORDS, "in-all-layers", score = "{score}").into()),
        ("isHere", message!(WORDS, "is-here", who = "{who}", when = "{when}").into()),
        (
            "isHereAndLeaves",
            message!(WORDS, "is-here-and-leaves", who = "{who}", when = "{when}", then = "{then}")
                .into(),
        ),
    ];
    words.into_iter().map(|(key, words)| (key, json!(words))).collect()
}

//! A story as one HTML file, which fetches nothing: the scripts beside this file, and the story as
//! JSON with its long lists packed.

mod document;
mod events;
mod markup;

use std::io::{self, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

pub use self::document::{SIGNATURE, document};
use crate::colour::{INK, ROUTE};
use crate::image::write_png;
use crate::look::SHADES;
use crate::mark::{Edge, Mark};
use crate::message;
use crate::story::{Layer, Story};
use crate::symbol::corners;
use crate::timetable::{Cell, NEVER};
use crate::words::WORDS;

/// Each after those that it imports. They become one module, so their top-level names must differ.
const MODULES: &str = concat!(
    include_str!("story.js"),
    include_str!("paint.js"),
    include_str!("view.js"),
    include_str!("gestures.js"),
    include_str!("names.js"),
    include_str!("line.js"),
    include_str!("board.js"),
    include_str!("events.js"),
    include_str!("tip.js"),
    include_str!("player.js"),
    include_str!("legend.js"),
    include_str!("game.js"),
    include_str!("keys.js"),
    include_str!("main.js"),
);

/// Writes `story` as a page on which it can be played, zoomed and pointed at.
pub fn write_page(story: &Story, mut out: impl Write) -> io::Result<()> {
    let title = format!("{} ({})", story.answer, story.subject(|_| true));
    let player = player(story, html! { h1 #answer { (story.answer) } })?;
    out.write_all(document(&title, "", html! { main { (player) } }).as_bytes())
}

/// The part of a page that plays `story`, under `heading`. A page has room for one.
pub fn player(story: &Story, heading: Markup) -> io::Result<Markup> {
    let (rules, start) = match &story.game {
        Some(game) => (game.script, "await start(rules);"),
        None => ("", "await start();"),
    };
    Ok(html! {
        style { (PreEscaped(include_str!("player.css"))) }
        div #player {
            header {
                (heading)
                p #rule { (story.rule) }
                p #detail { (story.detail) @if let Some(it) = &story.events { (events::link(it)) } }
                noscript { (message!(WORDS, "needs-script")) }
            }
            (markup::elements(story))
        }
        @if let Some(it) = &story.events { (events::list(it)) }
        (scripts("story", &describe(story)?, &[MODULES, rules, start]))
    })
}

/// The story's last frame, for a page that has no room for another player.
pub fn inline_png(story: &Story) -> io::Result<Markup> {
    let mut png = Vec::new();
    write_png(story, &mut png)?;
    let address = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
    Ok(html! { img src=(address) alt=(story.answer); })
}

/// `data` in an element with this `id`, and then `sources` as one module.
pub fn scripts(id: &str, data: &Value, sources: &[&'static str]) -> Markup {
    let lines = sources.iter().flat_map(|it| it.lines()).filter(|it| !it.starts_with("import "));
    // Without a `<`, no text of the user's can end the element that holds it.
    let data = data.to_string().replace('<', "\\u003c");
    html! {
        script id=(id) type="application/json" { (PreEscaped(data)) }
        script type="module" { (PreEscaped(lines.collect::<Vec<_>>().join("\n"))) }
    }
}

/// `PackedStory` in `types.d.ts`.
fn describe(story: &Story) -> io::Result<Value> {
    let timetable = &story.layers[0].timetable;
    let cells = || story.layers.iter().flat_map(|layer| layer.timetable.cells());
    let changes = |past: &Vec<Cell>| Vec::from_iter(past.iter().map(|it| (it.time, it.look)));
    let marks = story.marks.iter().map(|mark| describe_mark(story, mark));
    Ok(json!({
        "answer": story.answer,
        "words": markup::words(story),
        "layers": story.layers.iter().map(|layer| &layer.label).collect::<Vec<_>>(),
        "layerStories": Vec::from_iter(story.layers.iter().map(Layer::told)),
        "clock": story.clock,
        "extent": timetable.extent,
        "size": timetable.size(),
        "block": timetable.block,
        "never": NEVER,
        "shades": SHADES,
        "ink": INK,
        "routeColour": ROUTE,
        "looks": story.looks,
        "pasts": Vec::from_iter(story.pasts.all().iter().map(changes)),
        "looksInUse": story.looks_in_use(0).iter().map(|(place, _)| place).collect::<Vec<_>>(),
        "landmarks": timetable.landmarks.iter().map(|cell| cell.look).collect::<Vec<_>>(),
        "pins": story.pins,
        "marks": marks.collect::<io::Result<Vec<_>>>()?,
        "trails": story.trails().map(|(pin, label)| (pin.colour, label)).collect::<Vec<_>>(),
        "counter": story.counter,
        "setup": story.game.as_ref().map(|game| &game.setup),
        "events": events::describe(story.events.as_ref()),
        "routeIsCrowded": story.is_crowded_by(story.route.len()),
        "packed": {
            "times": pack(cells().map(|cell| cell.time))?,
            "looks": pack(cells().map(|cell| cell.look.into()))?,
            "pasts": pack(cells().map(|cell| cell.past.into()))?,
            "countedTimes": pack(story.counter.iter().flat_map(|it| it.times.iter().copied()))?,
            "routeRows": pack(corners(&story.route).map(|pos| pos.row as u32))?,
            "routeCols": pack(corners(&story.route).map(|pos| pos.col as u32))?,
        },
    }))
}

/// `PackedMark` in `types.d.ts`.
fn describe_mark(story: &Story, mark: &Mark) -> io::Result<Value> {
    let mut value = json!({
        "row": mark.pos.row, "col": mark.pos.col, "layer": mark.layer,
        "pin": mark.pin, "from": mark.from, "name": mark.name,
    });
    if mark.moves() {
        let trail = mark.trail(story.clock.last);
        value["packedWalk"] = json!({
            "rows": pack(trail.iter().map(|pos| pos.row as u32))?,
            "cols": pack(trail.iter().map(|pos| pos.col as u32))?,
            "exit": mark.exit(story.clock.last, story.extent()).map(Edge::offset),
            "isCrowded": story.is_crowded_by(mark.steps.len()),
        });
    }
    Ok(value)
}

/// Neighbours differ little, so their differences deflate well: each is written with its sign in
/// the lowest bit, seven bits a byte.
pub fn pack(numbers: impl Iterator<Item = u32>) -> io::Result<String> {
    let (mut bytes, mut previous) = (Vec::new(), 0);
    for number in numbers {
        let difference = number.wrapping_sub(previous) as i32;
        let mut rest = (difference << 1 ^ difference >> 31) as u32;
        while rest >= 0x80 {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
        previous = number;
    }
    deflated(&bytes)
}

/// As text that a page can hold, and a browser can inflate.
pub fn deflated(bytes: &[u8]) -> io::Result<String> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(bytes)?;
    Ok(BASE64_STANDARD.encode(encoder.finish()?))
}

//! The box ripens day by day, with its layers side by side. A ring marks the last tomato to ripen,
//! or one that never does.

use gridwave_judge::Input;
use gridwave_render::{
    Argument, Catalogue, Cell, Clock, Layer, Look, Mark, Pin, Story, catalogue, message,
};

use super::solve::ripening;
use super::spec::{EMPTY, RIPE, UNRIPE};
use crate::spreading::{Engine, sheets_round, timetable};

static WORDS: Catalogue = catalogue!("story");

pub fn story(input: &Input, name: &str) -> Story {
    let ripening = ripening(input, &Engine::SOUND);
    let (end, count) = (ripening.end(), input.layers());
    let left_over = input.cells_of(UNRIPE).find(|&cell| ripening.at(cell).is_none());
    let ringed = left_over.or(input.cells_of(UNRIPE).find(|&cell| ripening.at(cell) == Some(end)));

    let area = input.area() / count;
    let shown = sheets_round(ringed.unwrap_or(0) / area, count, area);
    let layers = shown.clone().map(|layer| {
        let label = match count {
            1 => String::new(),
            _ => message!(WORDS, "layer", layer = layer + 1).into(),
        };
        let timetable = timetable(input, |cell| match input.cells()[layer * area + cell] {
            EMPTY => Cell::always(1),
            RIPE => Cell::always(2),
            _ => Cell::at(ripening.at(layer * area + cell), 3),
        });
        Layer::new(label, timetable)
    });
    let mut story = Story::layered(name, Clock::new("day", end), layers.collect(), looks(end));
    story.rule = WORDS.say(if count == 1 { "rule" } else { "rule-with-layers" });
    story
        .notes
        .extend((shown.len() < count).then(|| message!(WORDS, "some-layers", all = count).into()));

    let place = |cell: usize| match count {
        1 => Argument::from(input.pos(cell)),
        _ => message!(WORDS, "in-layer", cell = input.pos(cell), layer = cell / area + 1).into(),
    };
    (story.answer, story.detail) = match ringed.map(place) {
        None => (WORDS.say("is-zero"), WORDS.say("none-is-unripe")),
        Some(place) if left_over.is_none() => (
            message!(WORDS, "is-ripe", days = end).into(),
            message!(WORDS, "last-is-at", cell = place).into(),
        ),
        Some(place) => {
            (WORDS.say("is-never-ripe"), message!(WORDS, "is-never-touched", cell = place).into())
        }
    };
    let label = WORDS.say(if left_over.is_none() { "last-to-ripen" } else { "left-over" });
    story.pins.push(Pin::ring(label, '!', 0x1f4fd6));
    let ring =
        |cell| Mark { layer: cell / area - shown.start, ..Mark::new(input.pos(cell), 0, end) };
    story.marks.extend(ringed.map(ring));
    story
}

fn looks(end: u32) -> Vec<Look> {
    vec![
        Look::new(WORDS.say("unripe"), 'o', 0xcde6a8, WORDS.say("unripe-tip")),
        Look::new(WORDS.say("empty"), '.', 0x4a4640, WORDS.say("empty-tip")),
        Look::new(WORDS.say("ripe"), '@', 0x8f1414, WORDS.say("ripe-tip")),
        Look::new(WORDS.say("ripe"), '@', 0xd6301f, message!(WORDS, "ripens-tip", day = "{}"))
            .ramped(WORDS.say("ripened-on"), [1, end], 0xf7a55e)
            .with_fresh('*', WORDS.say("just-ripened")),
    ]
}

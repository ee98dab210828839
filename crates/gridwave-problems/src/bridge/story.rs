//! The bridge is built a cell a step, between two islands that stand out from the rest.

use std::collections::HashMap;

use gridwave_judge::Input;
use gridwave_render::{Catalogue, Cell, Clock, Look, Mark, Pin, Story, catalogue, message};

use super::solve::{Bridge, islands, shortest};
use crate::spreading::{Engine, timetable};

static WORDS: Catalogue = catalogue!("story");

pub fn story(input: &Input, name: &str) -> Story {
    let (engine, islands) = (Engine::SOUND, islands(input, &Engine::SOUND));
    let (Bridge { length, landing: [last, shore] }, near) =
        shortest(input, &engine, &islands).expect("there are two islands");
    let home = (0..input.area()).filter(|&cell| islands.at(cell) == near);
    let route = engine.spread(input, home, |cell, _| islands.at(cell) == 0).route(last);
    let steps = HashMap::<usize, u32>::from_iter(route.iter().copied().zip(0..));

    let timetable = timetable(input, |cell| match islands.at(cell) {
        0 => Cell::at(steps.get(&cell).copied(), 4),
        island if island == near => Cell::always(1),
        island if island == islands.at(shore) => Cell::always(2),
        _ => Cell::always(3),
    });
    let bridge_tip = message!(WORDS, "bridge-tip", step = "{}");
    let looks = vec![
        Look::new(WORDS.say("sea"), '.', 0xcfe7f7, WORDS.say("sea")),
        Look::new(WORDS.say("one-island"), 'A', 0x2c7a3f, WORDS.say("one-island")),
        Look::new(WORDS.say("other-island"), 'B', 0x8cc152, WORDS.say("other-island")),
        Look::new(WORDS.say("island"), '#', 0xa39b86, WORDS.say("island")),
        Look { numbered: true, ..Look::new(WORDS.say("bridge"), '=', 0xc8501e, bridge_tip) },
    ];
    let [from, to] = [route[0], shore].map(|cell| input.pos(cell));
    // Where cells are small, a short bridge is hard to find.
    let ring = (input.size().0 > 25).then(|| Mark::new(input.pos(last), 0, length));
    Story {
        answer: message!(WORDS, "is-built", length = length).into(),
        rule: WORDS.say("rule"),
        detail: message!(WORDS, "joins", from = from, to = to, islands = islands.count()).into(),
        pins: vec![Pin::ring(WORDS.say("landing"), '!', 0x7a1fa2)],
        marks: Vec::from_iter(ring),
        ..Story::new(name, Clock::new("step", length), timetable, looks)
    }
}

//! The best three walls are built, and the virus spreads as far as it still can.

use gridwave_judge::Input;
use gridwave_render::{Catalogue, Cell, Clock, Look, Story, catalogue, message};

use super::solve::{best, outbreak};
use super::spec::{VIRUS, WALL};
use crate::spreading::{Engine, timetable};

static WORDS: Catalogue = catalogue!("story");

pub fn story(input: &Input, name: &str) -> Story {
    let (safe, walls) = best(input, &Engine::SOUND);
    let mut cells = input.cells().to_vec();
    walls.iter().for_each(|&wall| cells[wall] = WALL);
    let outbreak = outbreak(input, &Engine::SOUND, &cells);
    let end = outbreak.end();

    let timetable = timetable(input, |cell| match (cells[cell], outbreak.at(cell)) {
        _ if walls.contains(&cell) => Cell::always(2),
        (WALL, _) => Cell::always(1),
        (VIRUS, _) => Cell::always(3),
        (_, Some(step)) => Cell::at(Some(step), 4),
        (_, None) => Cell::at(Some(end), 5),
    });
    let looks = vec![
        Look::new(WORDS.say("empty"), '.', 0xf3efe6, WORDS.say("empty")),
        Look::new(WORDS.say("wall"), '#', 0x4a4f5a, WORDS.say("wall")),
        Look::new(WORDS.say("new-wall"), 'W', 0x1463d6, WORDS.say("new-wall")),
        Look::new(WORDS.say("virus"), 'V', 0x5b1273, WORDS.say("virus-tip")),
        Look::new(
            WORDS.say("infected"),
            'v',
            0x9a4cb5,
            message!(WORDS, "infected-tip", step = "{}"),
        )
        .ramped(WORDS.say("infected-at"), [1, end], 0xdcb6e8),
        Look::new(WORDS.say("safe"), 'o', 0xa9dfa3, WORDS.say("safe-tip")),
    ];
    let list = Vec::from_iter(walls.iter().map(|&wall| input.pos(wall).to_string())).join(", ");
    Story {
        answer: message!(WORDS, "stay-safe", safe = safe).into(),
        rule: WORDS.say("rule"),
        detail: message!(WORDS, "walls-are-at", walls = list).into(),
        ..Story::new(name, Clock::new("step", end), timetable, looks)
    }
}

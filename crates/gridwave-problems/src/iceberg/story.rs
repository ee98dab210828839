//! The ice gets lower year by year. At the end, a ring marks each of its pieces.

use std::collections::HashMap;

use gridwave_judge::Input;
use gridwave_render::{
    Catalogue, Cell, Clock, Look, Mark, Pasts, Pin, Rgb, Story, catalogue, message,
};

use super::solve::fate;
use crate::spreading::{Engine, timetable};

static WORDS: Catalogue = catalogue!("story");

/// The looks before it are the heights.
const MELTED: u8 = 11;
/// More would hide the ice.
const MOST_RINGS: usize = 30;

pub fn story(input: &Input, name: &str) -> Story {
    let start = (0..).zip(input.cells()).filter(|(_, height)| **height > 0);
    let mut changes =
        HashMap::<usize, _>::from_iter(start.map(|(cell, &it)| (cell, vec![Cell::always(it)])));
    let mut ice = Vec::from_iter(changes.keys().copied());
    let fate = fate(input, &Engine::SOUND, |year, melt| {
        for cell in &ice {
            let look = if melt.heights[*cell] == 0 { MELTED } else { melt.heights[*cell] as u8 };
            let so_far = changes.entry(*cell).or_default();
            so_far.extend(
                (so_far[so_far.len() - 1].look != look).then(|| Cell::at(Some(year), look)),
            );
        }
        ice.clone_from(&melt.ice);
    });
    let ((end, pieces), mut pasts) = (fate.expect("ice beside water melts"), Pasts::default());
    let timetable =
        timetable(input, |cell| changes.get(&cell).map_or(Cell::always(0), |it| pasts.cell(it)));

    let (answer, detail) = match pieces.count() {
        0 => ("never-splits", "is-gone"),
        _ => ("splits", "has-pieces"),
    };
    let tell = |id| message!(WORDS, id, years = end, pieces = pieces.count()).into();
    let rings = pieces.first_cells().take(MOST_RINGS).map(|it| Mark::new(input.pos(it), 0, end));
    let are_many = pieces.count() as usize > MOST_RINGS;
    Story {
        answer: tell(answer),
        rule: WORDS.say("rule"),
        detail: tell(detail),
        notes: Vec::from_iter(
            are_many.then(|| message!(WORDS, "some-marked", most = MOST_RINGS).into()),
        ),
        pasts,
        pins: vec![Pin::ring(WORDS.say("piece"), '!', 0xe0452b)],
        marks: rings.collect(),
        ..Story::new(name, Clock::new("year", end), timetable, looks())
    }
}

fn looks() -> Vec<Look> {
    let ice = (1..=10).zip("123456789A".chars()).map(|(height, glyph): (u8, _)| {
        let label = String::from(message!(WORDS, "height", height = height));
        Look {
            numeral: Some(height.into()),
            colour: Rgb::hex(0x9fcbe8).towards(Rgb::hex(0xffffff), 25 * height),
            ..Look::new(label, glyph, 0, message!(WORDS, "ice-tip", height = height))
        }
    });
    let water = Look::new(WORDS.say("water"), '.', 0x1d4f86, WORDS.say("water"));
    let melted =
        Look::new(WORDS.say("melted"), '~', 0x3573b0, message!(WORDS, "melted-tip", year = "{}"));
    [water].into_iter().chain(ice).chain([melted]).collect()
}

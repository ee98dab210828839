//! The search spreads from the start, and a walker keeps up with it along a shortest route. The
//! clock counts cells, as the answer does, so the start is 1.

use std::collections::HashMap;

use gridwave_judge::Input;
use gridwave_render::{Catalogue, Cell, Clock, Look, Mark, NEVER, Pin, Story, catalogue, message};

use super::solve::{OPEN, WALL, search};
use crate::spreading::{Engine, timetable};

static WORDS: Catalogue = catalogue!("story");

pub fn story(input: &Input, name: &str, can_break: bool) -> Story {
    let search = search(input, &Engine::SOUND, can_break);
    let route = search.route(input);
    let furthest = input
        .cells_of(OPEN)
        .map(|it| search.counts[it][0].min(search.counts[it][1]))
        .filter(|&it| it != NEVER)
        .max();
    let end = search.arrival.map(|(count, _)| count).or(furthest).unwrap_or(1);

    let on_route = HashMap::<usize, usize>::from_iter(route.iter().copied());
    let timetable = timetable(input, |cell| {
        let counts = search.counts[cell];
        // The route may pass a cell later than a rival that has spent its break.
        let broken = on_route.get(&cell).copied().unwrap_or(usize::from(counts[1] < counts[0]));
        let count = Some(counts[broken]).filter(|&it| it <= end);
        match input.cells()[cell] {
            WALL if on_route.contains_key(&cell) => Cell::at(count, 4),
            WALL => Cell::always(1),
            _ => Cell::at(count, 2 + broken as u8),
        }
    });
    let mut story = Story::new(name, Clock::new("step", end), timetable, looks(end, can_break));
    story.rule = WORDS.say(if can_break { "rule-with-a-break" } else { "rule" });
    story.pins = vec![
        Pin::runner(WORDS.say("walker"), '@', 0x14307a),
        Pin::ring(WORDS.say("broken-wall"), '!', 0xd81b3c),
        Pin::ring(WORDS.say("goal"), 'G', 0xd81b3c),
    ];
    if route.is_empty() {
        (story.answer, story.detail) = (WORDS.say("is-unreachable"), WORDS.say("one-is-too-few"));
        story.marks.push(Mark::new(input.pos(input.area() - 1), 2, 0));
        return story;
    }
    let path = Vec::from_iter(route.iter().map(|&(cell, _)| input.pos(cell)));
    let breach = route.iter().map(|&(cell, _)| cell).find(|&cell| input.cells()[cell] == WALL);
    story.marks.extend(breach.map(|cell| Mark::new(input.pos(cell), 1, search.counts[cell][1])));
    story.marks.push(Mark { from: 1, ..Mark::walking(&path, 0) });
    story.answer = message!(WORDS, "is-reached", count = end).into();
    story.detail = match breach {
        Some(cell) => message!(WORDS, "breaks", cell = input.pos(cell)).into(),
        None => WORDS.say(if can_break { "breaks-none" } else { "both-ends-count" }),
    };
    story
}

fn looks(end: u32, can_break: bool) -> Vec<Look> {
    let tip = |id| message!(WORDS, id, count = "{}");
    let unbroken = WORDS.say(if can_break { "numbers-unbroken" } else { "numbers" });
    let reached = tip(if can_break { "reached-unbroken-tip" } else { "reached-tip" });
    vec![
        Look::new(WORDS.say("open"), '.', 0xf3efe6, WORDS.say("open-tip")),
        Look::new(WORDS.say("wall"), '#', 0x4a4f5a, WORDS.say("wall")),
        Look::new(WORDS.say("reached"), 'o', 0xcfe6fa, reached).ramped(
            unbroken,
            [1, end],
            0x6aa7e0,
        ),
        Look::new(WORDS.say("reached-broken"), 'x', 0xfde7c2, tip("reached-broken-tip")).ramped(
            WORDS.say("numbers-broken"),
            [1, end],
            0xf0a84a,
        ),
        Look {
            pin: Some(1),
            numbered: true,
            ..Look::new(WORDS.say("broken-wall"), '!', 0x9a8478, tip("broken-wall-tip")).after(1)
        },
    ]
}

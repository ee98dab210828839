//! The best choice of viruses spreads second by second. A ring marks the last empty cell to be
//! taken, or one that never is.

use gridwave_judge::Input;
use gridwave_render::{Catalogue, Cell, Clock, Look, Mark, Pin, Story, catalogue, message};

use super::solve::{outbreak, outcome};
use crate::lab::spec::{EMPTY, VIRUS, WALL};
use crate::spreading::{Engine, each_choice, timetable};

static WORDS: Catalogue = catalogue!("story");

pub fn story(input: &Input, name: &str) -> Story {
    let mut best = ((usize::MAX, 0), Vec::new());
    each_choice(&Vec::from_iter(input.cells_of(VIRUS)), input.numbers()[0], |active| {
        let outcome = outcome(input, &Engine::SOUND, active);
        if outcome < best.0 {
            best = (outcome, active.to_vec());
        }
    });
    let ((left, end), active) = best;
    let outbreak = outbreak(input, &Engine::SOUND, &active);
    let timetable = timetable(input, |cell| match (input.cells()[cell], outbreak.at(cell)) {
        (WALL, _) => Cell::always(1),
        (VIRUS, Some(0)) => Cell::always(2),
        (VIRUS, time) => Cell::at(time.filter(|&it| it <= end), 4),
        (_, time) => Cell::at(time, 5),
    });
    let last_time = (left == 0).then_some(end);
    let ringed =
        input.cells_of(EMPTY).find(|&it| outbreak.at(it) == last_time).map(|it| input.pos(it));
    let (answer, detail) = match ringed {
        None => (WORDS.say("is-zero"), WORDS.say("none-is-empty")),
        Some(pos) if left == 0 => (
            message!(WORDS, "is-full", seconds = end).into(),
            message!(WORDS, "last-is-at", cell = pos).into(),
        ),
        Some(pos) => (WORDS.say("is-never-full"), message!(WORDS, "is-left", cell = pos).into()),
    };
    Story {
        answer,
        rule: message!(WORDS, "rule", active = active.len()).into(),
        detail,
        pins: vec![Pin::ring(
            WORDS.say(if left == 0 { "last" } else { "left-over" }),
            '!',
            0x1f4fd6,
        )],
        marks: Vec::from_iter(ringed.map(|pos| Mark::new(pos, 0, end))),
        ..Story::new(name, Clock::new("second", end), timetable, looks(end))
    }
}

fn looks(end: u32) -> Vec<Look> {
    let tip = |id| message!(WORDS, id, second = "{}");
    vec![
        Look::new(WORDS.say("empty"), '.', 0xf3efe6, WORDS.say("empty-tip")),
        Look::new(WORDS.say("wall"), '#', 0x4a4f5a, WORDS.say("wall")),
        Look::new(WORDS.say("active"), 'V', 0xd81b3c, WORDS.say("active")),
        Look::new(WORDS.say("dormant"), 'z', 0x2f9e8f, WORDS.say("dormant-tip")),
        Look {
            numbered: true,
            ..Look::new(WORDS.say("woken"), 'w', 0xf0a030, tip("woken-tip")).after(3)
        },
        Look::new(WORDS.say("taken"), 'v', 0x9a4cb5, tip("taken-tip")).ramped(
            WORDS.say("taken-in"),
            [1, end],
            0xe3c6ec,
        ),
    ]
}

//! The box ripens day by day. A ring marks the last tomato to ripen, or one that never does.

use gridwave_judge::Input;
use gridwave_render::{Cell, Clock, Look, Mark, Pin, Story, Timetable, counted};

use super::solve::ripening;
use super::spec::{EMPTY, RIPE, UNRIPE};
use crate::spreading::Engine;

pub fn story(input: &Input, name: &str) -> Story {
    let ripening = ripening(input, &Engine::SOUND);
    let end = ripening.end();
    let looks = vec![
        Look::new("unripe", 'o', 0xcde6a8, "a tomato that never ripens"),
        Look::new("empty", '.', 0x4a4640, "an empty cell"),
        Look::new("ripe", '@', 0x8f1414, "ripe from the start"),
        Look::new("ripe", '@', 0xd6301f, "a tomato that ripens on day {}")
            .ramped("ripened on day", [1, end], 0xf7a55e)
            .with_fresh('*', "just ripened"),
    ];
    let timetable = Timetable::from_fn(input.size().into(), |pos| {
        let cell = input.cell_at(pos);
        match input.cells()[cell] {
            EMPTY => Cell::always(1),
            RIPE => Cell::always(2),
            _ => Cell::at(ripening.at(cell), 3),
        }
    });
    let mut story = Story::new(name, Clock::new("day", end), timetable, looks);
    story.rule = "Each day, every tomato beside a ripe one ripens.".to_owned();

    let left_over = input.cells_of(UNRIPE).find(|&cell| ripening.at(cell).is_none());
    let last = input.cells_of(UNRIPE).find(|&cell| ripening.at(cell) == Some(end));
    let ringed = left_over.or(last).map(|cell| input.pos(cell));
    (story.answer, story.detail) = match ringed {
        None => ("The answer is 0.".to_owned(), "No tomato is unripe at the start.".to_owned()),
        Some(pos) if left_over.is_none() => (
            format!("The box is ripe after {}.", counted(end as usize, "day")),
            format!("No tomato ripens later than the one at {pos}."),
        ),
        Some(pos) => (
            "The box never ripens, so the answer is -1.".to_owned(),
            format!("Nothing ripe ever touches the tomato at {pos}."),
        ),
    };
    let label = if left_over.is_none() { "last to ripen" } else { "one that never ripens" };
    story.pins.push(Pin::ring(label, '!', 0x1f4fd6));
    story.marks.extend(ringed.map(|pos| Mark::new(pos, 0, end)));
    story
}

//! The runner races the fire, minute by minute: to the way out, or as far as he can get.

use gridwave_judge::Input;
use gridwave_render::{Cell, Clock, Look, Mark, Pin, Story, Timetable, counted};

use super::solve::{Race, race};
use super::spec::{FIRE, WALL};
use crate::spreading::Engine;

pub fn story(input: &Input, name: &str) -> Story {
    let Race { fire, runner, exit } = race(input, &Engine::SOUND);
    // With no way out, he runs as far as he can; or he stays, if the fire will never come.
    let is_chased = runner.first(|cell| fire.at(cell).is_some()).is_some();
    let last = if is_chased { runner.end() } else { 0 };
    let last_stop = exit.or(runner.first(|cell| runner.at(cell) == Some(last)));
    let (minute, stop) = last_stop.expect("he can at least stay where he is");
    let path: Vec<_> = runner.route(stop).into_iter().map(|cell| input.pos(cell)).collect();
    let end = if exit.is_some() { minute + 1 } else { fire.at(stop).unwrap_or(minute) };

    let looks = vec![
        Look::new("floor", '.', 0xf3efe6, "floor that the fire never reaches"),
        Look::new("wall", '#', 0x4a4f5a, "a wall"),
        Look::new("fire", 'F', 0x9c1309, "on fire from the start"),
        Look::new("fire", 'F', 0xdf3b13, "floor that burns from minute {}").ramped(
            "numbers: the fire comes in minute",
            [1, end.min(fire.end())],
            0xffbf47,
        ),
    ];
    let timetable = Timetable::from_fn(input.size().into(), |pos| {
        let cell = input.cell_at(pos);
        match input.cells()[cell] {
            WALL => Cell::always(1),
            FIRE => Cell::always(2),
            _ => Cell::at(fire.at(cell), 3),
        }
    });
    let mut story = Story::new(name, Clock::new("minute", end), timetable, looks);
    story.rule =
        "Each minute the fire spreads a cell, and then the runner takes a step.".to_owned();
    story.pins.push(Pin::runner("runner", 'J', 0x1463d6));
    let stop = input.pos(stop);
    if exit.is_some() {
        story.answer = format!("The runner is out after {}.", counted(end as usize, "minute"));
        story.detail = format!("His last step, from {stop} off the grid, takes a minute too.");
        story.marks.push(Mark::escaping(&path, 0));
    } else {
        story.answer = "The runner can't get out: IMPOSSIBLE.".to_owned();
        story.detail = match is_chased {
            true => {
                format!("The fire cuts off every way. It reaches him at {stop}, in minute {end}.")
            }
            false => "Walls shut him in.".to_owned(),
        };
        story.marks.push(Mark::walking(&path, 0));
    }
    story
}

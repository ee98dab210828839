//! Stories to draw, written as a problem would write them. The page's tests use them too.

use std::collections::VecDeque;

use gridwave::connect::{Map, Metric};
use gridwave::{BitGrid, Pos};
use gridwave_render::{Cell, Clock, Layer, Look, Mark, Pin, Rgb, Story, Stroke, Timetable, growth};

pub const FLOOR: u32 = 0xf3eee4;
pub const WALL: u32 = 0x4a4652;
pub const FIRE: u32 = 0xc9301c;
pub const PUDDLE: u32 = 0x9fd4f0;
pub const RUNNER: u32 = 0x1f63d8;

/// `#` is a wall and `F` a fire; `~` is a puddle, which burns like the floor.
pub const HOUSE: [&str; 4] = ["#######", "#F.~..#", "##.#...", "#.#####"];
/// From the middle of the house to its door.
pub const ESCAPE: [(usize, usize); 4] = [(1, 4), (1, 5), (2, 5), (2, 6)];

pub fn path(cells: &[(usize, usize)]) -> Vec<Pos> {
    cells.iter().map(|&(row, col)| Pos::new(row, col)).collect()
}

/// The minute in which each cell of `house` catches fire.
pub fn burning_times(house: &[&str]) -> Vec<Vec<Option<u32>>> {
    let mut times = vec![vec![None; house[0].len()]; house.len()];
    let fires = house
        .iter()
        .enumerate()
        .flat_map(|(row, line)| line.match_indices('F').map(move |(col, _)| (row, col, 0)));
    let mut queue: VecDeque<(usize, usize, u32)> = fires.collect();
    while let Some((row, col, time)) = queue.pop_front() {
        let burns = house.get(row).and_then(|line| line.as_bytes().get(col));
        if burns.is_some_and(|&cell| cell != b'#') && times[row][col].is_none() {
            times[row][col] = Some(time);
            let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            let around = [(above, col), (row + 1, col), (row, left), (row, col + 1)];
            queue.extend(around.map(|(row, col)| (row, col, time + 1)));
        }
    }
    times
}

fn timetable(house: &[&str]) -> Timetable {
    let times = burning_times(house);
    Timetable::from_fn([house.len(), house[0].len()], |Pos { row, col }| {
        match house[row].as_bytes()[col] {
            b'#' => Cell::always(1),
            b'~' => Cell::at(times[row][col], 4),
            _ => Cell::at(times[row][col], 2),
        }
    })
}

fn looks(last: u32) -> Vec<Look> {
    let fire =
        |tip| Look::new("fire", 'F', FIRE, tip).ramped("on fire from minute", [0, last], 0xf7a23b);
    let drop = vec![Stroke::disc([0.0, 0.0], 0.4, Rgb::hex(0xd9f0fc))];
    vec![
        Look::new("floor", '.', FLOOR, "floor that never burns"),
        Look::new("wall", '#', WALL, "a wall"),
        fire("floor that burns from minute {}"),
        Look::new("puddle", '~', PUDDLE, "a puddle that never burns").with_symbol(drop),
        fire("a puddle that burns from minute {}").after(3),
    ]
}

/// A fire spreads through `house` until the minute `last`, while `runner` moves.
pub fn fire(house: &[&str], runner: Mark, last: u32) -> Story {
    Story {
        answer: format!("It ends in minute {last}."),
        rule: "Each minute the fire spreads, and the runner takes a step.".to_owned(),
        pins: vec![Pin::runner("runner", 'J', RUNNER)],
        marks: vec![runner],
        ..Story::new("", Clock::new("minute", last), timetable(house), looks(last))
    }
}

pub fn escape() -> Story {
    fire(&HOUSE, Mark::escaping(&path(&ESCAPE), 0), 4)
}

/// A fire on each of `floors`, until the minute `last`.
pub fn tower(floors: &[&[&str]], last: u32) -> Story {
    let layers = (1..)
        .zip(floors)
        .map(|(number, floor)| Layer::new(format!("floor {number}"), timetable(floor)));
    Story {
        answer: format!("It ends in minute {last}."),
        rule: "Each minute the fire spreads.".to_owned(),
        pins: vec![Pin::runner("runner", 'J', RUNNER)],
        ..Story::layered("", Clock::new("minute", last), layers.collect(), looks(last))
    }
}

pub const FLOORS: [&[&str]; 3] = [&["F..", "##."], &["..F", ".~."], &[".#F", "..."]];

/// A runner crosses the second of three floors.
pub fn small_tower() -> Story {
    let runner = Mark { layer: 1, ..Mark::walking(&path(&[(0, 0), (1, 0)]), 0) };
    Story { marks: vec![runner], ..tower(&FLOORS, 2) }
}

/// One corridor winds through a square, and the fire follows a runner along all of it.
pub fn winding(side: usize) -> Story {
    let corridor = (0..side).flat_map(|row| {
        let cols: Vec<usize> = match row % 4 {
            0 => (0..side).collect(),
            1 => vec![side - 1],
            2 => (0..side).rev().collect(),
            _ => vec![0],
        };
        cols.into_iter().map(move |col| Pos::new(row, col))
    });
    let corridor: Vec<_> = corridor.collect();
    let mut house = vec![vec![b'#'; side]; side];
    corridor.iter().for_each(|pos| house[pos.row][pos.col] = b'.');
    house[0][0] = b'F';
    let house: Vec<_> = house.iter().map(|row| str::from_utf8(row).unwrap()).collect();
    fire(&house, Mark::escaping(&corridor[1..], 0), corridor.len() as u32 - 1)
}

pub const SOURCE: u32 = 0x1b4d3e;
pub const BARRIER: u32 = 0x5d5866;

/// The growth on a map whose cells are 0 for a gap, 1 for a source and 2 for a barrier.
pub fn map([rows, cols]: [usize; 2], cell: impl Fn(Pos) -> u8, points: &[(usize, usize)]) -> Story {
    let [sources, barriers] =
        [1, 2].map(|kind| BitGrid::from_fn(rows, cols, |pos| cell(pos) == kind).unwrap());
    let map = Map::new(sources, Some(barriers), path(points), Metric::Manhattan).unwrap();
    let looks = [('.', 0xeef5fb), ('#', SOURCE), ('+', 0x3f9468), ('X', BARRIER), (' ', 0xe9d9cf)];
    let looks = looks.map(|(glyph, colour)| Look::new("ground", glyph, colour, "")).into();
    let clock = Clock::new("day", growth::time_of(map.day().unwrap()));
    Story {
        pins: vec![Pin::disc("point", 'P', 0xffffff)],
        marks: map.points().iter().map(|&pos| Mark::new(pos, 0, 0)).collect(),
        ..Story::new("", clock, growth::timetable(&map, None), looks)
    }
}

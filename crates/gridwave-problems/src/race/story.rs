//! The runner races the fire: to his goal, or as far as he can get. Several grids are shown side by
//! side, each in the corner of a board as large as the largest.

use gridwave::Pos;
use gridwave_judge::{Answer, Input};
use gridwave_render::{
    Catalogue, Cell, Clock, Layer, Look, Mark, Pin, Story, Timetable, catalogue, message,
};

use super::solve::{OwnBug, Race, race, times};
use super::tokens::{DEN, FIRE, WALL};
use crate::spreading::{Bug, Engine, sheets_round};

static WORDS: Catalogue = catalogue!("story");

/// A heading has room for those of any contest.
const MOST_ANSWERS: usize = 100;

/// What a problem calls the things of a race, and how they look.
pub struct Cast {
    /// Each problem's has the same messages.
    pub words: &'static Catalogue,
    pub unit: &'static str,
    /// Of a wall, the fire and the runner.
    pub glyphs: [char; 3],
    /// Of the fire: at the start, where it comes first, and where it comes last.
    pub colours: [u32; 3],
    pub runner: fn(String, char) -> Pin,
}

struct Run {
    timetable: Timetable,
    mark: Mark,
    end: u32,
    /// The last time at which the fire spreads.
    fire_end: u32,
    answer: String,
    detail: String,
}

pub fn story(cast: &Cast, input: &Input, name: &str) -> Story {
    let grids = Vec::from_iter(input.grids());
    let board = |grids: &[Input]| {
        grids.iter().fold([0, 0], |[rows, cols], it| [it.size().0.max(rows), it.size().1.max(cols)])
    };
    // A bug that one grid leaves behind shows in a later one, so the last is always shown.
    let ([rows, cols], count) = (board(&grids), grids.len());
    let shown = sheets_round(count - 1, count, rows.saturating_mul(cols));
    let extent = board(&grids[shown.clone()]);
    let runs = Vec::from_iter(grids[shown.clone()].iter().map(|grid| run(cast, grid, extent)));

    let end = runs.iter().map(|it| it.end).max().unwrap_or(0);
    let fire_end = runs.iter().map(|it| it.fire_end).max().unwrap_or(0).min(end);
    let (mut answer, mut detail) = (runs[0].answer.clone(), runs[0].detail.clone());
    if count > 1 {
        let all = times(input, &Engine::SOUND).as_ref().map(Answer::inline).unwrap_or_default();
        let mut all = Vec::from_iter(all.split(' '));
        all.splice(..count.saturating_sub(MOST_ANSWERS), (count > MOST_ANSWERS).then_some("..."));
        answer = message!(WORDS, "answers", answers = all.join(", ")).into();
        let last = &runs[runs.len() - 1];
        detail =
            message!(WORDS, "in-the-last", answer = &last.answer, detail = &last.detail).into();
    }
    let (mut layers, mut marks) = (Vec::new(), Vec::new());
    for (at, Run { timetable, mark, answer, detail, .. }) in shown.clone().zip(runs) {
        marks.push(Mark { layer: layers.len(), ..mark });
        layers.push(match count {
            1 => Layer::new(String::new(), timetable),
            _ => Layer {
                size: grids[at].size().into(),
                detail: format!("{answer} {detail}"),
                ..Layer::new(message!(WORDS, "map", number = at + 1).into(), timetable)
            },
        });
    }
    let left_out = (shown.len() < count).then(|| message!(WORDS, "some-maps", all = count).into());
    Story {
        answer,
        rule: cast.words.say("rule"),
        detail,
        notes: Vec::from_iter(left_out),
        pins: vec![(cast.runner)(cast.words.say("runner"), cast.glyphs[2])],
        marks,
        ..Story::layered(name, Clock::new(cast.unit, end), layers, looks(cast, fire_end))
    }
}

fn run(Cast { words, .. }: &Cast, grid: &Input, extent: [usize; 2]) -> Run {
    let (Race { fire, runner, exit, leaves }, (rows, cols)) =
        (race(grid, &Engine::SOUND), grid.size());
    // With no way out, he runs as far as he can; or he stays, if the fire will never come.
    let is_chased = runner.first(|cell| fire.at(cell).is_some()).is_some();
    let last = if is_chased { runner.end() } else { 0 };
    let last_stop = exit.or(runner.first(|cell| runner.at(cell) == Some(last)));
    let (time, stop) = last_stop.expect("he can at least stay where he is");
    let mut path: Vec<_> = runner.route(stop).into_iter().map(|cell| grid.pos(cell)).collect();
    let end = if exit.is_some() { time + u32::from(leaves) } else { fire.at(stop).unwrap_or(time) };

    let timetable = Timetable::from_fn(extent, |pos| match grid.cell_at(pos) {
        _ if pos.row >= rows || pos.col >= cols => Cell::always(5),
        cell if grid.cells()[cell] == WALL => Cell::always(1),
        cell if grid.cells()[cell] == FIRE => Cell::always(2),
        cell if grid.cells()[cell] == DEN => Cell::always(4),
        cell => Cell::at(fire.at(cell), 3),
    });
    let (stop @ Pos { row, col }, steps_off) = (grid.pos(stop), leaves && exit.is_some());
    let is_at_the_boards_edge =
        row == 0 || col == 0 || row + 1 == extent[0] || col + 1 == extent[1];
    if steps_off && !is_at_the_boards_edge {
        path.push(if row + 1 == rows { Pos::new(rows, col) } else { Pos::new(row, cols) });
    }
    let mark = Mark { leaves: steps_off && is_at_the_boards_edge, ..Mark::walking(&path, 0) };
    let has_a_way = || race(grid, &Engine(&[Bug::Own(OwnBug::IgnoresTheFire)])).exit.is_some();
    let (answer, detail) = match exit {
        Some(_) => ("is-out", "last-step"),
        None if has_a_way() => ("is-trapped", "is-cut-off"),
        None => ("is-trapped", "is-walled-in"),
    };
    let [answer, detail] =
        [answer, detail].map(|id| message!(**words, id, cell = stop, time = end).into());
    Run { timetable, mark, end, fire_end: fire.end(), answer, detail }
}

fn looks(&Cast { words, glyphs: [wall, fire, _], colours, .. }: &Cast, last: u32) -> Vec<Look> {
    vec![
        Look::new(words.say("floor"), '.', 0xf3efe6, words.say("floor-tip")),
        Look::new(words.say("wall"), wall, 0x4a4f5a, words.say("wall-tip")),
        Look::new(words.say("fire"), fire, colours[0], words.say("fire-tip")),
        Look::new(words.say("fire"), fire, colours[1], message!(*words, "burns-tip", time = "{}"))
            .ramped(words.say("fire-comes"), [1, last], colours[2]),
        Look::new(WORDS.say("den"), 'D', 0x3f9b4b, WORDS.say("den-tip")),
        Look::new(WORDS.say("outside"), ' ', 0xffffff, WORDS.say("outside")),
    ]
}

//! The one description of an answer. Every cell waits until its time and then takes its look, so
//! two numbers a cell describe all frames, however many there are.

use gridwave::Pos;
use serde::Serialize;

use crate::colour::Rgb;
use crate::symbol::Symbol;
use crate::timetable::{NEVER, Timetable};

/// The look of every cell before its time: the first of a story's looks.
pub const WAITING: u8 = 0;

/// A ramp has this many shades at most: they show as contours, and fit in a GIF's palette.
pub const SHADES: u32 = 32;

pub struct Story {
    /// What the user calls the input; may be empty.
    pub name: String,
    /// The answer, as a sentence.
    pub answer: String,
    /// The problem, for someone who has never met it.
    pub rule: String,
    /// Where to look for the reason.
    pub detail: String,
    /// What the story leaves out, for the small print.
    pub notes: Vec<String>,
    pub clock: Clock,
    pub timetable: Timetable,
    pub looks: Vec<Look>,
    pub pins: Vec<Pin>,
    /// Later marks cover earlier ones.
    pub marks: Vec<Mark>,
    /// Neighbouring cells, shown on the last frame.
    pub route: Vec<Pos>,
    pub counter: Option<Counter>,
    pub game: Option<Game>,
}

/// Frames run from time 0 to `last`.
#[derive(Serialize)]
pub struct Clock {
    /// What one step is called, such as "day".
    pub unit: &'static str,
    pub last: u32,
    /// What the last frame's time is called, since an answer may have a fraction.
    pub end: String,
}

/// One way in which a cell can appear.
#[derive(Serialize)]
pub struct Look {
    pub label: &'static str,
    /// What pointing at the cell tells; `{}` stands for its time.
    pub tip: &'static str,
    pub colour: Rgb,
    pub ramp: Option<Ramp>,
    pub symbol: Symbol,
    /// Whether the cell shows its time, where there is room.
    pub numbered: bool,
    #[serde(skip)]
    pub glyph: char,
    /// The terminal's glyph and label for a cell whose time has just come.
    #[serde(skip)]
    pub fresh: Option<(char, &'static str)>,
    /// The place of the pin that marks such cells where they are too small to see.
    #[serde(skip)]
    pub pin: Option<u8>,
}

/// Shades cells by their times, from the look's colour at `first` to `colour` at `last`.
#[derive(Serialize)]
pub struct Ramp {
    pub label: &'static str,
    pub first: u32,
    pub last: u32,
    pub colour: Rgb,
}

/// A kind of mark. Unlike a look, it stays visible however small the cells are.
#[derive(Serialize)]
pub struct Pin {
    pub label: &'static str,
    pub symbol: Symbol,
    /// Its least size, in pixels.
    pub size: u32,
    /// Whether the cell and its number show through it.
    pub hollow: bool,
    #[serde(skip)]
    pub glyph: char,
    #[serde(skip)]
    pub colour: Rgb,
}

pub struct Mark {
    pub pos: Pos,
    /// Its place among the story's pins.
    pub pin: u8,
    /// The time of the first frame that shows it.
    pub from: u32,
    /// Written beside it; may be empty.
    pub name: String,
    /// Written instead of a name that the font can't write.
    pub number: usize,
}

/// Things that are counted as they appear, beside the clock.
#[derive(Serialize)]
pub struct Counter {
    pub noun: &'static str,
    /// The place of their look.
    #[serde(skip)]
    pub look: u8,
    pub times: Vec<u32>,
}

/// Lets the page's reader move the marks, and see what comes of it.
pub struct Game {
    /// A module that exports `rules`; see `page/types.d.ts`.
    pub script: &'static str,
    pub setup: serde_json::Value,
}

impl Story {
    /// A story with no words and no marks yet. `name` is what the user calls the input.
    pub fn new(name: &str, clock: Clock, timetable: Timetable, looks: Vec<Look>) -> Self {
        Self {
            name: name.to_owned(),
            answer: String::new(),
            rule: String::new(),
            detail: String::new(),
            notes: Vec::new(),
            clock,
            timetable,
            looks,
            pins: Vec::new(),
            marks: Vec::new(),
            route: Vec::new(),
            counter: None,
            game: None,
        }
    }

    /// The looks that some frame shows, from the time `first` on.
    pub(crate) fn looks_in_use(&self, first: u32) -> impl Iterator<Item = (u8, &Look)> {
        let mut used = vec![false; self.looks.len()];
        for cell in self.timetable.cells() {
            used[usize::from(cell.look)] |= cell.time <= self.clock.last;
            used[usize::from(WAITING)] |= cell.time > first;
        }
        // Where a look is marked as well, the mark is what is seen.
        let is_marked = |look: &Look| self.pins_in_use().any(|(pin, _)| look.pin == Some(pin));
        (0..).zip(&self.looks).filter(move |&(at, look)| used[usize::from(at)] && !is_marked(look))
    }

    pub(crate) fn pins_in_use(&self) -> impl Iterator<Item = (u8, &Pin)> {
        (0..).zip(&self.pins).filter(|&(pin, _)| self.marks.iter().any(|mark| mark.pin == pin))
    }

    /// Whether the route winds through so much of the grid that a thick line would hide it all.
    pub(crate) fn route_is_crowded(&self) -> bool {
        let [rows, cols] = self.timetable.extent;
        self.route.len() > 12 * (rows + cols)
    }

    /// The size of the grid, and its name if `can_show` it.
    pub(crate) fn subject(&self, can_show: impl Fn(&str) -> bool) -> String {
        let [rows, cols] = self.timetable.extent;
        match self.name.is_empty() || !can_show(&self.name) {
            true => format!("{rows} x {cols} cells"),
            false => format!("{}, {rows} x {cols} cells", self.name),
        }
    }
}

impl Clock {
    pub fn new(unit: &'static str, last: u32) -> Self {
        Self { unit, last, end: last.to_string() }
    }

    /// The times of at most `most` frames, evenly spread, with the first and the last among them.
    pub fn sample(&self, most: usize) -> Vec<u32> {
        let (last, gaps) = (u64::from(self.last), (most as u64 - 1).min(self.last.into()));
        (0..=gaps).map(|gap| ((gap * last + gaps / 2) / gaps.max(1)) as u32).collect()
    }

    /// Says so if only `shown` frames are shown.
    pub fn sampling_note(&self, shown: usize) -> Option<String> {
        let all = u64::from(self.last) + 1;
        ((shown as u64) < all).then(|| format!("{shown} of the {all} {}s are shown", self.unit))
    }

    pub fn label(&self, time: u32) -> String {
        if time == self.last { self.end.clone() } else { time.to_string() }
    }
}

impl Look {
    pub fn new(label: &'static str, glyph: char, colour: u32, tip: &'static str) -> Self {
        let (colour, symbol) = (Rgb::hex(colour), Symbol::new());
        Self {
            label,
            tip,
            colour,
            ramp: None,
            symbol,
            numbered: false,
            glyph,
            fresh: None,
            pin: None,
        }
    }

    /// Shades and numbers the cells whose times are `first..=last`, if there can be any.
    pub fn ramped(self, label: &'static str, [first, last]: [u32; 2], colour: u32) -> Self {
        let ramp = (first <= last).then(|| Ramp { label, first, last, colour: Rgb::hex(colour) });
        Self { ramp, numbered: true, ..self }
    }

    /// The colour of a cell with this look and `time`.
    pub fn shade(&self, time: u32) -> Rgb {
        let Some(ramp) = self.ramp.as_ref().filter(|_| time != NEVER) else { return self.colour };
        let times = u64::from(ramp.last - ramp.first) + 1;
        let shades = times.min(SHADES.into());
        let shade = u64::from(time.clamp(ramp.first, ramp.last) - ramp.first) * shades / times;
        self.colour.towards(ramp.colour, (shade * 255 / (shades - 1).max(1)) as u8)
    }
}

impl Mark {
    pub fn new(pos: Pos, pin: u8, from: u32) -> Self {
        Self { pos, pin, from, name: String::new(), number: 0 }
    }
}

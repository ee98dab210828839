//! The one description of an answer. Every cell waits until its time and then takes its look, so
//! two numbers a cell describe all frames, however many there are. A cell that changes more often
//! also has a past.

use gridwave::Pos;
use serde::Serialize;

use crate::clock::Clock;
use crate::events::Events;
use crate::look::Look;
use crate::mark::Mark;
use crate::message;
use crate::past::Pasts;
use crate::pin::Pin;
use crate::timetable::{Cell, Timetable};
use crate::words::WORDS;

pub struct Story {
    /// What the user calls the input; may be empty.
    pub name: String,
    /// What a picture says above the answer, such as a judge's verdict: a heading, then paragraphs.
    pub preface: Vec<String>,
    /// The answer, as a sentence.
    pub answer: String,
    /// The problem, for someone who has never met it.
    pub rule: String,
    /// Where to look for the reason.
    pub detail: String,
    /// What the story leaves out, for the small print.
    pub notes: Vec<String>,
    pub clock: Clock,
    /// At least one, and all of one size.
    pub layers: Vec<Layer>,
    pub looks: Vec<Look>,
    pub pasts: Pasts,
    pub pins: Vec<Pin>,
    /// Later marks cover earlier ones.
    pub marks: Vec<Mark>,
    /// Neighbouring cells, shown on the last frame of the first layer.
    pub route: Vec<Pos>,
    pub counter: Option<Counter>,
    pub game: Option<Game>,
    pub events: Option<Events>,
}

/// One of the grids of a story, such as a floor of a stack. Layers are drawn side by side.
pub struct Layer {
    /// Written by it; empty if the story has no other layer.
    pub label: String,
    pub timetable: Timetable,
    /// The rows and columns of its own grid, which may fill only a corner of the timetable.
    pub size: [usize; 2],
    /// Its own story, if it has one. A page tells it under the grid.
    pub detail: String,
}

impl Layer {
    pub fn new(label: String, timetable: Timetable) -> Self {
        Self { label, size: timetable.extent, timetable, detail: String::new() }
    }

    /// Its size and its story; empty if it has no story.
    pub(crate) fn told(&self) -> String {
        let Self { size: [rows, cols], detail, .. } = self;
        if detail.is_empty() {
            return String::new();
        }
        format!("{}. {detail}", message!(WORDS, "size", rows = *rows, cols = *cols))
    }
}

/// Things that are counted as they appear, beside the clock.
#[derive(Serialize)]
pub struct Counter {
    /// Such as "1 flower".
    pub one: String,
    /// Such as "{} flowers".
    pub many: String,
    /// The place of their look.
    #[serde(skip)]
    pub look: u8,
    #[serde(skip)]
    pub times: Vec<u32>,
}

impl Counter {
    pub(crate) fn tell(&self, count: usize) -> String {
        if count == 1 { self.one.clone() } else { self.many.replace("{}", &count.to_string()) }
    }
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
        Self::layered(name, clock, vec![Layer::new(String::new(), timetable)], looks)
    }

    /// As [`Self::new`], with several grids.
    ///
    /// # Panics
    /// If there is no layer, or if two differ in size.
    pub fn layered(name: &str, clock: Clock, layers: Vec<Layer>, looks: Vec<Look>) -> Self {
        let extent = layers[0].timetable.extent;
        assert!(layers.iter().all(|layer| layer.timetable.extent == extent), "layers of one size");
        Self {
            name: name.to_owned(),
            preface: Vec::new(),
            answer: String::new(),
            rule: String::new(),
            detail: String::new(),
            notes: Vec::new(),
            clock,
            layers,
            looks,
            pasts: Pasts::default(),
            pins: Vec::new(),
            marks: Vec::new(),
            route: Vec::new(),
            counter: None,
            game: None,
            events: None,
        }
    }

    /// The rows and columns of each layer of the input.
    pub(crate) fn extent(&self) -> [usize; 2] {
        self.layers[0].timetable.extent
    }

    /// The place of the look that `cell` has at `time`.
    pub(crate) fn look_at(&self, cell: Cell, time: u32) -> u8 {
        if cell.time <= time {
            return cell.look;
        }
        let change = self.pasts.of(cell).iter().rfind(|change| change.time <= time);
        change.map_or(self.looks[usize::from(cell.look)].before, |change| change.look)
    }

    /// The looks that a legend must explain for the frames from the time `first` on.
    pub(crate) fn looks_in_use(&self, first: u32) -> Vec<(u8, &Look)> {
        let mut used = vec![false; self.looks.len()];
        for cell in self.layers.iter().flat_map(|layer| layer.timetable.cells()) {
            let look = usize::from(cell.look);
            used[look] |= cell.time <= self.clock.last;
            used[usize::from(self.look_at(*cell, first))] = true;
            for change in self.pasts.of(*cell).iter().filter(|it| it.time > first) {
                used[usize::from(change.look)] = true;
            }
        }
        let mut looks: Vec<(u8, &Look)> = Vec::new();
        for (place, look) in (0..).zip(&self.looks).filter(|&(place, _)| used[usize::from(place)]) {
            // Where a look is marked as well, the mark is what is seen.
            let is_marked = self.pins_in_use().any(|(pin, _)| look.pin == Some(pin));
            // Two looks may differ only in what comes before them.
            let is_repeated = looks.iter().any(|(_, it)| it.legend_label() == look.legend_label());
            if !is_marked && !is_repeated {
                looks.push((place, look));
            }
        }
        looks
    }

    pub(crate) fn pin(&self, mark: &Mark) -> &Pin {
        &self.pins[usize::from(mark.pin)]
    }

    /// The pins of the marks that move, each with what a legend calls its trail.
    pub(crate) fn trails(&self) -> impl Iterator<Item = (&Pin, String)> {
        let moves = |pin: u8| self.marks.iter().any(|mark| mark.pin == pin && mark.moves());
        let pins = self.pins_in_use().filter(move |&(place, _)| moves(place));
        pins.map(|(_, pin)| (pin, message!(WORDS, "trail", who = &pin.label).into()))
    }

    pub(crate) fn pins_in_use(&self) -> impl Iterator<Item = (u8, &Pin)> {
        (0..).zip(&self.pins).filter(|&(pin, _)| self.marks.iter().any(|mark| mark.pin == pin))
    }

    /// Whether a line over so many `cells` winds through so much of the grid that, if it were
    /// thick, it would hide it all.
    pub(crate) fn is_crowded_by(&self, cells: usize) -> bool {
        let [rows, cols] = self.extent();
        cells > 12 * (rows + cols)
    }

    /// The size of the grid, and its name if `can_show` it.
    pub(crate) fn subject(&self, can_show: impl Fn(&str) -> bool) -> String {
        let [rows, cols] = self.extent();
        let size = match self.layers.len() {
            1 => message!(WORDS, "size", rows = rows, cols = cols),
            layers if self.layers.iter().any(|it| it.size != [rows, cols]) => {
                message!(WORDS, "several-sizes", layers = layers)
            }
            layers => message!(WORDS, "layered-size", layers = layers, rows = rows, cols = cols),
        };
        if self.name.is_empty() || !can_show(&self.name) {
            return size.into();
        }
        format!("{}, {size}", self.name)
    }
}

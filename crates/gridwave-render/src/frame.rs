//! One layer of a story at one moment.

use gridwave::Pos;

use crate::look::Look;
use crate::mark::{Edge, Mark};
use crate::story::Story;
use crate::timetable::{Cell, NEVER};

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub story: &'a Story,
    /// Its place among the story's layers.
    pub layer: usize,
    pub time: u32,
}

impl<'a> Frame<'a> {
    pub fn is_last(self) -> bool {
        self.time == self.story.clock.last
    }

    /// The place among the story's looks of the one that `cell` has now.
    pub fn look_place(self, cell: Cell) -> usize {
        self.story.look_at(cell, self.time).into()
    }

    pub fn look(self, cell: Cell) -> &'a Look {
        &self.story.looks[self.look_place(cell)]
    }

    /// The number on `cell`. The last frame also tells when the waiting cells' time would come.
    pub fn number(self, cell: Cell) -> Option<u32> {
        let known = cell.time <= self.time || (self.is_last() && cell.time != NEVER);
        let look = self.look(cell);
        look.numeral.or((known && look.numbered).then_some(cell.time))
    }

    pub fn shows(self, mark: &Mark) -> bool {
        mark.layer == self.layer && mark.from <= self.time
    }

    /// The edge over which `mark` has left the grid by now.
    pub fn exit(self, mark: &Mark) -> Option<Edge> {
        mark.exit(self.time, self.story.extent())
    }

    pub fn marks(self) -> impl Iterator<Item = &'a Mark> {
        self.story.marks.iter().filter(move |mark| self.shows(mark))
    }

    pub fn route(self) -> &'a [Pos] {
        if self.is_last() && self.layer == 0 { &self.story.route } else { &[] }
    }

    /// Such as "day 3" or "tick 4: 2 flowers".
    pub fn caption(self) -> String {
        let clock = &self.story.clock;
        let counter = self.story.counter.as_ref().map(|counter| {
            let count = counter.times.iter().filter(|&&time| time <= self.time).count();
            format!(": {}", counter.tell(count))
        });
        format!("{}{}", clock.moment(&clock.label(self.time)), counter.unwrap_or_default())
    }
}

//! Marks stand on the cells, or walk over them and leave a trail.

use std::cmp::Reverse;

use gridwave::Pos;

pub struct Mark {
    /// Where it is at the time `from`.
    pub pos: Pos,
    /// Its place among the story's pins.
    pub pin: u8,
    /// The time of the first frame that shows it.
    pub from: u32,
    /// Where it is at each time after `from`. It stays on the last of these, unless it `leaves`.
    pub steps: Vec<Pos>,
    /// Whether it takes one more step, over the nearest edge of the grid.
    pub leaves: bool,
    /// The place among the story's layers of the one that it is on.
    pub layer: usize,
    /// Written beside it; may be empty.
    pub name: String,
    /// Written instead of a name that the font can't write.
    pub number: usize,
}

/// An edge of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Mark {
    /// A mark that stands on `pos` from the time `from` on.
    pub fn new(pos: Pos, pin: u8, from: u32) -> Self {
        let (steps, name) = (Vec::new(), String::new());
        Self { pos, pin, from, steps, leaves: false, layer: 0, name, number: 0 }
    }

    /// A mark that is on `path[time]` at each time, and then stays.
    ///
    /// # Panics
    /// If `path` is empty.
    pub fn walking(path: &[Pos], pin: u8) -> Self {
        Self { steps: path[1..].to_vec(), ..Self::new(path[0], pin, 0) }
    }

    /// As [`Self::walking`], but at the time `path.len()` the mark steps off the grid.
    pub fn escaping(path: &[Pos], pin: u8) -> Self {
        Self { leaves: true, ..Self::walking(path, pin) }
    }

    pub(crate) fn moves(&self) -> bool {
        self.leaves || !self.steps.is_empty()
    }

    /// The cell that it is on at `time`, or else was last on.
    pub(crate) fn pos_at(&self, time: u32) -> Pos {
        self.steps_by(time).last().copied().unwrap_or(self.pos)
    }

    /// The cells that it has been on by `time`, in order; none if it never moves.
    pub(crate) fn trail(&self, time: u32) -> Vec<Pos> {
        if self.moves() { [&[self.pos], self.steps_by(time)].concat() } else { Vec::new() }
    }

    /// The edge over which it has left a grid of these rows and columns, if it has by `time`.
    pub(crate) fn exit(&self, time: u32, [rows, cols]: [usize; 2]) -> Option<Edge> {
        let has_left = self.leaves && time.saturating_sub(self.from) as usize > self.steps.len();
        let Pos { row, col } = self.pos_at(time);
        let behind = self.pos_at(self.from + self.steps.len().saturating_sub(1) as u32);
        // Each edge's distance now, and a step ago. In a corner the mark keeps its direction.
        let distances = [
            (row, behind.row, Edge::Top),
            (rows - 1 - row, rows - 1 - behind.row, Edge::Bottom),
            (col, behind.col, Edge::Left),
            (cols - 1 - col, cols - 1 - behind.col, Edge::Right),
        ];
        let nearest = distances.into_iter().min_by_key(|&(now, before, _)| (now, Reverse(before)));
        nearest.filter(|_| has_left).map(|(.., edge)| edge)
    }

    fn steps_by(&self, time: u32) -> &[Pos] {
        &self.steps[..self.steps.len().min(time.saturating_sub(self.from) as usize)]
    }
}

impl Edge {
    /// From the middle of a cell to this side of it: down and across, in cells.
    pub fn offset(self) -> [f64; 2] {
        match self {
            Self::Top => [-0.5, 0.0],
            Self::Bottom => [0.5, 0.0],
            Self::Left => [0.0, -0.5],
            Self::Right => [0.0, 0.5],
        }
    }
}

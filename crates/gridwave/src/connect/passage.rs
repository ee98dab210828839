//! Where growth can ever get to, however many days it takes.

use super::Metric;
use crate::grid::Moves;
use crate::{BitGrid, Pos, wave};

/// The cells that are not closed, and the moves between them.
pub struct Passage {
    open: BitGrid,
    moves: Moves,
}

impl Passage {
    /// Every cell but the `closed` ones.
    pub fn round(mut closed: BitGrid, metric: Metric) -> Self {
        let (stride, mask) = (closed.stride(), closed.last_word_mask());
        for row in closed.words_mut().chunks_exact_mut(stride) {
            row.iter_mut().for_each(|word| *word = !*word);
            row[stride - 1] &= mask;
        }
        Self { open: closed, moves: metric.moves() }
    }

    /// Whether a route runs between any two of some open cells.
    pub fn links(&self, ends: &[Pos]) -> bool {
        !wave::leaders(&self.open, ends, self.moves).0.into_iter().eq(0..ends.len())
    }

    /// The cells that can be reached from an open one.
    pub fn room_of(&self, start: Pos) -> BitGrid {
        wave::flood(&self.open, start, self.moves)
    }
}

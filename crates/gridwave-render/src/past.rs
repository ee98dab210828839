//! Cells that change their look more than once, such as ice that gets lower year by year.

use std::collections::BTreeMap;

use crate::timetable::Cell;

/// The looks that cells have before their last. Cells that change alike share a past.
pub struct Pasts {
    /// In each, the changes are in order of time. The first has none.
    all: Vec<Vec<Cell>>,
    places: BTreeMap<Vec<Cell>, u16>,
}

impl Default for Pasts {
    fn default() -> Self {
        Self { all: vec![Vec::new()], places: BTreeMap::from([(Vec::new(), 0)]) }
    }
}

impl Pasts {
    /// The cell that goes through `changes`, which are in order of time. Once there are 65,536
    /// pasts, a cell with yet another keeps only its last change.
    ///
    /// # Panics
    /// If there is no change.
    pub fn cell(&mut self, changes: &[Cell]) -> Cell {
        let (&last, earlier) = changes.split_last().expect("a cell has a look");
        if !self.places.contains_key(earlier)
            && let Ok(place) = u16::try_from(self.all.len())
        {
            self.all.push(earlier.to_vec());
            self.places.insert(earlier.to_vec(), place);
        }
        Cell { past: self.places.get(earlier).copied().unwrap_or(0), ..last }
    }

    pub(crate) fn of(&self, cell: Cell) -> &[Cell] {
        &self.all[usize::from(cell.past)]
    }

    pub(crate) fn all(&self) -> &[Vec<Cell>] {
        &self.all
    }
}

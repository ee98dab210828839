//! The cells of least-cost links. Many may follow one cheap road, so they share its cells.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use crate::{Pos, memory};

/// A cell, and the place of the next on its way to a patch. A patch's own cell names itself.
type Stop = (Pos, usize);

/// Two ways to a patch, which start at neighbouring cells. The default has no cells.
#[derive(Clone, Default)]
pub struct Route(Option<(Arc<Vec<Stop>>, [usize; 2])>);

impl Route {
    /// One of at least two `cells`, which shares nothing.
    pub fn through(cells: &[Pos]) -> Self {
        let next = |at: usize| if at == 0 { 0 } else { (at + 1).min(cells.len() - 1) };
        let mut stops = memory::with_capacity(cells.len());
        stops.extend(cells.iter().enumerate().map(|(at, &cell)| (cell, next(at))));
        Self::new(&Arc::new(stops), [0, 1])
    }

    pub(super) fn new(stops: &Arc<Vec<Stop>>, starts: [usize; 2]) -> Self {
        Self(Some((stops.clone(), starts)))
    }

    /// From end to end.
    pub fn cells(&self) -> Vec<Pos> {
        let mut cells = Vec::new();
        let Some((stops, starts)) = &self.0 else { return cells };
        for &start in starts {
            cells.reverse();
            let way =
                std::iter::successors(Some(start), |&at| Some(stops[at].1).filter(|&it| it != at));
            way.for_each(|at| memory::push(&mut cells, stops[at].0));
        }
        cells
    }

    pub(super) fn reverse(&mut self) {
        self.0.iter_mut().for_each(|(_, starts)| starts.reverse());
    }
}

impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        self.cells() == other.cells()
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells().fmt(f)
    }
}

/// Ways to the patches, in which each cell is listed once.
#[derive(Default)]
pub(super) struct Ways {
    pub stops: Vec<Stop>,
    places: HashMap<usize, usize>,
}

impl Ways {
    /// Adds the way from a cell, and gives its place. `onwards` gives a cell's position, and the
    /// next cell unless it is the last.
    pub fn add(&mut self, start: usize, onwards: impl Fn(usize) -> (Pos, Option<usize>)) -> usize {
        let (first, mut cell) = (self.stops.len(), Some(start));
        while let Some(new) = cell.filter(|it| !self.places.contains_key(it)) {
            let ((pos, next), place) = (onwards(new), self.stops.len());
            let known = next.map(|next| self.places.get(&next).map_or(place + 1, |&it| it));
            memory::push(&mut self.stops, (pos, known.unwrap_or(place)));
            if self.places.len() == self.places.capacity() {
                let grown = memory::attempt(40 * place, || self.places.try_reserve(1));
                grown.unwrap_or_else(|error| memory::give_up(error));
            }
            self.places.insert(new, place);
            cell = next;
        }
        if first < self.stops.len() { first } else { self.places[&start] }
    }
}

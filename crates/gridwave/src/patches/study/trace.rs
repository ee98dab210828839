//! From the costs of a search back to a route.

use std::collections::{HashMap, VecDeque};

use super::front::Front;
use crate::{Pos, memory};

/// Routes whose costs differ by less than this share are as good as each other.
const TIE: f64 = 1e-13;

/// The shortest way between two patches.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    /// Their ids, the lower first.
    pub patches: [u32; 2],
    /// Its length, if it is a straight line.
    pub cost: f64,
    /// On the ground; 0 if its cells were not asked for.
    pub length: f64,
    /// By their places in reading order, from the first patch on. A straight line has only its ends.
    pub cells: Vec<u32>,
}

impl Front<'_> {
    /// Gives a `way` the cells and the length of the route that ends at a cell.
    pub(super) fn trace(&self, mut at: Pos, way: &mut Way) {
        let place = |at: Pos| self.terrain.size.index(at) as u32;
        let is_home =
            |at: Pos| self.costs.get(at) == 0.0 && self.terrain.id_at(at) == way.patches[0];
        let cheaper = |at: Pos| {
            self.steps_back(at).into_iter().find(|it| self.costs.get(it.0) < self.costs.get(at))
        };
        let mut cells = vec![place(at)];
        while !is_home(at) {
            let steps = match cheaper(at) {
                Some(step) => vec![step],
                None => self.over_free_cells(at, |it| is_home(it) || cheaper(it).is_some()),
            };
            for (next, length) in steps {
                memory::push(&mut cells, place(next));
                (at, way.length) = (next, way.length + length);
            }
        }
        cells.reverse();
        cells.shrink_to_fit();
        way.cells = cells;
    }

    /// The neighbours from which a cell may have got its cost, each with the step's length. The short
    /// steps come first, so that a tie makes no needless zigzag.
    fn steps_back(&self, at: Pos) -> Vec<(Pos, f64)> {
        let own = self.costs.get(at);
        let is_tight =
            |before: f64, price: f64| before <= own && before + price <= own * (1.0 + TIE);
        let tight = self
            .terrain
            .steps(at)
            .filter(|&(before, _, price)| is_tight(self.costs.get(before), price));
        let mut steps = Vec::from_iter(tight.map(|(before, length, _)| (before, length)));
        steps.sort_by(|a, b| a.1.total_cmp(&b.1));
        steps
    }

    /// The fewest steps back to a cell that `is_exit`. Costs show no way where steps are free.
    fn over_free_cells(&self, mut at: Pos, is_exit: impl Fn(Pos) -> bool) -> Vec<(Pos, f64)> {
        let (mut came_from, mut waiting) = (HashMap::from([(at, None)]), VecDeque::new());
        while !is_exit(at) {
            for (next, length) in self.steps_back(at) {
                came_from.entry(next).or_insert_with(|| {
                    waiting.push_back(next);
                    Some((at, length))
                });
            }
            at = waiting.pop_front().expect("a cell's cost came from its patch");
        }
        let mut steps = Vec::new();
        while let Some((before, length)) = came_from[&at] {
            memory::push(&mut steps, (at, length));
            at = before;
        }
        steps.reverse();
        steps
    }
}

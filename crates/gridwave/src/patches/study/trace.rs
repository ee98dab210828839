//! From the costs of a search back to a route.

use std::collections::{HashMap, VecDeque};

use super::front::Front;
use super::terrain::{PATCH, Terrain};
use crate::memory;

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

impl Front {
    /// Gives a `way` the cells and the length of the route that ends at a cell.
    pub(super) fn trace(&self, terrain: &Terrain, mut at: usize, way: &mut Way) {
        let place = |at: usize| terrain.size.index(self.pos(at)) as u32;
        let is_home = |at: usize| self.cells[at].marks & PATCH == way.patches[0];
        let mut cells = vec![place(at)];
        while !is_home(at) {
            // The short steps come first, so that a tie makes no needless zigzag.
            let cheaper = |at: usize| {
                let steps = self.steps_back(terrain, at);
                steps
                    .filter(|it| self.cells[it.0].cost < self.cells[at].cost)
                    .min_by(|a, b| a.1.total_cmp(&b.1))
            };
            let steps = match cheaper(at) {
                Some(step) => vec![step],
                None => {
                    self.over_free_cells(terrain, at, |it| is_home(it) || cheaper(it).is_some())
                }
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

    /// The neighbours from which a cell may have got its cost, each with the step's length.
    fn steps_back(&self, terrain: &Terrain, at: usize) -> impl Iterator<Item = (usize, f64)> {
        let own = self.cells[at];
        terrain.steps(self.pos(at)).into_iter().flatten().filter_map(move |(pos, half)| {
            let before = self.find(terrain, pos)?;
            let is_tight = self.cells[before].through(&own, half) <= own.cost * (1.0 + TIE);
            (is_tight && self.cells[before].cost <= own.cost).then_some((before, 2.0 * half))
        })
    }

    /// The fewest steps back to a cell that `is_exit`. Costs show no way where steps are free.
    fn over_free_cells(
        &self,
        terrain: &Terrain,
        start: usize,
        is_exit: impl Fn(usize) -> bool,
    ) -> Vec<(usize, f64)> {
        let (mut came_from, mut waiting) = (HashMap::from([(start, None)]), VecDeque::new());
        let mut at = start;
        while !is_exit(at) {
            let mut steps = Vec::from_iter(self.steps_back(terrain, at));
            steps.sort_by(|a, b| a.1.total_cmp(&b.1));
            for (next, length) in steps {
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

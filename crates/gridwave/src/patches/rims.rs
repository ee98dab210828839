//! Straight lines between any two patches, from a tree in which each patch has a node of its own.

use super::candidates::Candidate;
use super::geometry::{NOISE, is_within};
use super::labels::Labels;
use super::ruler::{Ruler, with_ruler};
use super::straight::Search;
use super::tree::{MIXED, Tree};
use super::window::Window;
use crate::grid::Size;
use crate::memory;

/// The distances between patches, which count from 0 here.
pub(super) trait Distances: Sync {
    /// Lists all patches within `reach` of a `patch`, and perhaps some more.
    fn near(&self, patch: u32, reach: f64, found: &mut Vec<u32>);
    /// `None` if it is past the `limit`.
    fn between(&self, patches: [u32; 2], limit: f64) -> Option<f64>;
}

pub(super) trait Lines: Distances {
    /// The same with the two nearest cells, by their places in reading order, the lower first.
    fn line(&self, patches: [u32; 2], limit: f64) -> Option<(f64, [u32; 2])>;
}

pub(super) fn of<'a>(labels: &Labels, window: &'a Window) -> Box<dyn Lines + 'a> {
    with_ruler!(window, |ruler| {
        let (tree, roots) = Tree::of(&labels.pieces, &ruler).by_patch();
        Box::new(Rims { tree, roots, ruler, size: labels.size })
    })
}

struct Rims<R: Ruler> {
    tree: Tree<R::Extent>,
    /// Each id's node.
    roots: Vec<usize>,
    ruler: R,
    size: Size,
}

impl<R: Ruler> Rims<R> {
    fn key_of(&self, length: f64) -> f64 {
        self.ruler.key_of(length * (1.0 + 2.0 * NOISE))
    }

    fn list_near(&self, own: &R::Extent, node: usize, key: f64, found: &mut Vec<u32>) {
        match &self.tree.0[node] {
            far if self.ruler.least(own, &far.extent) > key => {}
            patch if patch.group != MIXED => memory::push(found, patch.group - 1),
            _ => {
                self.tree.children(node).iter().for_each(|&it| self.list_near(own, it, key, found))
            }
        }
    }
}

impl<R: Ruler> Distances for Rims<R> {
    fn near(&self, patch: u32, reach: f64, found: &mut Vec<u32>) {
        let own = &self.tree.0[self.roots[patch as usize + 1]].extent;
        self.list_near(own, self.tree.0.len() - 1, self.key_of(reach), found);
    }

    fn between(&self, patches: [u32; 2], limit: f64) -> Option<f64> {
        self.line(patches, limit).map(|line| line.0)
    }
}

impl<R: Ruler> Lines for Rims<R> {
    fn line(&self, patches: [u32; 2], limit: f64) -> Option<(f64, [u32; 2])> {
        let Self { tree, ruler, size, .. } = self;
        let ([one, other], reach) =
            (patches.map(|it| self.roots[it as usize + 1]), self.key_of(limit));
        let mut best = Candidate::none(reach.to_bits(), [0; 2]);
        if ruler.least(&tree.0[one].extent, &tree.0[other].extent) <= reach {
            Search { tree, ruler, size: *size, reach }.closest(&tree.0[one], one, other, &mut best);
        }
        let line = best.is_some().then(|| (ruler.length(f64::from_bits(best.key)), best.ends));
        line.filter(|line| is_within(line.0, limit))
    }
}

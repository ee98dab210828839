//! Links in straight lines: Kruskal's method in rounds, each of which reaches twice as far.
//!
//! A round finds the closest pair of cells for every two groups within its reach, by going down the
//! tree of boxes. Two boxes are passed over if they are out of reach, if they are farther apart than
//! their groups' best pair so far, or if one group owns both. As the reach grows, the groups grow
//! too, and ever larger boxes have one owner, so late rounds cost little.
//!
//! ```text
//! a . b . . . c      reach 2: a-b
//! a . . . . . .      reach 4: b-c, and not a-b again, since they are one group now
//! ```
//!
//! Nothing is assumed of the surface but a lower bound for two boxes, so no link can be missed on a
//! lattice of any shape.

use super::candidates::{Candidate, Shortlist, choose};
use super::geometry::NOISE;
use super::labels::Labels;
use super::network::{Findings, Span, Stage};
use super::route::Route;
use super::ruler::{Extent, Ruler, with_ruler};
use super::tree::{MIXED, Node, Tree};
use super::window::Window;
use crate::grid::{DisjointSets, Size};
use crate::{Pos, memory, parallel};

/// The first round's reach, squared, in steps: a little over three cells.
const FIRST_REACH: f64 = 10.0;
/// The side of the boxes that threads share out, in cells.
const TASK_SIDE: i32 = if cfg!(test) { 12 } else { 768 };

pub(super) fn find(
    labels: &Labels,
    window: &Window,
    max_link: f64,
    points: &[Pos],
    watch: &mut dyn FnMut(Stage),
) -> Findings {
    let question = Question { labels, window, max_link, points };
    with_ruler!(window, |ruler| question.answer(&ruler, watch))
}

struct Question<'a> {
    labels: &'a Labels,
    window: &'a Window,
    max_link: f64,
    points: &'a [Pos],
}

impl Question<'_> {
    fn answer(&self, ruler: &impl Ruler, watch: &mut dyn FnMut(Stage)) -> Findings {
        let (size, count) = (self.labels.size, self.labels.count());
        let mut tree = Tree::of(&self.labels.pieces, ruler);
        let Some(root) = tree.root() else { return Findings::none(self.points.len()) };
        let farthest = ruler.key_of(self.max_link * (1.0 + 2.0 * NOISE));
        let span = |found: &Candidate| Span {
            key: found.key,
            length: ruler.length(f64::from_bits(found.key)),
            ends: found.ends.map(|cell| size.pos(cell as usize)),
            route: Route::default(),
        };

        let (mut groups, mut links) = (DisjointSets::new(count + 1), memory::with_capacity(count));
        let mut reach = FIRST_REACH * ruler.least_within(&tree.0[root].extent).max(ruler.finest());
        while tree.0[root].group == MIXED {
            watch(Stage::Linking { groups: count - links.len() });
            let search = Search { tree: &tree, ruler, size, reach: reach.min(farthest) };
            let mut found = search.all(root);
            choose(&mut found, &mut groups);
            links.extend(found.iter().map(span));
            if reach >= farthest {
                break;
            }
            if !found.is_empty() {
                tree.regroup(root, &mut groups);
            }
            reach *= 4.0;
        }

        let search = Search { tree: &tree, ruler, size, reach: farthest };
        let way_home = |&point: &Pos| {
            let point = Some(point).filter(|&it| self.window.is_on_globe(it))?;
            let mut best = Candidate::none(farthest.to_bits(), [0; 2]);
            search.closest(&Node::of(point, ruler), 0, root, &mut best);
            best.is_some().then(|| span(&best))
        };
        Findings { links, ways_home: self.points.iter().map(way_home).collect() }
    }
}

pub(super) struct Search<'a, R: Ruler> {
    pub tree: &'a Tree<R::Extent>,
    pub ruler: &'a R,
    pub size: Size,
    /// As a key.
    pub reach: f64,
}

/// A node, with the group that it has from a node above it, or else with its own.
type Owned = (usize, u32);

enum Task {
    Within(usize),
    Between([Owned; 2]),
}

impl<R: Ruler> Search<'_, R> {
    /// The closest pair of every two groups within reach, and some other pairs.
    fn all(&self, root: usize) -> Vec<Candidate> {
        let (mut tasks, mut waiting) = (Vec::new(), vec![root]);
        while let Some(node) = waiting.pop() {
            let Some(children) = self.parts(node) else { continue };
            if self.tree.0[node].extent.bounds().longer_side() <= TASK_SIDE {
                memory::push(&mut tasks, Task::Within(node));
            } else {
                memory::push(&mut tasks, Task::Between(children));
                waiting.extend(children.map(|(child, _)| child));
            }
        }
        let threads = parallel::threads_for(size_of_val(&self.tree.0[..]));
        Shortlist::gather(threads, self.reach.to_bits(), tasks.into_iter(), |task, list| match task
        {
            Task::Within(node) => self.within(node, list),
            Task::Between([one, other]) => self.between(one, other, list),
        })
    }

    /// The children of a node, if it may hold a pair.
    #[inline(always)]
    fn parts(&self, node: usize) -> Option<[Owned; 2]> {
        let Node { extent, group, .. } = &self.tree.0[node];
        let may_hold = *group == MIXED && self.ruler.least_within(extent) <= self.reach;
        may_hold.then(|| self.tree.children(node).map(|child| (child, self.tree.0[child].group)))
    }

    fn within(&self, node: usize, list: &mut Shortlist) {
        if let Some([one, other]) = self.parts(node) {
            self.within(one.0, list);
            self.within(other.0, list);
            self.between(one, other, list);
        }
    }

    #[inline(always)]
    fn between(&self, one: Owned, other: Owned, list: &mut Shortlist) {
        let least = self.ruler.least(&self.tree.0[one.0].extent, &self.tree.0[other.0].extent);
        if (one.1 != other.1 || one.1 == MIXED) & (least <= self.reach) {
            self.between_near(one, other, least, list);
        }
    }

    fn between_near(&self, one: Owned, other: Owned, least: f64, list: &mut Shortlist) {
        if one.1 != MIXED && other.1 != MIXED {
            let best = list.best(one.1, other.1);
            if least.to_bits() <= best.key {
                self.closest(&self.tree.0[one.0], one.0, other.0, best);
            }
            return;
        }
        let is_first = opens_first(&self.tree.0[one.0], &self.tree.0[other.0]);
        let ((fork, group), kept) = if is_first { (one, other) } else { (other, one) };
        for child in self.tree.children(fork) {
            let group = if group == MIXED { self.tree.0[child].group } else { group };
            self.between((child, group), kept, list);
        }
    }

    /// Betters `best` with the pairs of two nodes. Only a fork needs its `place` in the tree.
    pub fn closest(
        &self,
        one: &Node<R::Extent>,
        place: usize,
        other_place: usize,
        best: &mut Candidate,
    ) {
        let other = &self.tree.0[other_place];
        if one.is_leaf() && other.is_leaf() {
            return self.closest_cells(one, other, best);
        }
        let (fork, kept, kept_place) = match opens_first(one, other) {
            true => (place, other, other_place),
            false => (other_place, one, place),
        };
        let least =
            |child: usize| self.ruler.least(&self.tree.0[child].extent, &kept.extent).to_bits();
        let [first, second] = self.tree.children(fork).map(|child| (least(child), child));
        for (least, child) in if first.0 <= second.0 { [first, second] } else { [second, first] } {
            if least <= best.key {
                self.closest(kept, kept_place, child, best);
            }
        }
    }

    #[inline]
    fn closest_cells(&self, one: &Node<R::Extent>, other: &Node<R::Extent>, best: &mut Candidate) {
        let limit = best.key;
        let is_near = |place| self.ruler.least_from(place, &one.extent).to_bits() <= limit;
        let mut nearest_to =
            self.ruler.nearest(other.cells(), |cell| self.size.index(cell), is_near);
        for (cell, place) in self.ruler.places(one.cells()) {
            if self.ruler.least_from(place, &other.extent).to_bits() > best.key {
                continue;
            }
            let (nearest, place) = (nearest_to(place), self.size.index(cell) as u32);
            let (key, that) = ((nearest >> 32) as u64, nearest as u32);
            let ends = [place.min(that), place.max(that)];
            if (key, ends) < (best.key, best.ends) {
                (best.key, best.ends) = (key, ends);
            }
        }
    }
}

/// Of two nodes that are not both leaves, whether the first is the one to look into.
#[inline(always)]
fn opens_first<E: Extent>(one: &Node<E>, other: &Node<E>) -> bool {
    other.is_leaf()
        || !one.is_leaf()
            && one.extent.bounds().longer_side() >= other.extent.bounds().longer_side()
}

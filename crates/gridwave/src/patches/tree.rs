//! The rims of all patches, in a binary tree of boxes. A leaf is the rim of one piece, so open
//! water and the inside of a patch cost nothing.

use std::convert::Infallible;

use super::pieces::{LEFT, Pieces, RIGHT, SIDE, cells_of};
use super::ruler::{Bounds, Extent, Ruler};
use crate::grid::DisjointSets;
use crate::{Pos, memory, parallel};

/// The group of a node that holds cells of several. A patch's id is never 0.
pub(super) const MIXED: u32 = 0;

#[derive(Clone, Copy)]
pub(super) struct Node<E> {
    pub extent: E,
    /// A leaf's cells in its tile. A fork has none, and its two children instead.
    cells: u64,
    /// How many nodes a fork's second half has. They lie between its first child and the fork.
    second_size: u32,
    /// The group that all its cells are in. Below a node that is not [`MIXED`], it is out of date.
    pub group: u32,
}

impl<E: Extent> Node<E> {
    /// A leaf of one cell.
    pub fn of(pos: Pos, ruler: &impl Ruler<Extent = E>) -> Self {
        let cells = 1 << (pos.row % SIDE * SIDE + pos.col % SIDE);
        Self::leaf(cells, [pos.row / SIDE, pos.col / SIDE], MIXED, ruler)
    }

    fn leaf(
        cells: u64,
        [row, col]: [usize; 2],
        patch: u32,
        ruler: &impl Ruler<Extent = E>,
    ) -> Self {
        let columns = cells.to_le_bytes().into_iter().fold(0, |all, row| all | row);
        let rows =
            [cells.trailing_zeros(), cells.ilog2()].map(|bit| row * SIDE + bit as usize / SIDE);
        let cols = [columns.trailing_zeros(), columns.ilog2()].map(|bit| col * SIDE + bit as usize);
        let bounds = Bounds { rows: rows.map(|it| it as i32), cols: cols.map(|it| it as i32) };
        let extent = ruler.extent(bounds, cells_of(cells, Pos::new(row * SIDE, col * SIDE)));
        Self { extent, cells, second_size: 0, group: patch }
    }

    #[inline(always)]
    pub fn is_leaf(&self) -> bool {
        self.cells != 0
    }

    #[inline(always)]
    pub fn cells(&self) -> impl Iterator<Item = Pos> + Clone + use<E> {
        let Bounds { rows, cols } = self.extent.bounds();
        let [row, col] = [rows[0], cols[0]].map(|it| it as usize / SIDE * SIDE);
        cells_of(self.cells, Pos::new(row, col))
    }
}

/// Each node comes after those below it.
pub(super) struct Tree<E>(pub Vec<Node<E>>);

impl<E> Default for Tree<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E: Extent> Tree<E> {
    /// The `pieces` are labelled with their patches' ids.
    pub fn of(pieces: &Pieces, ruler: &impl Ruler<Extent = E>) -> Self {
        let mut blocks = Vec::new();
        Tiles { corner: [0, 0], size: pieces.tiles }.list_blocks(&mut blocks);
        let threads = parallel::threads_for(
            size_of_val(&pieces.cells[..]) + pieces.tiles[0] * pieces.tiles[1],
        );
        // The second part is where each of the trees that are still apart starts.
        let all = (Self::default(), Vec::new());
        let Ok((tree, _)) =
            parallel::in_turns(threads, blocks.len(), all, |own: &mut Self, block, turn| {
                let (tiles, forks) = blocks[block];
                own.0.clear();
                own.add_tiles(pieces, ruler, tiles);
                if let Some((tree, starts)) = turn.wait() {
                    starts.push(tree.0.len());
                    memory::reserve(&mut tree.0, own.0.len());
                    tree.0.extend(&own.0);
                    for _ in 0..forks {
                        let middle = starts.pop().expect("a fork has two halves");
                        tree.add_fork(starts[starts.len() - 1], middle);
                    }
                }
                Ok::<_, Infallible>(())
            });
        tree
    }

    /// The same leaves, with those of each patch under one node. Also gives those nodes, by id.
    pub fn by_patch(self) -> (Self, Vec<usize>) {
        let mut leaves = self.0;
        leaves.retain(Node::is_leaf);
        leaves.sort_by_key(|leaf| leaf.group);
        let mut patches = Vec::new();
        for own in leaves.chunk_by_mut(|a, b| a.group == b.group) {
            let extent = own.iter().fold(own[0].extent, |all, leaf| all.with(leaf.extent));
            memory::push(&mut patches, (extent.bounds(), own));
        }
        let (mut tree, mut roots) = (Self::default(), memory::zeros(patches.len() + 1));
        tree.add_halves(&mut patches, &|it| it.0, &mut |tree, (_, own)| {
            let add_leaf =
                &mut |tree: &mut Self, leaf: &mut Node<E>| memory::push(&mut tree.0, *leaf);
            tree.add_halves(own, &|leaf| leaf.extent.bounds(), add_leaf);
            roots[own[0].group as usize] = tree.0.len() - 1;
        });
        (tree, roots)
    }

    /// Adds a tree of the `items`, which are halved again and again across their longer side.
    fn add_halves<T>(
        &mut self,
        items: &mut [T],
        bounds: &impl Fn(&T) -> Bounds,
        add: &mut impl FnMut(&mut Self, &mut T),
    ) {
        let [first, _, ..] = &*items else { return items.iter_mut().for_each(|it| add(self, it)) };
        let Bounds { rows, cols } =
            items.iter().fold(bounds(first), |all, it| all.with(bounds(it)));
        let (is_tall, half) = (rows[1] - rows[0] > cols[1] - cols[0], items.len() / 2);
        items.select_nth_unstable_by_key(half, |it| {
            let ends = if is_tall { bounds(it).rows } else { bounds(it).cols };
            ends[0].midpoint(ends[1])
        });
        let start = self.0.len();
        self.add_halves(&mut items[..half], bounds, add);
        let middle = self.0.len();
        self.add_halves(&mut items[half..], bounds, add);
        self.add_fork(start, middle);
    }

    /// `None` if there is no patch.
    pub fn root(&self) -> Option<usize> {
        self.0.len().checked_sub(1)
    }

    #[inline(always)]
    pub fn children(&self, fork: usize) -> [usize; 2] {
        [fork - 1 - self.0[fork].second_size as usize, fork - 1]
    }

    /// Brings the groups up to date, from a node down to those that had only one.
    pub fn regroup(&mut self, node: usize, groups: &mut DisjointSets) -> u32 {
        self.0[node].group = match self.0[node].group {
            MIXED => shared(self.children(node).map(|child| self.regroup(child, groups))),
            group => groups.root(group),
        };
        self.0[node].group
    }

    /// Adds the tree of some tiles, if they hold anything.
    fn add_tiles(&mut self, pieces: &Pieces, ruler: &impl Ruler<Extent = E>, tiles: Tiles) {
        let start = self.0.len();
        if tiles.size[0].max(tiles.size[1]) <= 2 {
            for row in (tiles.corner[0]..).take(tiles.size[0]) {
                let middle = self.0.len();
                for col in (tiles.corner[1]..).take(tiles.size[1]) {
                    let last = self.0.len();
                    self.add_tile(pieces, ruler, [row, col]);
                    self.add_fork(middle, last);
                }
                self.add_fork(start, middle);
            }
            return;
        }
        let [first, second] = tiles.halves();
        self.add_tiles(pieces, ruler, first);
        let middle = self.0.len();
        self.add_tiles(pieces, ruler, second);
        self.add_fork(start, middle);
    }

    #[inline]
    fn add_tile(&mut self, pieces: &Pieces, ruler: &impl Ruler<Extent = E>, tile: [usize; 2]) {
        let own = pieces.in_tile(tile);
        if own.is_empty() {
            return;
        }
        let inside = inside_of(tile, |it| pieces.cover(it));
        let leaps =
            (inside != 0).then(|| ruler.leaps(Pos::new(tile[0] * SIDE, tile[1] * SIDE))).flatten();
        let start = self.0.len();
        for piece in own {
            let (cells, patch) = (pieces.cells[piece], pieces.labels[piece]);
            let inside = match pieces.are_given && inside != 0 {
                true => inside_of(tile, |it| pieces.cover_by(it, patch)),
                false => inside,
            };
            let leaps = leaps.filter(|_| cells & inside != 0);
            let rim = cells & !leaps.map_or(0, |it| inside & it.within(pieces, tile, patch));
            if rim != 0 && patch != 0 {
                let middle = self.0.len();
                memory::push(&mut self.0, Node::leaf(rim, tile, patch, ruler));
                self.add_fork(start, middle);
            }
        }
    }

    /// Joins the tree that lies from `start` to `middle` and the one after it, if there are both.
    #[inline]
    fn add_fork(&mut self, start: usize, middle: usize) {
        if start < middle && middle < self.0.len() {
            let (first, second) = (self.0[middle - 1], self.0[self.0.len() - 1]);
            let (extent, group) =
                (first.extent.with(second.extent), shared([first.group, second.group]));
            let second_size = (self.0.len() - middle) as u32;
            memory::push(&mut self.0, Node { extent, cells: 0, second_size, group });
        }
    }
}

/// A box of tiles.
#[derive(Clone, Copy)]
struct Tiles {
    corner: [usize; 2],
    size: [usize; 2],
}

impl Tiles {
    /// A thread takes at most so many tiles at a time.
    const BLOCK: usize = if cfg!(test) { 6 } else { 1 << 13 };

    /// It is cut across its longer side, after a power of two.
    fn halves(self) -> [Self; 2] {
        let (axis, [mut first, mut second]) = (usize::from(self.size[1] > self.size[0]), [self; 2]);
        first.size[axis] = self.size[axis].next_power_of_two() / 2;
        second.corner[axis] += first.size[axis];
        second.size[axis] -= first.size[axis];
        [first, second]
    }

    /// Lists its blocks in the tree's order, each with the number of forks that it completes.
    fn list_blocks(self, blocks: &mut Vec<(Self, usize)>) {
        if self.size[0] * self.size[1] <= Self::BLOCK {
            return memory::push(blocks, (self, 0));
        }
        self.halves().into_iter().for_each(|half| half.list_blocks(blocks));
        let last = blocks.len() - 1;
        blocks[last].1 += 1;
    }
}

fn shared([one, other]: [u32; 2]) -> u32 {
    if one == other { one } else { MIXED }
}

/// The cells of a tile whose four neighbours are all among those that `cover` gives for their tiles.
#[inline]
fn inside_of([row, col]: [usize; 2], cover: impl Fn([usize; 2]) -> u64) -> u64 {
    let own = cover([row, col]);
    let above = own << 8 | cover([row.wrapping_sub(1), col]) >> 56;
    let below = own >> 8 | cover([row + 1, col]) << 56;
    let before = own << 1 & !LEFT | cover([row, col.wrapping_sub(1)]) >> 7 & LEFT;
    let after = own >> 1 & !RIGHT | cover([row, col + 1]) << 7 & RIGHT;
    above & below & before & after
}

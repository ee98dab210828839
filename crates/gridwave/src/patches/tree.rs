//! The rims of all patches, in a binary tree of boxes. A leaf is the rim of one piece, so open
//! water and the inside of a patch cost nothing.

use super::pieces::{LEFT, Pieces, RIGHT, SIDE, cells_of};
use super::ruler::Bounds;
use crate::grid::DisjointSets;
use crate::{Pos, memory};

/// The group of a node that holds cells of several. A patch's id is never 0.
pub(super) const MIXED: u32 = 0;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub bounds: Bounds,
    /// A leaf's cells in its tile. A fork has none, and its two children instead.
    cells: u64,
    /// The place of a fork's first child. Its second is just before the fork itself.
    first_child: u32,
    /// The group that all its cells are in. Below a node that is not [`MIXED`], it is out of date.
    pub group: u32,
}

impl Node {
    /// A leaf of one cell.
    pub fn of(pos: Pos) -> Self {
        let cells = 1 << (pos.row % SIDE * SIDE + pos.col % SIDE);
        Self { bounds: Bounds::of(pos), cells, first_child: 0, group: MIXED }
    }

    fn leaf(cells: u64, [row, col]: [usize; 2], patch: u32) -> Self {
        let columns = cells.to_le_bytes().into_iter().fold(0, |all, row| all | row);
        let rows =
            [cells.trailing_zeros(), cells.ilog2()].map(|bit| row * SIDE + bit as usize / SIDE);
        let cols = [columns.trailing_zeros(), columns.ilog2()].map(|bit| col * SIDE + bit as usize);
        let bounds = Bounds { rows: rows.map(|it| it as i32), cols: cols.map(|it| it as i32) };
        Self { bounds, cells, first_child: 0, group: patch }
    }

    #[inline(always)]
    pub fn is_leaf(&self) -> bool {
        self.cells != 0
    }

    #[inline(always)]
    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let [row, col] =
            [self.bounds.rows[0], self.bounds.cols[0]].map(|it| it as usize / SIDE * SIDE);
        cells_of(self.cells, Pos::new(row, col))
    }
}

/// Each node comes after those below it.
pub(super) struct Tree(pub Vec<Node>);

impl Tree {
    /// The `pieces` are labelled with their patches' ids. Unless `has_only_rims`, it has all cells.
    pub fn of(pieces: &Pieces, has_only_rims: bool) -> Self {
        let mut tree = Self(Vec::new());
        tree.add_tiles(pieces, has_only_rims, [0, 0], pieces.tiles);
        tree
    }

    /// `None` if there is no patch.
    pub fn root(&self) -> Option<usize> {
        self.0.len().checked_sub(1)
    }

    #[inline(always)]
    pub fn children(&self, fork: usize) -> [usize; 2] {
        [self.0[fork].first_child as usize, fork - 1]
    }

    /// Brings the groups up to date, from a node down to those that had only one.
    pub fn regroup(&mut self, node: usize, groups: &mut DisjointSets) -> u32 {
        self.0[node].group = match self.0[node].group {
            MIXED => shared(self.children(node).map(|child| self.regroup(child, groups))),
            group => groups.root(group),
        };
        self.0[node].group
    }

    /// Adds the tree of the tiles from `corner`, if they hold anything.
    fn add_tiles(
        &mut self,
        pieces: &Pieces,
        has_only_rims: bool,
        corner: [usize; 2],
        size: [usize; 2],
    ) {
        if size == [1, 1] {
            return self.add_tile(pieces, has_only_rims, corner);
        }
        let axis = usize::from(size[1] > size[0]);
        let (mut first_size, mut second_corner, mut second_size) = (size, corner, size);
        first_size[axis] /= 2;
        second_corner[axis] += first_size[axis];
        second_size[axis] -= first_size[axis];
        let start = self.0.len();
        self.add_tiles(pieces, has_only_rims, corner, first_size);
        let middle = self.0.len();
        self.add_tiles(pieces, has_only_rims, second_corner, second_size);
        self.add_fork(start, middle);
    }

    #[inline]
    fn add_tile(&mut self, pieces: &Pieces, has_only_rims: bool, tile: [usize; 2]) {
        let own = pieces.in_tile(tile);
        if own.is_empty() {
            return;
        }
        let inside = if has_only_rims { inside(pieces, tile) } else { 0 };
        let start = self.0.len();
        for piece in own {
            let (rim, patch) = (pieces.cells[piece] & !inside, pieces.labels[piece]);
            if rim != 0 && patch != 0 {
                let middle = self.0.len();
                memory::push(&mut self.0, Node::leaf(rim, tile, patch));
                self.add_fork(start, middle);
            }
        }
    }

    /// Joins the tree that lies from `start` to `middle` and the one after it, if there are both.
    #[inline]
    fn add_fork(&mut self, start: usize, middle: usize) {
        if start < middle && middle < self.0.len() {
            let (first, second) = (self.0[middle - 1], self.0[self.0.len() - 1]);
            let (bounds, group) =
                (first.bounds.with(second.bounds), shared([first.group, second.group]));
            memory::push(
                &mut self.0,
                Node { bounds, cells: 0, first_child: middle as u32 - 1, group },
            );
        }
    }
}

fn shared([one, other]: [u32; 2]) -> u32 {
    if one == other { one } else { MIXED }
}

/// The cells of a tile whose four neighbours are all sources.
#[inline]
fn inside(pieces: &Pieces, [row, col]: [usize; 2]) -> u64 {
    let own = pieces.cover([row, col]);
    let above = own << 8 | pieces.cover([row.wrapping_sub(1), col]) >> 56;
    let below = own >> 8 | pieces.cover([row + 1, col]) << 56;
    let before = own << 1 & !LEFT | pieces.cover([row, col.wrapping_sub(1)]) >> 7 & LEFT;
    let after = own >> 1 & !RIGHT | pieces.cover([row, col + 1]) << 7 & RIGHT;
    above & below & before & after
}

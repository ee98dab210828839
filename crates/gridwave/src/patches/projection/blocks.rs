//! All the blocks of a map, as a tree: finding a cell's, and the cells near some others.

use std::ops::Range;

use super::block::{Block, Square, TILE};
use super::space::{Hull, Spot};
use crate::Pos;
use crate::grid::Size;

pub struct Blocks {
    pub size: Size,
    pub radius: f64,
    /// The first is the whole map. A fork's four parts come after it, in reading order.
    pub blocks: Vec<Block>,
    /// One for each block.
    pub hulls: Vec<Hull>,
    /// Of the cells, in radii.
    pub measures: Measures,
    pub columns_in_a_turn: Option<usize>,
    pub has_cells_off_globe: bool,
}

#[derive(Clone, Copy)]
pub struct Measures {
    /// About the shortest step, but for the cells at the edges of the globe.
    pub finest: f64,
    /// About the longest step, and the largest area.
    pub longest: f64,
    pub largest: f64,
}

/// What a search has found so far, as rows and columns.
pub trait Region {
    fn has(&self, cells: &[Range<usize>; 2]) -> bool;
    fn add(&mut self, cells: &[Range<usize>; 2]);
}

impl Blocks {
    pub fn cursor(&self) -> Cursor<'_> {
        Cursor { blocks: self, square: Square::NONE, block: &Block::Off }
    }

    /// The block that holds a cell. It is no fork.
    #[inline]
    pub fn find(&self, pos: Pos) -> (Square, &Block) {
        let (mut side, mut block) = (Square::round(self.size).side, &self.blocks[0]);
        while let &Block::Fork(first) = block {
            side /= 2;
            block = &self.blocks
                [first + 2 * usize::from(pos.row & side != 0) + usize::from(pos.col & side != 0)];
        }
        (Square { corner: Pos::new(pos.row & !(side - 1), pos.col & !(side - 1)), side }, block)
    }

    pub fn hull_of(&self, cells: &[Range<usize>; 2]) -> Hull {
        self.hull_in(0, Square::round(self.size), cells)
    }

    fn hull_in(&self, place: usize, square: Square, cells: &[Range<usize>; 2]) -> Hull {
        let Some(own) = square.clip(cells) else { return Hull::EMPTY };
        match &self.blocks[place] {
            _ if Some(&own) == square.clip(&self.all()).as_ref() => self.hulls[place],
            &Block::Fork(first) => {
                let parts = (first..).zip(square.quarters());
                parts
                    .map(|(place, square)| self.hull_in(place, square, &own))
                    .fold(Hull::EMPTY, Hull::with)
            }
            block => block.hull(square, &own),
        }
    }

    /// Finds the tiles of a square that may have a cell whose `squared_distance` to the `target` is
    /// no more than this.
    pub fn search(
        &self,
        square: Square,
        target: &Hull,
        squared_distance: f64,
        found: &mut impl Region,
    ) {
        let Some(cells) = square.clip(&self.all()).filter(|cells| !found.has(cells)) else {
            return;
        };
        if self.hull_of(&cells).squared_gap(target) > squared_distance {
            return;
        }
        match square.side {
            TILE => found.add(&cells),
            _ => square
                .quarters()
                .into_iter()
                .for_each(|it| self.search(it, target, squared_distance, found)),
        }
    }

    pub fn all(&self) -> [Range<usize>; 2] {
        [0..self.size.rows, 0..self.size.cols]
    }
}

/// Looks cells up, and is quick for those near the last.
#[derive(Clone)]
pub struct Cursor<'a> {
    blocks: &'a Blocks,
    square: Square,
    block: &'a Block,
}

impl Cursor<'_> {
    /// NaN off the globe.
    #[inline(always)]
    pub fn spot(&mut self, pos: Pos) -> Spot {
        let local = self.seek(pos);
        self.block.spot(local)
    }

    /// The steps down and across from a cell; `None` unless they are much the same all round it.
    pub fn steps(&mut self, pos: Pos) -> Option<[Spot; 2]> {
        let local = self.seek(pos);
        self.block.steps(local)
    }

    /// No other cell of the map is nearer than this to the last one, unless over an edge of the map.
    pub fn clearance(&self) -> f64 {
        self.block.clearance()
    }

    #[inline(always)]
    fn seek(&mut self, pos: Pos) -> Pos {
        if !self.square.holds(pos) {
            (self.square, self.block) = self.blocks.find(pos);
        }
        self.square.local(pos)
    }
}

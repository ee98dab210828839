//! Seeded gardens.

use super::{Cell, Garden};
use crate::grid::Size;
use crate::named;
use crate::random::SplitMix64;
use crate::{BitGrid, Error, Pos, terrain};

/// Where the lakes of a generated garden lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A quarter of the cells are lakes.
    #[default]
    Rocky,
    /// No lakes.
    Open,
    /// The corridors of a maze, with a few shortcuts.
    Maze,
    /// Rooms of 7×7 with holes in their walls.
    Rooms,
    /// Four parts that no liquid can pass between.
    Islands,
    /// One corridor that winds inwards: the most ticks.
    Spiral,
    /// No lakes, and every site on one colour of the chessboard, so that any two can flower.
    Chessboard,
}

named!(Shape, "garden shape", {
    Rocky => "rocky", Open => "open", Maze => "maze", Rooms => "rooms", Islands => "islands",
    Spiral => "spiral", Chessboard => "chessboard",
});

/// What [`Garden::generate`] is to make. Start from the default, and set the fields that differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// Where the lakes lie.
    pub shape: Shape,
    /// 50 by default.
    pub rows: usize,
    /// 50 by default.
    pub cols: usize,
    /// 10 by default.
    pub sites: usize,
    /// 4 by default.
    pub green: usize,
    /// 3 by default.
    pub red: usize,
    /// 1 by default.
    pub seed: u64,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { shape: Shape::Rocky, rows: 50, cols: 50, sites: 10, green: 4, red: 3, seed: 1 }
    }
}

impl Garden {
    /// A garden made to the recipe. The same recipe gives the same garden in every release and on
    /// every platform. Sites that the shape has no room for are put on other cells.
    ///
    /// # Errors
    /// If the grid is too large or too small for the sites, or the sites too few for the doses.
    pub fn generate(recipe: &Recipe) -> Result<Self, Error> {
        let size = Size::new(recipe.rows, recipe.cols, Self::MAX_CELLS)?;
        if size.cells() < recipe.sites {
            return Err(Error::NoRoom { cells: size.cells(), needed: recipe.sites });
        }
        let rng = &mut SplitMix64(recipe.seed);
        let soil = soil(recipe.shape, size, rng);
        let suits = |at: &Pos| {
            soil.get(*at)
                && (recipe.shape != Shape::Chessboard || (at.row + at.col).is_multiple_of(2))
        };
        let (mut suited, others): (Vec<Pos>, Vec<Pos>) = size.positions().partition(suits);
        rng.partial_shuffle(&mut suited, recipe.sites);
        let mut cells: Vec<Cell> =
            size.positions().map(|at| if soil.get(at) { Cell::Soil } else { Cell::Lake }).collect();
        for site in suited.into_iter().chain(others).take(recipe.sites) {
            cells[size.index(site)] = Cell::Site;
        }
        Self::new(size.rows, size.cols, cells, recipe.green, recipe.red)
    }
}

fn soil(shape: Shape, size: Size, rng: &mut SplitMix64) -> BitGrid {
    match shape {
        Shape::Open | Shape::Chessboard => BitGrid::pattern(size, |_| true),
        Shape::Rocky => BitGrid::pattern(size, |_| !rng.percent(25)),
        Shape::Maze => {
            let mut soil = terrain::maze(size, rng);
            (0..size.cells() / 50).for_each(|_| soil.set(rng.pos(size), true));
            soil
        }
        Shape::Rooms => {
            BitGrid::pattern(size, |at| at.row % 8 != 7 && at.col % 8 != 7 || rng.percent(25))
        }
        Shape::Islands => BitGrid::pattern(size, |at| {
            at.row != size.rows / 2 && at.col != size.cols / 2 && !rng.percent(10)
        }),
        Shape::Spiral => terrain::spiral(size),
    }
}

//! Seeded lakes, each shape named for how it looks and chosen for what it strains.

use super::Lake;
use crate::grid::Size;
use crate::named;
use crate::random::SplitMix64;
use crate::{BitGrid, Error, Pos, terrain};

/// A kind of generated lake. The swans are in opposite corners unless the shape says otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A share of water drawn from the seed, and swans anywhere.
    #[default]
    Random,
    /// Nothing but ice: the latest answer of any lake of its size.
    Ice,
    /// Nothing but water: the answer is 0, after the largest flood.
    Water,
    /// One cell in 2000 is water.
    Ponds,
    /// 15% of the cells are water.
    Noise,
    /// Rectangles of water.
    Floes,
    /// Open water round each swan, and a thick band of ice between.
    Strait,
    /// The corridors of a maze, with a swan in the first and the last room.
    Maze,
    /// One upright corridor that winds across the lake.
    Snake,
    /// One corridor that winds inwards, to a swan in the middle.
    Spiral,
    /// Rings of water round a swan in the middle.
    Rings,
    /// Slanting corridors.
    Diagonals,
    /// Water and ice by turns: the most ponds of any lake of its size.
    Chessboard,
}

named!(Shape, "lake shape", {
    Random => "random", Ice => "ice", Water => "water", Ponds => "ponds", Noise => "noise",
    Floes => "floes", Strait => "strait", Maze => "maze", Snake => "snake", Spiral => "spiral",
    Rings => "rings", Diagonals => "diagonals", Chessboard => "chessboard",
});

impl Lake {
    /// A lake of that shape. The same arguments give the same lake in every release and on every
    /// platform.
    ///
    /// ```
    /// use gridwave::{Lake, lake::Shape};
    ///
    /// assert_eq!(Lake::generate(Shape::Ice, 1500, 1500, 1)?.meeting_day(), 1499);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the grid is too large, or too small for two swans.
    pub fn generate(shape: Shape, rows: usize, cols: usize, seed: u64) -> Result<Self, Error> {
        let size = Size::new(rows, cols, BitGrid::MAX_CELLS)?;
        if size.cells() < 2 {
            return Err(Error::NoRoom { cells: size.cells(), needed: 2 });
        }
        let rng = &mut SplitMix64(seed);
        let water = water(shape, size, rng);
        Self::new(water, swans(shape, size, rng))
    }
}

fn water(shape: Shape, size: Size, rng: &mut SplitMix64) -> BitGrid {
    let Size { rows, cols } = size;
    match shape {
        Shape::Random => {
            let share = [2, 5, 10, 20, 30, 45][rng.below(6)];
            BitGrid::pattern(size, |_| rng.percent(share))
        }
        Shape::Ice => BitGrid::empty(size),
        Shape::Water => BitGrid::pattern(size, |_| true),
        Shape::Ponds => pools(size, size.cells().div_ceil(2000), 1, rng),
        Shape::Noise => BitGrid::pattern(size, |_| rng.percent(15)),
        Shape::Floes => pools(size, (size.cells() / 40).min(400), rows.max(cols) / 25 + 2, rng),
        Shape::Strait => {
            let third = (rows + cols) / 3;
            BitGrid::pattern(size, |at| at.row + at.col < third || at.row + at.col >= 2 * third)
        }
        Shape::Maze => terrain::maze(size, rng),
        Shape::Snake => BitGrid::pattern(size, |at| {
            at.col % 2 == 0 || at.row == if at.col % 4 == 1 { rows - 1 } else { 0 }
        }),
        Shape::Spiral => terrain::spiral(size),
        Shape::Rings => BitGrid::pattern(size, |at| terrain::depth(size, at).is_multiple_of(4)),
        Shape::Diagonals => BitGrid::pattern(size, |at| (at.row + at.col) % 5 < 2),
        Shape::Chessboard => BitGrid::pattern(size, |at| (at.row + at.col) % 2 == 0),
    }
}

fn pools(size: Size, count: usize, longest: usize, rng: &mut SplitMix64) -> BitGrid {
    let mut water = BitGrid::empty(size);
    for _ in 0..count {
        let corner = rng.pos(size);
        let rows = (1 + rng.below(longest)).min(size.rows - corner.row);
        let cols = (1 + rng.below(longest)).min(size.cols - corner.col);
        for at in (Size { rows, cols }).positions() {
            water.set(Pos::new(corner.row + at.row, corner.col + at.col), true);
        }
    }
    water
}

fn swans(shape: Shape, size: Size, rng: &mut SplitMix64) -> [Pos; 2] {
    let (first, last) = (Pos::new(0, 0), Pos::new(size.rows - 1, size.cols - 1));
    let mate = match shape {
        Shape::Random => {
            let (one, other) = (rng.below(size.cells()), rng.below(size.cells() - 1));
            return [one, other + usize::from(other >= one)].map(|index| size.pos(index));
        }
        Shape::Maze => Pos::new(last.row & !1, last.col & !1),
        Shape::Spiral | Shape::Rings => Pos::new((last.row / 2) & !1, (last.col / 2) & !1),
        _ => last,
    };
    [first, if mate == first { last } else { mate }]
}

//! How a program writes a cell: as indexes into a table, or as numbers in a queue's entry.

use crate::grid::Grid;

/// Where among some numbers a cell's coordinates are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// They count from `offset`, which is 1 in a padded table.
    Coordinates { layer: Option<usize>, row: usize, col: usize, offset: usize },
    /// The first number is the cell's own.
    Flat,
}

impl Layout {
    /// Each that `count` numbers allow, the likeliest first.
    pub fn all(count: usize, has_layers: bool) -> Vec<Self> {
        let mut all = Vec::new();
        let layers = if has_layers { Vec::from_iter((0..count).map(Some)) } else { vec![None] };
        for offset in [0, 1] {
            for &layer in &layers {
                let pairs = (0..count).flat_map(|row| (0..count).map(move |col| (row, col)));
                let mut pairs =
                    Vec::from_iter(pairs.filter(|&(row, col)| {
                        row != col && layer != Some(row) && layer != Some(col)
                    }));
                pairs.sort_by_key(|&(row, col)| (col != row + 1, row > col));
                all.extend(pairs.into_iter().map(|(row, col)| Self::Coordinates {
                    layer,
                    row,
                    col,
                    offset,
                }));
            }
        }
        all
    }

    pub fn cell(self, numbers: &[usize], grid: &Grid) -> Option<usize> {
        let Self::Coordinates { layer, row, col, offset } = self else {
            return numbers.first().copied().filter(|&cell| cell < grid.cells());
        };
        let get = |at: usize| numbers.get(at)?.checked_sub(offset);
        grid.cell([layer.map_or(Some(0), get)?, get(row)?, get(col)?])
    }
}

/// The first of the `layouts` with the highest score above 0.
pub fn best(layouts: Vec<Layout>, score: impl Fn(Layout) -> i64) -> Option<Layout> {
    let scored = layouts.into_iter().map(|it| (score(it), it)).filter(|it| it.0 > 0);
    scored.rev().max_by_key(|it| it.0).map(|it| it.1)
}

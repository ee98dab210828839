//! The cost surface of a least-cost question.

use crate::BitGrid;

/// What it costs to cross each cell. A route steps to any of eight neighbours, and pays the step's
/// length times the mean cost of its two cells.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Costs {
    /// Cells and their cost. A cell in none costs 1, and one in several has the cost of the last.
    pub classes: Vec<(BitGrid, f64)>,
    /// Cells that are no habitat and that no route enters. Nor does one slip between two of them
    /// that touch at a corner.
    pub barriers: Option<BitGrid>,
}

//! The cost surface of a least-cost question.

use std::borrow::Cow;

use crate::grid::{Size, ones};
use crate::{BitGrid, Error, Pos, memory};

/// What it costs to cross each cell. A route steps to any of eight neighbours, and pays the step's
/// length times the mean cost of its two cells.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Costs {
    /// Each cell's cost. Without it, each costs 1.
    pub cells: Option<CostGrid>,
    /// Cells that have another cost instead. A cell in several has the cost of the last.
    pub classes: Vec<(BitGrid, f64)>,
    /// Cells that are no habitat and that no route enters. Nor does one slip between two of them
    /// that touch at a corner, so they cut a patch there too.
    pub barriers: Option<BitGrid>,
}

/// A cost for each cell of a map, from 1e-30 to 1e30. With [`Self::of_cells`], 0 is free.
///
/// ```
/// use gridwave::BitGrid;
/// use gridwave::patches::{CostGrid, Costs, Landscape};
///
/// let mut landscape = Landscape::new(BitGrid::from_fn(1, 4, |pos| pos.col % 3 == 0)?);
/// let costs = landscape.costs.insert(Costs::default());
/// costs.cells = Some(CostGrid::of_cells(1, 4, vec![1.0, 2.5, 10.0, 1.0])?);
/// assert_eq!(landscape.network()?.connected_at(), Some(13.5));
/// # Ok::<(), gridwave::Error>(())
/// ```
#[derive(Clone)]
pub struct CostGrid {
    size: Size,
    pub(super) stored: Stored,
    /// The least cost above 0, and the greatest.
    pub(super) span: [f64; 2],
    pub(super) has_free_cells: bool,
}

#[derive(Clone)]
pub(super) enum Stored {
    Classes { cells: Vec<u16>, costs: Vec<f64> },
    Cells(Vec<f32>),
}

impl CostGrid {
    /// The most classes that a grid may have.
    pub const MAX_CLASSES: usize = 1 << 16;

    /// From each cell's class in reading order, and each class's cost. It takes 2 bytes a cell.
    ///
    /// # Errors
    /// If the cells are not `rows` times `cols`, if a class has no cost, or a cost is out of range.
    pub fn of_classes(
        rows: usize,
        cols: usize,
        cells: Vec<u16>,
        costs: Vec<f64>,
    ) -> Result<Self, Error> {
        let last = cells.iter().fold(0, |last, &class| last.max(class));
        if usize::from(last) >= costs.len() {
            let rule = "below the number of costs";
            return Err(Error::BadNumber { what: "a class", rule, value: last.into() });
        }
        let (size, span) = (fitting(rows, cols, cells.len())?, span_of(costs.iter().copied())?);
        Ok(Self { size, stored: Stored::Classes { cells, costs }, span, has_free_cells: false })
    }

    /// From each cell's cost, in reading order. It takes 4 bytes a cell.
    ///
    /// # Errors
    /// If the cells are not `rows` times `cols`, or if a cost is out of range.
    pub fn of_cells(rows: usize, cols: usize, costs: Vec<f32>) -> Result<Self, Error> {
        let size = fitting(rows, cols, costs.len())?;
        // Positive floats are in the order of their bits, and all others come after them.
        let bits = costs.iter().map(|cost| (cost + 0.0).to_bits());
        let [least, below_least_paid, most] = bits.fold([u32::MAX, u32::MAX, 0], |it, bits| {
            [it[0].min(bits), it[1].min(bits.wrapping_sub(1)), it[2].max(bits)]
        });
        let ends = [below_least_paid.wrapping_add(1), most].map(|it| f32::from_bits(it).into());
        let span = if most == 0 { [1.0; 2] } else { span_of(ends.into_iter())? };
        Ok(Self { size, stored: Stored::Cells(costs), span, has_free_cells: least == 0 })
    }

    /// A cost that only a few of the cells that are not free are below.
    pub(super) fn cheap(&self) -> f64 {
        let looks = (0..self.size.cells()).step_by(self.size.cells() >> 12 | 1);
        let mut costs =
            Vec::from_iter(looks.map(|cell| self.stored.cost(cell)).filter(|&it| it > 0.0));
        costs.sort_unstable_by(f64::total_cmp);
        costs.get(costs.len() / 50).copied().unwrap_or(self.span[0])
    }

    /// `None` off the map.
    pub fn get(&self, pos: Pos) -> Option<f64> {
        self.size.contains(pos).then(|| self.stored.cost(self.size.index(pos)))
    }

    /// Leaves out all but so many of the first columns.
    #[doc(hidden)]
    pub fn crop(&mut self, cols: usize) {
        fn crop<T: Copy>(cells: &mut Vec<T>, Size { rows, cols: old }: Size, new: usize) {
            (0..rows).for_each(|row| cells.copy_within(row * old..row * old + new, row * new));
            cells.truncate(rows * new);
        }
        if cols < self.size.cols {
            match &mut self.stored {
                Stored::Classes { cells, .. } => crop(cells, self.size, cols),
                Stored::Cells(costs) => crop(costs, self.size, cols),
            }
            self.size.cols = cols;
        }
    }
}

impl std::fmt::Debug for CostGrid {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "CostGrid({}×{}, from {} to {})",
            self.size.rows, self.size.cols, self.span[0], self.span[1]
        )
    }
}

impl Stored {
    #[inline(always)]
    pub fn cost(&self, cell: usize) -> f64 {
        match self {
            Self::Classes { cells, costs } => costs[usize::from(cells[cell])],
            Self::Cells(costs) => costs[cell].into(),
        }
    }
}

impl Costs {
    pub(super) fn check(&self, size: Size) -> Result<(), Error> {
        let own = match self.cells.as_ref().map(|it| &it.stored) {
            Some(Stored::Classes { costs, .. }) => costs.len(),
            _ => 1,
        };
        if !self.classes.is_empty() && own + self.classes.len() > CostGrid::MAX_CLASSES {
            let value = (own - 1 + self.classes.len()) as f64;
            return Err(Error::BadNumber {
                what: "the number of costs",
                rule: "at most 65535",
                value,
            });
        }
        span_of(self.classes.iter().map(|it| it.1))?;
        let mut sizes =
            self.classes.iter().map(|it| it.0.size()).chain(self.cells.as_ref().map(|it| it.size));
        if sizes.any(|it| it != size) {
            return Err(Error::BadGeometry { fault: "are not as many as those of a cost's grid" });
        }
        match self.barriers.as_ref().map(BitGrid::size).filter(|&it| it != size) {
            Some(other) => Err(Error::SizesDiffer {
                sources: size.sides().into(),
                barriers: other.sides().into(),
            }),
            None => Ok(()),
        }
    }

    /// The `cells`, with the `classes` over them.
    pub(super) fn grid(&self, size: Size) -> Cow<'_, CostGrid> {
        let (mut stored, mut span) = match &self.cells {
            Some(grid) if self.classes.is_empty() => return Cow::Borrowed(grid),
            Some(CostGrid { stored: Stored::Cells(costs), span, .. }) => {
                (Stored::Cells(memory::copy(costs)), *span)
            }
            Some(CostGrid { stored: Stored::Classes { cells, costs }, span, .. }) => {
                (Stored::Classes { cells: memory::copy(cells), costs: costs.clone() }, *span)
            }
            None => {
                (Stored::Classes { cells: memory::zeros(size.cells()), costs: vec![1.0] }, [1.0; 2])
            }
        };
        for (grid, cost) in &self.classes {
            let chosen = (0..size.rows)
                .flat_map(|row| ones(grid.row(row)).map(move |col| row * size.cols + col));
            let cost = match &mut stored {
                Stored::Classes { cells, costs } => {
                    chosen.for_each(|cell| cells[cell] = costs.len() as u16);
                    costs.push(*cost);
                    *cost
                }
                Stored::Cells(costs) => {
                    chosen.for_each(|cell| costs[cell] = *cost as f32);
                    (*cost as f32).into()
                }
            };
            span = [span[0].min(cost), span[1].max(cost)];
        }
        let has_free_cells = self.cells.as_ref().is_some_and(|it| it.has_free_cells);
        Cow::Owned(CostGrid { size, stored, span, has_free_cells })
    }
}

fn fitting(rows: usize, cols: usize, cells: usize) -> Result<Size, Error> {
    let size = Size::new(rows, cols, BitGrid::MAX_CELLS)?;
    (size.cells() == cells).then_some(size).ok_or(Error::WrongCellCount { rows, cols, cells })
}

fn span_of(mut costs: impl Iterator<Item = f64>) -> Result<[f64; 2], Error> {
    costs.try_fold([f64::INFINITY, 0.0], |[least, most], cost| {
        match (1e-30..=1e30).contains(&cost) {
            true => Ok([least.min(cost), cost.max(most)]),
            false => Err(Error::BadNumber {
                what: "a cost",
                rule: "above 0, from 1e-30 to 1e30",
                value: cost,
            }),
        }
    })
}

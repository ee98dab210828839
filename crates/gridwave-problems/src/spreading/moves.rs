//! How a search gets from a cell to its neighbours, and what can be wrong with that. Every
//! problem's wrong solvers move by this, so each of these bugs is written once.

use std::collections::VecDeque;

use gridwave_render::NEVER;

/// Rows down, and columns to the right.
pub type Step = (i8, i8);

pub const STRAIGHT: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
pub const DIAGONAL: [Step; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Moves {
    steps: [Step; 8],
    count: usize,
    bug: Option<MoveBug>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveBug {
    /// The first or last row or column is never entered, or nothing starts there, or both. `sides`
    /// has a flag for each of [`STRAIGHT`].
    SkipsEdge { sides: [bool; 4], enters: bool, starts: bool },
    /// The rows are bounded by the number of columns, or the columns by that of rows.
    OtherBound { rows: bool, cols: bool },
    /// An index below 0 counts from the end, as in Python.
    NegativeIndex { rows: bool, cols: bool },
    /// A step off the side of a flat array lands in the next row.
    FlatIndex { left: bool, right: bool },
    /// The loop over the neighbours ends at one of these: `break` for `continue`.
    StopsAt(&'static [Met]),
    /// The newest cell is taken from the queue, and not the oldest.
    Stack,
    /// Time is counted by rounds, whose loop reads the queue's length anew at each turn.
    UnevenRounds,
    /// Time goes on once for each cell that is taken from the queue.
    StepForEachCell,
    /// Every row of the marks is the same list.
    SharedRows,
    /// A cell's row and column change places as it is queued.
    SwapsQueued,
    /// They change places in the starting cells.
    SwapsSources,
    /// A neighbour's row is worked out from the column, or its column from the row.
    OneCoordinateForBoth { is_row: bool },
}

/// What a step came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Met {
    Edge,
    Wall,
    Seen,
    New,
}

/// A row and a column as a program holds them, which may be off the grid.
pub type Spot = (i32, i32);

impl Moves {
    pub const RIGHT: Self = Self {
        steps: [(-1, 0), (1, 0), (0, -1), (0, 1), (0, 0), (0, 0), (0, 0), (0, 0)],
        count: 4,
        bug: None,
    };

    /// At most eight steps, in the order in which they are tried.
    pub fn by(list: &[Step]) -> Self {
        let mut steps = [(0, 0); 8];
        steps[..list.len()].copy_from_slice(list);
        Self { steps, count: list.len(), bug: None }
    }

    /// To the cells at the corners too.
    pub fn eight() -> Self {
        Self::by(&[STRAIGHT, DIAGONAL].concat())
    }

    pub fn with(self, bug: MoveBug) -> Self {
        Self { bug: Some(bug), ..self }
    }

    /// Right moves, in the same order if the order was not wrong.
    pub fn corrected(self) -> Self {
        if self.bug.is_some() { Self { bug: None, ..self } } else { Self::RIGHT }
    }

    pub fn on(self, (rows, cols): (usize, usize)) -> Walk {
        Walk { moves: self, rows: rows as i32, cols: cols as i32 }
    }
}

/// Moves on a grid of some size, whose cells are numbered in reading order.
#[derive(Clone, Copy)]
pub struct Walk {
    moves: Moves,
    rows: i32,
    cols: i32,
}

impl Walk {
    pub fn with(self, bug: MoveBug) -> Self {
        Self { moves: self.moves.with(bug), ..self }
    }

    /// Where a search that is meant to start at `cell` does, if it does.
    pub fn source(&self, cell: usize) -> Option<Spot> {
        let (row, col) = (cell as i32 / self.cols, cell as i32 % self.cols);
        match self.moves.bug {
            Some(MoveBug::SkipsEdge { sides, starts: false, .. })
                if self.is_on(sides, (row, col)) =>
            {
                None
            }
            Some(MoveBug::SwapsSources) => Some((col, row)),
            _ => Some((row, col)),
        }
    }

    /// `None` if to look there is to crash.
    #[inline]
    pub fn cell(&self, (row, col): Spot) -> Option<usize> {
        let index = |at: i32, len: i32| {
            (-len..len).contains(&at).then(|| if at < 0 { at + len } else { at })
        };
        Some((index(row, self.rows)? * self.cols + index(col, self.cols)?) as usize)
    }

    /// Where a cell's mark is kept.
    #[inline]
    pub fn mark(&self, cell: usize) -> usize {
        if matches!(self.moves.bug, Some(MoveBug::SharedRows)) {
            cell % self.cols as usize
        } else {
            cell
        }
    }

    pub fn take<T>(&self, queue: &mut VecDeque<T>) -> Option<T> {
        if matches!(self.moves.bug, Some(MoveBug::Stack)) {
            queue.pop_back()
        } else {
            queue.pop_front()
        }
    }

    /// Has `visit` try each neighbour of `from`, given as what would be queued and as its cell.
    #[inline]
    pub fn around(&self, from: Spot, mut visit: impl FnMut(Spot, usize) -> Met) {
        if self.moves.bug.is_some() {
            return self.stumble_around(from, &mut visit);
        }
        // Right solvers walk this way too, so it is kept quick.
        for &(down, right) in &self.moves.steps[..self.moves.count] {
            let (row, col) = (from.0 + i32::from(down), from.1 + i32::from(right));
            if (0..self.rows).contains(&row) && (0..self.cols).contains(&col) {
                visit((row, col), (row * self.cols + col) as usize);
            }
        }
    }

    #[cold]
    fn stumble_around(&self, from: Spot, visit: &mut impl FnMut(Spot, usize) -> Met) {
        let from = match self.moves.bug {
            Some(MoveBug::OneCoordinateForBoth { is_row: true }) => (from.0, from.0),
            Some(MoveBug::OneCoordinateForBoth { is_row: false }) => (from.1, from.1),
            _ => from,
        };
        for &(down, right) in &self.moves.steps[..self.moves.count] {
            let to = self.admit((from.0 + i32::from(down), from.1 + i32::from(right)));
            let met = match to.and_then(|to| Some((to, self.cell(to)?))) {
                Some((to, cell)) if matches!(self.moves.bug, Some(MoveBug::SwapsQueued)) => {
                    visit((to.1, to.0), cell)
                }
                Some((to, cell)) => visit(to, cell),
                None => Met::Edge,
            };
            if matches!(self.moves.bug, Some(MoveBug::StopsAt(stops)) if stops.contains(&met)) {
                return;
            }
        }
    }

    /// When each cell is reached from `sources`, through cells that it `can_enter` at that time.
    pub fn search(
        &self,
        sources: impl IntoIterator<Item = usize>,
        can_enter: impl Fn(usize, u32) -> bool,
    ) -> Vec<u32> {
        self.search_layers(1, sources, can_enter)
    }

    /// The same in a box. Nothing is wrong with its steps from layer to layer.
    pub fn search_layers(
        &self,
        layers: usize,
        sources: impl IntoIterator<Item = usize>,
        can_enter: impl Fn(usize, u32) -> bool,
    ) -> Vec<u32> {
        let area = self.area();
        let (mut times, mut queue) = (vec![NEVER; layers * area], VecDeque::new());
        for (layer, cell) in sources.into_iter().map(|it| (it / area, it % area)) {
            if let Some(spot) = self.source(cell) {
                times[layer * area + self.mark(cell)] = 0;
                queue.push_back((layer, spot, 0));
            }
        }
        let (mut round, mut turns, mut taken) = (0, 0, 0);
        while let Some((layer, from, own_time)) = self.take(&mut queue) {
            (round, turns) = if turns > queue.len() { (round + 1, 1) } else { (round, turns + 1) };
            let time = match self.moves.bug {
                Some(MoveBug::UnevenRounds) => round,
                Some(MoveBug::StepForEachCell) => taken,
                _ => own_time,
            };
            taken += 1;
            let mut visit = |layer, to, cell| match &mut times[layer * area + self.mark(cell)] {
                reached if *reached != NEVER => Met::Seen,
                _ if !can_enter(layer * area + cell, time + 1) => Met::Wall,
                reached => {
                    *reached = time + 1;
                    queue.push_back((layer, to, time + 1));
                    Met::New
                }
            };
            self.around(from, |to, cell| visit(layer, to, cell));
            for other in [layer.wrapping_sub(1), layer + 1].into_iter().filter(|&it| it < layers) {
                self.cell(from).map(|cell| visit(other, from, cell));
            }
        }
        (0..times.len()).map(|at| times[at - at % area + self.mark(at % area)]).collect()
    }

    /// The number of cells in a layer.
    pub fn area(&self) -> usize {
        (self.rows * self.cols) as usize
    }

    /// The program's test of its bounds.
    #[inline]
    fn admit(&self, (row, col): Spot) -> Option<Spot> {
        let (mut rows, mut cols) = (0..self.rows, 0..self.cols);
        match self.moves.bug {
            Some(MoveBug::SkipsEdge { sides, enters: false, .. })
                if self.is_on(sides, (row, col)) =>
            {
                return None;
            }
            Some(MoveBug::OtherBound { rows: of_rows, cols: of_cols }) => {
                rows.end = if of_rows { self.cols } else { self.rows };
                cols.end = if of_cols { self.rows } else { self.cols };
            }
            Some(MoveBug::NegativeIndex { rows: of_rows, cols: of_cols }) => {
                rows.start = if of_rows { i32::MIN } else { 0 };
                cols.start = if of_cols { i32::MIN } else { 0 };
            }
            Some(MoveBug::FlatIndex { left, right })
                if left && col < 0 || right && col == self.cols =>
            {
                return self.admit((row + col.div_euclid(self.cols), col.rem_euclid(self.cols)));
            }
            _ => {}
        }
        (rows.contains(&row) && cols.contains(&col)).then_some((row, col))
    }

    fn is_on(&self, [top, bottom, left, right]: [bool; 4], (row, col): Spot) -> bool {
        top && row == 0
            || bottom && row == self.rows - 1
            || left && col == 0
            || right && col == self.cols - 1
    }
}

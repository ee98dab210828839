//! Ice that melts where water touches it, all at once: `iceberg`, and `cheese`, which is ice of
//! height 1 that only the water outside can melt. A cell's token is its height.

use gridwave_base::messages::Term;
use gridwave_base::text::{Culprit, Guarantee, Table};
use gridwave_judge::Input;

use crate::spreading::{Arrivals, Engine, Met, Walk, is_on_rim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OwnBug {
    /// A cell that has just melted is water for those that the scan comes to later.
    MeltsInPlace,
    /// Enclosed water melts cheese, or does not melt an iceberg.
    OtherProblemsWater,
    MeltsAtCorners,
    /// The flood of air goes on through the cells that it melts.
    AirGetsThrough,
    AirNeverRefreshed,
    OneAtMost,
    /// A height falls below 0, and is then neither ice nor water.
    FallsBelowZero,
    DiagonalsJoin,
    PrintsTheYearItVanishes,
    GoesOnWithoutIce,
    WantsJustTwoPieces,
    CountsOnlyAfterAnHour,
    CountsAtTheStart,
    CountsAtTheEnd,
    /// So many hours are added to the answer.
    Miscounts(i8),
}

pub const fn clear_rim(rule: Term) -> Guarantee {
    fn on_rim(table: &Table) -> Option<usize> {
        let size = (table.rows, table.cols);
        (0..table.cells.len()).find(|&cell| table.cells[cell] != 0 && is_on_rim(size, cell))
    }
    Guarantee {
        rule,
        is_required: true,
        holds: |table| on_rim(table).is_none(),
        holds_in_cpp: "rim_is_clear()",
        culprit: Culprit::Cell(on_rim),
    }
}

/// The cells times the most steps that a melt can take: the outermost ice loses 1 or more in each.
pub fn work(input: &Input) -> u64 {
    let ((rows, cols), cells) = (input.size(), input.cells());
    let ice = cells.iter().filter(|&&height| height > 0).count();
    let depth = rows.min(cols).min((2 * ice).isqrt()).div_ceil(2);
    cells.len() as u64 * depth as u64 * u64::from(cells.iter().copied().max().unwrap_or(0))
}

pub struct Melt<'a> {
    input: &'a Input,
    engine: &'a Engine<'a, OwnBug>,
    walk: Walk,
    pub heights: Vec<i8>,
    /// The cells that are still ice, in reading order.
    pub ice: Vec<usize>,
    /// The water that is joined to the rim, if no other melts anything.
    outside: Option<Arrivals>,
}

impl<'a> Melt<'a> {
    pub fn new(input: &'a Input, engine: &'a Engine<OwnBug>, is_only_from_outside: bool) -> Self {
        let heights = Vec::from_iter(input.cells().iter().map(|&it| it as i8));
        let ice = Vec::from_iter((0..heights.len()).filter(|&cell| heights[cell] > 0));
        let walk = engine.walk_unless(OwnBug::MeltsAtCorners, input);
        let mut melt = Self { input, engine, walk, heights, ice, outside: None };
        melt.outside =
            (is_only_from_outside != engine.has(OwnBug::OtherProblemsWater)).then(|| melt.flood());
        melt
    }

    /// Whether a cell melts its neighbours in the next step.
    pub fn is_water(&self, cell: usize) -> bool {
        let is_outside = |it: &Arrivals| self.input.cells()[cell] > 0 || it.at(cell).is_some();
        self.heights[cell] == 0 && self.outside.as_ref().is_none_or(is_outside)
    }

    /// `None` if nothing melts, which only a bug can bring about.
    pub fn step(&mut self) -> Option<()> {
        let has = |bug| self.engine.has(bug);
        let (is_in_place, gets_through) = (has(OwnBug::MeltsInPlace), has(OwnBug::AirGetsThrough));
        let most = if has(OwnBug::OneAtMost) { 1 } else { i8::MAX };
        let floor = if has(OwnBug::FallsBelowZero) { i8::MIN } else { 0 };
        // Programs that flood the air find what melts on the way, and others look round the ice.
        let touches = (self.outside.is_some() && !is_in_place).then(|| self.touches_by_water());
        let mut changes = Vec::new();
        for &cell in &self.ice {
            let water = touches.as_ref().map_or_else(|| self.water_round(cell), |it| it[cell]);
            let loss = water.max(i8::from(gets_through));
            if loss > 0 {
                let height = (self.heights[cell] - loss.min(most)).max(floor);
                changes.push((cell, height));
                self.heights[cell] = if is_in_place { height } else { self.heights[cell] };
            }
        }
        changes.iter().for_each(|&(cell, height)| self.heights[cell] = height);
        self.ice.retain(|&cell| self.heights[cell] > 0);
        if self.outside.is_some() && !self.engine.has(OwnBug::AirNeverRefreshed) {
            self.outside = Some(self.flood());
        }
        (!changes.is_empty()).then_some(())
    }

    fn water_round(&self, cell: usize) -> i8 {
        let mut count = 0;
        self.look_round(cell, |next| count += i8::from(self.is_water(next)));
        count
    }

    fn touches_by_water(&self) -> Vec<i8> {
        let mut counts = vec![0_i8; self.heights.len()];
        for water in (0..counts.len()).filter(|&cell| self.is_water(cell)) {
            self.look_round(water, |next| counts[next] = counts[next].saturating_add(1));
        }
        counts
    }

    fn look_round(&self, cell: usize, mut visit: impl FnMut(usize)) {
        let Some(spot) = self.walk.source(cell) else { return };
        self.walk.around(spot, |_, next| {
            visit(next);
            if self.heights[next] == 0 { Met::New } else { Met::Wall }
        });
    }

    fn flood(&self) -> Arrivals {
        self.engine.spread(self.input, [0], |cell, _| self.heights[cell] == 0)
    }
}

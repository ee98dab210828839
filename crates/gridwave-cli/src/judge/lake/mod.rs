//! The lake, as the judge sees it.

mod cases;
mod faults;
mod mistakes;

use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use gridwave::lake::{Cell, Shape};
use gridwave::{BitGrid, Lake, Pos};
use gridwave_render::Story;

use super::diagnose::Mistake;
use super::problem::{Case, Edit, Package, Problem, package_files};
use super::run::{Limits, MIB};
use super::suite::inline;
use crate::input::Input;
use crate::stories;
use faults::Fault;

const MAX_SIDE: usize = 1500;

impl Problem for Lake {
    type Fault = Fault;

    const NAME: &str = "lake";
    const LIMITS: Limits = Limits::new(Duration::from_secs(1), 256 * MIB);
    const EDITS: &[Edit<Self>] =
        &[Edit { places: |lake| lake.rows() * lake.cols(), apply: thawed }];
    const FAULTS: &[(Fault, Option<&Mistake>)] = mistakes::FAULTS;
    const SLOW: &Mistake = &mistakes::RESCANS_EVERY_DAY;

    fn read(path: &Path) -> Result<Self> {
        Input::lenient(path).lake()
    }

    fn size(&self) -> (usize, usize) {
        (self.rows(), self.cols())
    }

    fn is_within_limits(&self) -> bool {
        self.rows().max(self.cols()) <= MAX_SIDE
    }

    fn is_small(&self) -> bool {
        let cells = self.rows() * self.cols();
        cells <= 5000 && cells as u64 * self.answer() <= 1_200_000
    }

    fn provokes_slow(&self) -> bool {
        self.meeting_day() > 70
    }

    fn answer(&self) -> u64 {
        self.meeting_day().into()
    }

    fn story(&self, name: &str) -> Story {
        stories::lake_story(self, &self.solve(), name)
    }

    fn resampled(&self, (rows, cols): (usize, usize), source: impl Fn(Pos) -> Pos) -> Option<Self> {
        let mut swans = Vec::new();
        let water = BitGrid::from_fn(rows, cols, |at| {
            let cell = self.cell(source(at));
            swans.extend((cell == Some(Cell::Swan)).then_some(at));
            cell == Some(Cell::Water)
        });
        Self::new(water.ok()?, swans.try_into().ok()?).ok()
    }

    fn edge_cases() -> Vec<Case<Self>> {
        cases::edge_cases()
    }

    fn generated_cases() -> Vec<Case<Self>> {
        cases::generated()
    }

    fn random(seed: u64, side: u32) -> Self {
        cases::random(seed, side)
    }

    fn faulty_answer(&self, faults: &[Fault]) -> Option<u64> {
        faults::meeting_day(self, faults)
    }

    fn without_floods(&self) -> Self {
        cases::specks(self.rows(), self.cols())
    }

    /// Both melt and flood nearly every cell: one in a few days, the other in many.
    fn contrasts() -> impl Iterator<Item = [Self; 2]> {
        let pair = |side| [cases::late_wall(side, side), cases::lake(Shape::Ice, side, side, 1)];
        [60, 150, 400, 900].into_iter().map(pair)
    }

    fn package() -> Package<Self> {
        Package {
            title: "Two Swans",
            uuid: "5b0c7a54-31d7-4c0e-9a56-6f1f0d2c3197",
            samples: ["3 7/LXXXXX./.XXXXXX/XXXXXXL", "3 4/L.XX/X..X/XX.L"].map(inline).into(),
            files: package_files![
                "problem_statement/problem.en.tex",
                "input_validators/validate.cpp",
                "submissions/accepted/opening_days.cpp",
                "submissions/wrong_answer/swan_cell_not_water.cpp",
                "submissions/time_limit_exceeded/rescans_every_day.cpp",
            ],
        }
    }
}

/// Water is plainer than ice.
fn thawed(lake: &Lake, cells: Range<usize>) -> Option<Lake> {
    let mut water = lake.water().clone();
    cells.for_each(|at| water.set(Pos::new(at / lake.cols(), at % lake.cols()), true));
    Lake::new(water, lake.swans()).ok()
}

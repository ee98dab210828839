//! The garden, as the judge sees it.

mod cases;
mod faults;
mod mistakes;
mod turns;

use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use gridwave::garden::{Cell, Shape};
use gridwave::{Garden, Pos};
use gridwave_render::Story;

use super::diagnose::{Mistake, Sighting};
use super::problem::{Case, Edit, Package, Problem, package_files};
use super::run::{Limits, MIB};
use super::suite::inline;
use crate::input::Input;
use crate::stories;
use faults::Fault;

const MAX_SIDE: usize = 50;
const MAX_DOSES: usize = 5;
const MAX_SITES: usize = 10;

impl Problem for Garden {
    type Fault = Fault;

    const NAME: &str = "garden";
    const LIMITS: Limits = Limits::new(Duration::from_secs(2), 512 * MIB);
    const EDITS: &[Edit<Self>] = &[
        Edit {
            places: Self::green,
            apply: |it, gone| dosed(it, it.green() - gone.len(), it.red()),
        },
        Edit { places: Self::red, apply: |it, gone| dosed(it, it.green(), it.red() - gone.len()) },
        Edit { places: |it| it.cells().len(), apply: |it, at| made_soil(it, at, Cell::Lake) },
        Edit { places: |it| it.cells().len(), apply: |it, at| made_soil(it, at, Cell::Site) },
    ];
    const FAULTS: &[(Fault, Option<&Mistake>)] = mistakes::FAULTS;
    const SLOW: &Mistake = &mistakes::TRIES_PERMUTATIONS;

    fn read(path: &Path) -> Result<Self> {
        Input::lenient(path).garden()
    }

    fn size(&self) -> (usize, usize) {
        (self.rows(), self.cols())
    }

    fn is_within_limits(&self) -> bool {
        [self.rows(), self.cols()].iter().all(|side| (2..=MAX_SIDE).contains(side))
            && self.green().max(self.red()) <= MAX_DOSES
            && self.sites().len() <= MAX_SITES
    }

    /// Even for a program that tries every order of the doses.
    fn is_small(&self) -> bool {
        let choices = (1..=self.sites().len()).rev().take(self.green() + self.red());
        choices.fold(self.cells().len(), usize::saturating_mul) <= 30_000
    }

    /// A program may try every order of all the sites, however few the doses.
    fn provokes_slow(&self) -> bool {
        self.sites().len() >= 8
    }

    fn answer(&self) -> u64 {
        self.solve().flowers as u64
    }

    fn story(&self, name: &str) -> Story {
        stories::garden_story(self, &self.solve(), name)
    }

    fn resampled(&self, (rows, cols): (usize, usize), source: impl Fn(Pos) -> Pos) -> Option<Self> {
        let cells = (0..rows * cols).map(|at| self.cell(source(Pos::new(at / cols, at % cols))));
        Self::new(rows, cols, cells.collect::<Option<_>>()?, self.green(), self.red()).ok()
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
        Some(faults::most_flowers(self, faults))
    }

    fn other_mistake(sightings: &[Sighting<Self>]) -> Option<&'static Mistake> {
        mistakes::misses_placements(sightings)
    }

    fn without_floods(&self) -> Self {
        let cells = self.cells().iter().map(|&it| if it == Cell::Soil { Cell::Lake } else { it });
        Self::new(self.rows(), self.cols(), cells.collect(), self.green(), self.red())
            .expect("the sites and the doses are the same")
    }

    /// The second has under twice the placements of the first, but 40 to 500 times the orders.
    fn contrasts() -> impl Iterator<Item = [Self; 2]> {
        let steps = [(12, 5, (4, 3)), (20, 5, (5, 3)), (20, 6, (5, 4)), (MAX_SIDE, 6, (5, 4))];
        steps.into_iter().map(|(side, few_sites, (green, red))| {
            let open = |sites, doses| cases::garden(Shape::Open, (side, side), sites, doses, 1);
            [open(few_sites, (2, 2)), open(green + red, (green, red))]
        })
    }

    fn package() -> Package<Self> {
        let samples = ["3 5 1 1/2 1 1 1 2/1 0 1 0 1/1 1 1 1 2", "3 4 2 1/2 1 2 0/1 2 1 1/0 1 1 2"];
        Package {
            title: "Two Liquids",
            uuid: "c3a1e9d2-7b48-4f63-8e05-2d94a7b18809",
            samples: samples.map(inline).into(),
            files: package_files![
                "problem_statement/problem.en.tex",
                "input_validators/validate.cpp",
                "submissions/accepted/every_placement.cpp",
                "submissions/wrong_answer/flowers_keep_spreading.cpp",
                "submissions/time_limit_exceeded/tries_permutations.cpp",
            ],
        }
    }
}

fn dosed(garden: &Garden, green: usize, red: usize) -> Option<Garden> {
    Garden::new(garden.rows(), garden.cols(), garden.cells().to_vec(), green, red).ok()
}

/// Soil is plainer than a lake or a site.
fn made_soil(garden: &Garden, places: Range<usize>, kind: Cell) -> Option<Garden> {
    let mut cells = garden.cells().to_vec();
    cells[places].iter_mut().filter(|cell| **cell == kind).for_each(|cell| *cell = Cell::Soil);
    Garden::new(garden.rows(), garden.cols(), cells, garden.green(), garden.red()).ok()
}

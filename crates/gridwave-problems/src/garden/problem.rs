//! The garden as an entry of the registry.

use std::io::Read;

use gridwave::garden::format::read_garden;
use gridwave::garden::{self, Shape};
use gridwave::text::{Parsed, ReadOptions};
use gridwave::{Garden, ParseError};
use gridwave_base::text::Syntax;
use gridwave_judge::{Answer, Case, Input, Pattern, Problem, SlowMethod, Spec, WrongSolver};
use gridwave_render::Story;

use super::mistakes::{CHOOSES_BADLY, TRIES_PERMUTATIONS};
use super::spec::{SPEC, garden_of, input_of};
use super::{bugs, cases, rendezvous, story};
use crate::entry::{Entry, Generated, Knob, Puzzle, Recipe};

pub static PROBLEM: TheGarden = TheGarden;

pub struct TheGarden;

impl Problem for TheGarden {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn answer(&self, input: &Input) -> Answer {
        Answer::number(garden_of(input).solve().flowers as u64)
    }

    fn story(&self, input: &Input, name: &str) -> Story {
        let garden = garden_of(input);
        story::story(&garden, &garden.solve(), name)
    }

    fn edge_cases(&self) -> Vec<Case> {
        cases::edge_cases()
    }

    fn generated_cases(&self) -> Vec<Case> {
        cases::generated().into_iter().map(|(name, garden)| (name, input_of(&garden))).collect()
    }

    fn random(&self, seed: u64, side: u32) -> Input {
        input_of(&cases::random(seed, side))
    }

    fn is_small(&self, input: &Input) -> bool {
        cases::is_small(&garden_of(input))
    }

    fn wrong_solvers(&self) -> Vec<WrongSolver<'_>> {
        bugs::wrong_solvers()
    }

    fn pattern(&self) -> Option<Pattern> {
        Some(CHOOSES_BADLY)
    }

    fn open_grids(&self, side: usize) -> Vec<Input> {
        vec![cases::in_corners(side)]
    }

    fn counting_to(&self, count: u32) -> Option<Input> {
        rendezvous::on_tick(count as usize)
    }

    /// Each placement floods the garden.
    fn work(&self, input: &Input) -> usize {
        let garden = garden_of(input);
        let ways =
            |of: usize, chosen: usize| (0..chosen).fold(1, |ways, at| ways * (of - at) / (at + 1));
        let sites = garden.sites().len();
        input.cells().len()
            * ways(sites, garden.green())
            * ways(sites - garden.green(), garden.red())
    }

    /// The second of a contrast has under twice the placements of the first, but 40 to 500 times
    /// the orders.
    fn slow_methods(&self) -> Vec<SlowMethod<'_>> {
        let steps = [(12, 5, (4, 3)), (20, 5, (5, 3)), (20, 6, (5, 4)), (50, 6, (5, 4))];
        let contrasts = steps.into_iter().map(|(side, few_sites, (green, red))| {
            let open = |sites, doses| cases::garden(Shape::Open, (side, side), sites, doses, 1);
            [open(few_sites, (2, 2)), open(green + red, (green, red))].each_ref().map(input_of)
        });
        vec![SlowMethod {
            mistake: &TRIES_PERMUTATIONS,
            // A program may try every order of all the sites, however few the doses.
            is_provoked_by: |input| garden_of(input).sites().len() >= 8,
            explodes: false,
            contrasts: Box::new(contrasts),
        }]
    }
}

impl Entry for TheGarden {
    fn read(
        &self,
        reader: &mut dyn Read,
        others: &[&'static Syntax],
        options: &ReadOptions,
    ) -> Result<Parsed<Box<dyn Puzzle>>, ParseError> {
        Ok(read_garden(reader, others, options)?.map(|garden| Box::new(garden) as _))
    }

    fn shapes(&self) -> Vec<&'static str> {
        Shape::ALL.iter().map(|shape| shape.name()).collect()
    }

    fn knobs(&self) -> &'static [Knob] {
        &[
            Knob {
                name: "sites",
                help: "Cells on which a dose may be poured [default: 10, or as the doses and cells need]",
            },
            Knob { name: "green", help: "Green doses [default: 4, or as the sites allow]" },
            Knob { name: "red", help: "Red doses [default: 3, or as the sites allow]" },
        ]
    }

    fn generate(&self, wanted: &Recipe) -> Generated {
        let Recipe { shape, rows, cols, seed, knobs } = *wanted;
        let [sites, green, red] = [0, 1, 2].map(|knob| knobs.get(knob).copied().flatten());
        let mut recipe = garden::Recipe::default();
        (recipe.shape, recipe.rows, recipe.cols, recipe.seed) = (shape.parse()?, rows, cols, seed);
        // What was not given makes way for what was.
        let doses = green.unwrap_or(1).saturating_add(red.unwrap_or(1));
        recipe.sites = sites.unwrap_or(recipe.sites.min(rows.saturating_mul(cols)).max(doses));
        let spare = recipe.sites.saturating_sub(red.unwrap_or(recipe.sites / 2));
        recipe.green = green.unwrap_or(spare.clamp(1, recipe.green));
        recipe.red = red.unwrap_or(recipe.sites.saturating_sub(recipe.green).clamp(1, recipe.red));
        Ok(Box::new(Garden::generate(&recipe)?))
    }
}

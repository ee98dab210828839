//! The lake as an entry of the registry.

use std::io::Read;

use gridwave::lake::Shape;
use gridwave::lake::format::read_lake;
use gridwave::text::{Parsed, ReadOptions};
use gridwave::{Lake, ParseError};
use gridwave_base::text::Syntax;
use gridwave_judge::{Answer, Case, Input, Problem, SlowMethod, Spec, WrongSolver};
use gridwave_render::Story;

use super::mistakes::RESCANS_EVERY_DAY;
use super::spec::{SPEC, input_of, lake_of};
use super::{bugs, cases, story};
use crate::entry::{Entry, Generated, Puzzle, Recipe};

pub static PROBLEM: TheLake = TheLake;

pub struct TheLake;

impl Problem for TheLake {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn answer(&self, input: &Input) -> Answer {
        Answer::number(lake_of(input).meeting_day())
    }

    fn story(&self, input: &Input, name: &str) -> Story {
        let lake = lake_of(input);
        story::story(&lake, &lake.solve(), name)
    }

    fn edge_cases(&self) -> Vec<Case> {
        cases::edge_cases()
    }

    fn generated_cases(&self) -> Vec<Case> {
        cases::generated().into_iter().map(|(name, lake)| (name, input_of(&lake))).collect()
    }

    fn random(&self, seed: u64, side: u32) -> Input {
        input_of(&cases::random(seed, side))
    }

    fn is_small(&self, input: &Input) -> bool {
        let cells = input.cells().len();
        cells <= 5000 && cells * lake_of(input).meeting_day() as usize <= 1_200_000
    }

    fn wrong_solvers(&self) -> Vec<WrongSolver<'_>> {
        bugs::wrong_solvers()
    }

    fn open_grids(&self, side: usize) -> Vec<Input> {
        [true, false].map(|is_water| input_of(&cases::in_corners(side, side, |_| is_water))).into()
    }

    fn counting_to(&self, count: u32) -> Option<Input> {
        cases::solid_until(count as usize).as_ref().map(input_of)
    }

    /// Both of a contrast melt and flood nearly every cell: one in a few days, the other in many.
    fn slow_methods(&self) -> Vec<SlowMethod<'_>> {
        let pair = |side| [cases::late_wall(side, side), cases::lake(Shape::Ice, side, side, 1)];
        let contrasts = [60, 150, 400, 900].into_iter().map(pair);
        vec![SlowMethod {
            mistake: &RESCANS_EVERY_DAY,
            is_provoked_by: |input| lake_of(input).meeting_day() > 70,
            explodes: false,
            contrasts: Box::new(contrasts.map(|pair| pair.each_ref().map(input_of))),
        }]
    }

    fn without_floods(&self, input: &Input) -> Option<Input> {
        let (rows, cols) = input.size();
        Some(input_of(&cases::specks(rows, cols)))
    }
}

impl Entry for TheLake {
    fn read(
        &self,
        reader: &mut dyn Read,
        others: &[&'static Syntax],
        options: &ReadOptions,
    ) -> Result<Parsed<Box<dyn Puzzle>>, ParseError> {
        Ok(read_lake(reader, others, options)?.map(|lake| Box::new(lake) as _))
    }

    fn shapes(&self) -> Vec<&'static str> {
        Shape::ALL.iter().map(|shape| shape.name()).collect()
    }

    fn generate(&self, recipe: &Recipe) -> Generated {
        let Recipe { shape, rows, cols, seed, .. } = *recipe;
        Ok(Box::new(Lake::generate(shape.parse()?, rows, cols, seed)?))
    }
}

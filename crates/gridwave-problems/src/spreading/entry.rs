//! A spreading problem as an entry of the registry: reading, solving and generating its inputs.

use std::io::Read;

use gridwave::ParseError;
use gridwave::text::{Parsed, ReadOptions};
use gridwave_base::text::Syntax;
use gridwave_judge::{Answer, Input, Problem};
use gridwave_render::Story;

use super::problem::Spreading;
use super::shapes::drawn;
use crate::entry::{Entry, Generated, Knob, Puzzle, Recipe, Refusal, Solution, Watch};

/// Some ten seconds' worth, and several times what any input of a contest takes.
const MOST_WORK: u64 = 1_000_000_000;

impl<Own: Copy + PartialEq + Sync> Entry for Spreading<Own> {
    fn read(
        &self,
        reader: &mut dyn Read,
        others: &[&'static Syntax],
        options: &ReadOptions,
    ) -> Result<Parsed<Box<dyn Puzzle>>, ParseError> {
        let parsed = Input::read(self.spec, reader, others, options)?;
        Ok(parsed.map(|input| Box::new(ProblemInput { problem: *self, input }) as _))
    }

    fn shapes(&self) -> Vec<&'static str> {
        self.shapes.iter().map(|shape| shape.name).collect()
    }

    fn knobs(&self) -> &[Knob] {
        self.knob.as_slice()
    }

    fn generate(&self, &Recipe { shape, rows, cols, seed, knobs }: &Recipe) -> Generated {
        let depth = knobs.first().copied().flatten();
        Ok(Box::new(drawn(self.spec, self.shape(shape), (rows, cols), depth, seed)?))
    }
}

/// A problem with one of its inputs.
struct ProblemInput<Own: 'static> {
    problem: Spreading<Own>,
    input: Input,
}

impl<Own: Copy + PartialEq + Sync> Puzzle for ProblemInput<Own> {
    fn solve(&self, _: Watch<'_>) -> Result<Box<dyn Solution + '_>, Refusal> {
        if (self.problem.work)(&self.input) <= MOST_WORK {
            return Ok(Box::new(Solved { puzzle: self, answer: self.problem.answer(&self.input) }));
        }
        Err(Refusal {
            message: "this input is so far past the contest's limits that it could take over a billion steps".to_owned(),
            help: format!("give a smaller one; `gridwave problems {}` gives the limits", self.problem.spec.name()),
        })
    }
}

struct Solved<'a, Own: 'static> {
    puzzle: &'a ProblemInput<Own>,
    answer: Answer,
}

impl<Own: Copy + PartialEq + Sync> Solution for Solved<'_, Own> {
    fn answer(&self) -> Answer {
        self.answer.clone()
    }

    fn story(&self, name: &str) -> Story {
        self.puzzle.problem.story(&self.puzzle.input, name)
    }
}

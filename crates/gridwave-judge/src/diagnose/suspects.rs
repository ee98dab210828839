//! Every wrong solver that a program is compared with.

use super::mistakes::{OFF_BY_ONE, ROWS_AND_COLUMNS_SWAPPED};
use crate::answer::Answer;
use crate::input::Input;
use crate::mistake::Mistake;
use crate::problem::{Problem, Sighting, Slip, Solver};

pub struct Suspect<'a> {
    /// `None` for a decoy.
    pub mistake: Option<&'static Mistake>,
    pub answer: Solver<'a>,
    pub precedence: Precedence,
}

/// Of suspects that fit alike, the first of these is named.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    /// The problem's faults are commoner than its slips.
    Fault,
    Symptom,
    Slip,
}

impl Suspect<'_> {
    pub fn id(&self) -> Option<&'static str> {
        self.mistake.map(|it| it.id)
    }

    /// Whether the program did something that this solver would not have.
    pub fn is_refuted_by(&self, sighting: &Sighting) -> bool {
        (self.answer)(&sighting.input).is_some_and(|it| sighting.got != Some(it))
    }
}

pub fn all(problem: &dyn Problem) -> Vec<Suspect<'_>> {
    let faults = problem.faults().into_iter().enumerate().map(|(fault, mistake)| Suspect {
        mistake,
        answer: Box::new(move |input| problem.faulty_answer(input, &[fault])),
        precedence: Precedence::Fault,
    });
    let slips =
        general(problem).chain(problem.slips()).map(|Slip { mistake, answer, is_symptom }| {
            Suspect {
                mistake: Some(mistake),
                answer,
                precedence: if is_symptom { Precedence::Symptom } else { Precedence::Slip },
            }
        });
    faults.chain(slips).collect()
}

/// The slips of reading and of counting, which need only the right solver.
fn general(problem: &dyn Problem) -> impl Iterator<Item = Slip<'_>> {
    let miscounts: [fn(u64) -> Option<u64>; 4] = [
        |it| Some(it + 1),
        |it| Some(it + u64::from(it > 0)),
        |it| it.checked_sub(1),
        |it| Some(it.saturating_sub(1)),
    ];
    let off_by_one = miscounts
        .map(|change| Slip::new(&OFF_BY_ONE, move |it| problem.answer(it).map_numbers(change)));
    let header_swapped = |input: &Input| -> Option<Answer> {
        let as_read = input.with_each_grid(|grid| {
            let (rows, cols) = grid.size();
            Input::new(grid.spec(), (cols, rows), &grid.numbers(), grid.cells().into())
        });
        Some(problem.answer(&as_read?))
    };
    off_by_one.into_iter().chain([Slip::new(&ROWS_AND_COLUMNS_SWAPPED, header_swapped)])
}

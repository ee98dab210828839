//! The tests of a problem: the same on every run, from the tiny to the full-size.

use gridwave::Pos;

use crate::input::Input;
use crate::problem::{Case, Problem};
use crate::wrong_solver::Rank;

/// How many probes must expose each common bug.
const WITNESSES: usize = 5;
/// How many random inputs they are chosen from.
const CANDIDATES: u64 = 600;

/// Counts at which programs go wrong: those that overflow 8 or 16 bits, and the round numbers that
/// serve as a marker or as infinity. So does the number before each.
pub const THRESHOLDS: [u32; 8] = [100, 128, 256, 1000, 10_000, 32_768, 65_536, 100_000];

/// What ends the name of a test that has rows for columns.
pub const TRANSPOSED: &str = "-transposed";

pub struct Suite {
    /// The tiny cases, on which a diagnosis rests.
    pub probes: Vec<Case>,
    pub others: Vec<Case>,
}

impl Suite {
    pub fn of(problem: &dyn Problem) -> Self {
        let mut probes = problem.edge_cases();
        add_witnesses(problem, &mut probes);
        let mut others: Vec<Case> = Vec::new();
        let counts = THRESHOLDS.into_iter().flat_map(|it| [it - 1, it]);
        let counting =
            counts.filter_map(|it| Some((format!("counts-to-{it}"), problem.counting_to(it)?)));
        for case in problem.generated_cases().into_iter().chain(counting) {
            if probes.iter().chain(&others).all(|(_, known)| *known != case.1) {
                others.push(case);
            }
        }
        Self { probes, others }
    }

    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.probes.iter().chain(&self.others)
    }
}

/// Adds the smallest random inputs that expose a common bug, until each has enough.
fn add_witnesses(problem: &dyn Problem, probes: &mut Vec<Case>) {
    let mut candidates: Vec<(u64, Input)> =
        (0..CANDIDATES).map(|seed| (seed, problem.random(seed, 4))).collect();
    candidates.sort_by_key(|(_, input)| input.area());
    for solver in problem.wrong_solvers().iter().filter(|it| it.rank == Rank::Common) {
        let exposes = |input: &Input| solver.answer(input) != Some(problem.answer(input));
        let known = probes.iter().filter(|(_, input)| exposes(input)).take(WITNESSES).count();
        let mut found = candidates.iter().filter(|(_, input)| exposes(input));
        for _ in known..WITNESSES {
            let new = found.find(|(_, input)| probes.iter().all(|(_, known)| known != input));
            probes.extend(new.map(|(seed, input)| (format!("tiny-{seed}"), input.clone())));
        }
    }
}

/// The named inputs, and then each of them with rows for columns, where that is another input.
pub fn both_ways(cases: impl IntoIterator<Item = Case>) -> Vec<Case> {
    let mut cases: Vec<Case> = cases.into_iter().collect();
    for at in 0..cases.len() {
        let (name, input) = &cases[at];
        let turned = input.with_each_grid(|grid| {
            grid.resampled((grid.size().1, grid.size().0), |it| Pos::new(it.col, it.row))
        });
        let turned = turned.filter(|turned| cases.iter().all(|(_, known)| known != turned));
        let case = turned.map(|turned| (format!("{name}{TRANSPOSED}"), turned));
        cases.extend(case);
    }
    cases
}

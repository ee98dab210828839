//! Looking for the wrong solver that the program behaves like.
//!
//! Among thousands, some fit the probes by chance. So those that lead are put to the test on fresh
//! inputs, chosen to tell them apart and to make them fail. Only a mistake that all the leaders
//! make is named.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::mistakes::{OFF_BY_ONE, ROWS_AND_COLUMNS_SWAPPED};
use super::score::{Outputs, Score, explains};
use crate::answer::Answer;
use crate::input::Input;
use crate::investigation::{Found, Investigation};
use crate::mistake::Mistake;
use crate::observation::Observation;
use crate::problem::Problem;
use crate::runner::Runner;
use crate::verdict::Verdict;
use crate::wrong_solver::{Rank, WrongSolver};

/// Each round chooses from this many inputs, and runs this many of them.
const CHOICE: usize = 50;
const RUNS: usize = 7;
/// Later rounds run only what tells two mistakes apart.
const CONFIRMING_ROUNDS: usize = 3;
/// How many solvers of each mistake help to choose.
const PANEL: usize = 6;
const FEWEST_FAILURES: usize = 3;
/// A solver must save so many bits, besides its handicap.
const LEAST_GAIN: u32 = 12;

/// A solver foretells every answer that it has.
pub async fn exact<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    named(it, |_| 0).await
}

/// A solver's misses take no more than a share of the surprise.
pub async fn close<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    // A program that is right about one answer only could be doing anything, or nothing.
    let right = it.observations.iter().filter(|it| !it.failed()).map(|it| &it.expected);
    if right.collect::<HashSet<_>>().len() < 2 || it.symptom.is_some() {
        return Ok(None);
    }
    let percent = |rank| match rank {
        Rank::Common => 45,
        Rank::Pair => 20,
        Rank::Symptom | Rank::Rare => 10,
    };
    let found = named(it, percent).await?;
    it.rests_on_a_likeness = found.is_some();
    Ok(found)
}

/// The mistake of the leaders, if the first misses no more than the `percent` for its rank.
async fn named<R: Runner>(it: &mut Investigation<'_, R>, percent: fn(Rank) -> u32) -> Found<R> {
    if it.failures() == 0 {
        return Ok(None);
    }
    let problem = it.examiner().problem;
    let mut solvers = wrong_solvers(problem);
    // A program that always prints the same shows nothing of why.
    let is_constant = it.observations.windows(2).all(|pair| pair[0].got == pair[1].got);
    solvers.retain(|it| !is_constant || it.rank == Rank::Symptom);
    let mut scores = Vec::from_iter(solvers.iter().map(Score::new));
    let mut pool = it.pool();
    for round in 0.. {
        let (leaders, _) = leaders(&mut scores, &it.observations, percent);
        let is_confirming = round < CONFIRMING_ROUNDS;
        let is_settled = leaders.is_empty() || !is_confirming && !shared(&leaders).is_empty();
        let choice = Vec::from_iter(pool.by_ref().take(CHOICE).filter(|new| !it.has_observed(new)));
        if is_settled || choice.is_empty() || !it.has_time() {
            break;
        }
        it.observe(telling(problem, choice, &leaders, is_confirming)).await?;
    }

    let (leaders, fit) = leaders(&mut scores, &it.observations, percent);
    let mut mistakes = shared(&leaders);
    if !fit || mistakes.is_empty() || it.failures() < FEWEST_FAILURES {
        return Ok(None);
    } else if leaders[0].rank == Rank::Symptom {
        // A crash's own line says more.
        it.symptom = mistakes.pop().filter(|_| it.failure.trial.verdict != Verdict::RuntimeError);
        return Ok(None);
    }
    show(it, leaders[0]).await?;
    // The one that the counter-example shows comes first.
    let example = it.failure.input.as_ref().expect("it was observed");
    let spoils = |it: &WrongSolver| it.answer(example) != Some(problem.answer(example));
    let common = || solvers.iter().filter(|it| it.rank == Rank::Common);
    mistakes.sort_by_key(|mistake| !common().any(|it| it.makes(mistake.id) && spoils(it)));
    it.also.splice(..0, mistakes.drain(1..));
    Ok(Some(mistakes[0]))
}

/// The likeliest solver with those that are too near it to be ruled out, and whether it fits well
/// enough to be named. One that misses up to twice as much may still come to, on further inputs.
fn leaders<'a>(
    scores: &mut [Score<'a>],
    observations: &[Observation],
    percent: fn(Rank) -> u32,
) -> (Vec<&'a WrongSolver<'a>>, bool) {
    let outputs = Outputs::of(observations);
    let allowed = |it: &Score, surprise: u32| {
        surprise.saturating_sub(it.untold) * percent(it.solver.rank) / 100
    };
    let fits = |it: &Score| {
        let surprise = it.surprise(&outputs);
        it.misses <= allowed(it, surprise) && it.total() + LEAST_GAIN <= surprise
    };
    let (mut most, mut rivals, mut within) = (outputs.surprise, 0, Vec::new());
    // Those that may miss most come first, so that it is known how near a rival must be.
    scores.sort_by_key(|it| (Reverse(percent(it.solver.rank)), it.total()));
    for score in scores {
        if score.stays_within(most, rivals.max(2 * allowed(score, outputs.surprise)), &outputs) {
            most = most.min(score.reach(score.solver.rank));
            rivals = if fits(score) && score.misses > 0 { most } else { rivals };
            within.push(&*score);
        }
    }
    within.sort_by_key(|it| it.total());
    let Some(&best) = within.first() else { return (Vec::new(), false) };
    within.retain(|it| it.total() <= best.reach(it.solver.rank));
    (within.iter().map(|it| it.solver).collect(), fits(best))
}

/// The mistakes that all of `solvers` make.
fn shared(solvers: &[&WrongSolver]) -> Vec<&'static Mistake> {
    let first = solvers.first().into_iter().flat_map(|it| &it.mistakes).copied();
    first.filter(|mistake| solvers.iter().all(|it| it.makes(mistake.id))).collect()
}

/// The inputs of `choice` on which the leaders differ most. While they `are_to_be_confirmed`, also
/// those on which they fail, and a control, which the program should pass.
fn telling(
    problem: &dyn Problem,
    choice: Vec<Input>,
    leaders: &[&WrongSolver],
    are_to_be_confirmed: bool,
) -> Vec<Input> {
    let mut panel: Vec<&WrongSolver> = Vec::new();
    for &solver in leaders {
        if panel.iter().filter(|it| it.mistakes == solver.mistakes).count() < PANEL {
            panel.push(solver);
        }
    }
    let worth = |input: &Input| {
        let answers: HashSet<_> = panel.iter().map(|it| it.answer(input)).collect();
        let fails = !answers.contains(&Some(problem.answer(input)));
        2 * (answers.len() - 1) + usize::from(fails && are_to_be_confirmed)
    };
    let mut ranked = Vec::from_iter(choice.into_iter().map(|it| (worth(&it), it)));
    ranked.retain(|it| are_to_be_confirmed || it.0 > 0);
    ranked.sort_by_key(|it| Reverse(it.0));
    let control = ranked.pop_if(|_| are_to_be_confirmed);
    ranked.truncate(if are_to_be_confirmed { RUNS } else { 2 });
    ranked.into_iter().chain(control).map(|it| it.1).collect()
}

/// Finds another counter-example, if this one shows neither a mistake of the output nor the solver's.
async fn show<R: Runner>(
    it: &mut Investigation<'_, R>,
    solver: &WrongSolver<'_>,
) -> Result<(), R::Error> {
    let is_alike = |seen: &&Observation| seen.trial.verdict.is_like(it.failure.trial.verdict);
    let explained = it.observations.iter().filter(is_alike).filter(|seen| explains(solver, seen));
    let smallest = explained.min_by_key(|it| it.input.area()).map(|it| it.input.clone());
    let is_needed = it.shown.is_empty() && !explains(solver, &it.observations[0]);
    let problem = it.examiner().problem;
    let spoils = |input: &Input| solver.answer(input) != Some(problem.answer(input));
    match smallest.filter(|_| is_needed) {
        Some(input) => it.shrink(input, spoils).await,
        None => Ok(()),
    }
}

/// The problem's own, and those that misread the header or miscount, which need no engine.
fn wrong_solvers(problem: &dyn Problem) -> Vec<WrongSolver<'_>> {
    let miscounts: [fn(u64) -> Option<u64>; 4] = [
        |it| Some(it + 1),
        |it| it.checked_sub(1),
        |it| Some(it + u64::from(it > 0)),
        |it| Some(it.saturating_sub(1)),
    ];
    let (mut all, cases) = (problem.wrong_solvers(), problem.edge_cases());
    // A solver that gets no number right may be a miscount itself, and two are only a larger one.
    let may_be_miscounted = |solver: &WrongSolver| {
        let is_right = |it: &Input| solver.answer(it) == Some(problem.answer(it));
        cases.iter().any(|(_, it)| is_right(it) && !problem.answer(it).has_a_word())
    };
    let common = all.iter().filter(|it| it.rank == Rank::Common && may_be_miscounted(it));
    let miscounted = common.flat_map(|solver| {
        miscounts.map(|change| solver.and(&OFF_BY_ONE, move |it| it.map_numbers(change)))
    });
    all.extend(Vec::from_iter(miscounted));
    for change in miscounts {
        let miscount = move |it: Answer| it.map_numbers(change);
        all.push(WrongSolver::new(Rank::Rare, &OFF_BY_ONE, move |it| miscount(problem.answer(it))));
    }
    all.push(WrongSolver::new(Rank::Rare, &ROWS_AND_COLUMNS_SWAPPED, |input| {
        let as_read = input.with_each_grid(|grid| {
            let (rows, cols) = grid.size();
            Input::new(grid.spec(), (cols, rows), &grid.numbers(), grid.cells().into())
        });
        Some(problem.answer(&as_read?))
    }));
    all
}

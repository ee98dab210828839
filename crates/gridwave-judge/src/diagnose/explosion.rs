//! A search that lets a cell into its queue many times. Each shortest route then gets a copy of its
//! own, and on an open grid the routes are 16 times as many for every 2 added to the side.
//!
//! ```text
//! 1 1  1  1
//! 1 2  3  4     how often each cell is queued
//! 1 3  6 10
//! 1 4 10 20
//! ```

use std::time::Duration;

use super::mistakes::MARKS_VISITED_LATE;
use crate::input::Input;
use crate::investigation::{Found, Investigation};
use crate::runner::{Limits, Runner};
use crate::verdict::Verdict;

/// On the first, even such a search is done at once; on the last, any other is.
const SIDES: [usize; 16] = [3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 16, 18, 20, 24, 28];
/// A run is dear if it takes this much more than twice the quickest.
const NOISE: Duration = Duration::from_millis(20);
/// How many times more the next grid must cost.
const GROWTH: u32 = 3;
/// On fewer cells no queue overflows, and a search that ends at all ends soon.
const FEWEST_CELLS: usize = 64;

/// The program ran out of time, memory or queue, and its cost explodes.
pub async fn behind_the_failure<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    let Some((input, trial)) = it.failed() else { return Ok(None) };
    let has_run_out = trial.verdict.is_about_cost() || trial.verdict == Verdict::RuntimeError;
    if has_run_out && input.area() >= FEWEST_CELLS { on_open_grids(it).await } else { Ok(None) }
}

/// A search with no marks at all never ends where there is no way, however tiny the grid.
pub async fn beside_a_hang<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    let hangs = it.wrong().is_some_and(|(_, trial)| trial.verdict.is_about_cost());
    let found = if hangs && it.has_time() { on_open_grids(it).await? } else { None };
    // The hang may have another cause, of which the symptom tells.
    it.also.extend(it.symptom.filter(|_| found.is_some()));
    Ok(found)
}

async fn on_open_grids<R: Runner>(it: &Investigation<'_, R>) -> Found<R> {
    let problem = it.examiner().problem;
    let grids = SIDES.map(|side| problem.open_grids(side));
    for kind in 0..grids[SIDES.len() - 1].len() {
        // On any other, even a right program may be dear.
        let small = grids.iter().filter_map(|it| it.get(kind)).filter(|it| problem.is_small(it));
        let mut small = Vec::from_iter(small);
        small.dedup();
        if explodes(it, &small).await? {
            return Ok(Some(&MARKS_VISITED_LATE));
        }
    }
    Ok(None)
}

async fn explodes<R: Runner>(
    it: &Investigation<'_, R>,
    grids: &[&Input],
) -> Result<bool, R::Error> {
    let (examiner, Some(smallest)) = (it.examiner(), grids.first()) else { return Ok(false) };
    // If it may be why the test failed, it is worth more than a quick report.
    let is_why = !it.failure.is_shrunk();
    let first = examiner.probe(smallest).await?;
    if first.output().is_none() {
        return Ok(false);
    }
    let (mut quickest, mut last) = (first.outcome.time, first.outcome.time);
    for grid in grids[1..].iter().take_while(|_| is_why || it.has_time()) {
        let (was_dear, enough) =
            (last > quickest * 2 + NOISE, quickest + (last - quickest) * GROWTH);
        // There is no need to wait for more than the proof.
        let time = if was_dear { enough.min(examiner.limits.time) } else { examiner.limits.time };
        let trial = examiner.run_under(grid, Limits { time, ..examiner.limits }).await?;
        match trial.verdict {
            // A wrong answer has a cause of its own.
            Verdict::Accepted | Verdict::WrongAnswer => {
                (quickest, last) = (quickest.min(trial.outcome.time), trial.outcome.time);
            }
            // A hang comes without warning.
            Verdict::TimeLimit | Verdict::MemoryLimit => return Ok(was_dear),
            // An array that is too small for the grid fails without a flood too.
            Verdict::RuntimeError if grid.area() >= FEWEST_CELLS => {
                let Some(control) = examiner.problem.without_floods(grid) else { break };
                return Ok(examiner.probe(&control).await?.passed());
            }
            _ => break,
        }
    }
    Ok(false)
}

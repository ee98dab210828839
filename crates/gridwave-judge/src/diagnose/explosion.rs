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
use crate::examiner::{Examiner, Trial};
use crate::input::Input;
use crate::mistake::Mistake;
use crate::runner::Runner;
use crate::verdict::Verdict;

/// On the first, even such a search is done at once; on the last, any other is.
const SIDES: [usize; 11] = [4, 6, 8, 10, 12, 14, 16, 18, 20, 24, 28];
/// A run is dear if it takes this much more than twice the quickest.
const NOISE: Duration = Duration::from_millis(20);
/// How many times more the next grid must cost.
const GROWTH: u32 = 4;
/// On fewer cells, no queue overflows.
const FEWEST_CELLS: usize = 64;

/// Names the mistake if `trial` ran out of time, memory or queue, and the cost explodes.
pub async fn explosion<R: Runner>(
    examiner: &Examiner<'_, R>,
    input: &Input,
    trial: &Trial,
) -> Result<Option<&'static Mistake>, R::Error> {
    let may_have_overflowed =
        trial.verdict == Verdict::RuntimeError && input.area() >= FEWEST_CELLS;
    if !trial.verdict.is_about_cost() && !may_have_overflowed {
        return Ok(None);
    }
    let grids = SIDES.map(|side| examiner.problem.open_grids(side));
    for kind in 0..grids[0].len() {
        // On any other, even a right program may be dear.
        let small = grids.iter().map(|it| &it[kind]).filter(|it| examiner.problem.is_small(it));
        if explodes(examiner, &Vec::from_iter(small)).await? {
            return Ok(Some(&MARKS_VISITED_LATE));
        }
    }
    Ok(None)
}

async fn explodes<R: Runner>(
    examiner: &Examiner<'_, R>,
    grids: &[&Input],
) -> Result<bool, R::Error> {
    let Some(smallest) = grids.first() else { return Ok(false) };
    let first = examiner.probe(smallest).await?;
    if !first.passed() {
        return Ok(false);
    }
    let (mut quickest, mut last) = (first.outcome.time, first.outcome.time);
    for grid in &grids[1..] {
        let trial = examiner.run_under(grid, examiner.limits).await?;
        let (time, was_dear) = (trial.outcome.time, last > quickest * 2 + NOISE);
        match trial.verdict {
            Verdict::Accepted if was_dear && time > quickest + (last - quickest) * GROWTH => {
                return Ok(true);
            }
            Verdict::Accepted => (quickest, last) = (quickest.min(time), time),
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

//! Why a right program ran out of time: a slow method, or a slow language or machine?
//!
//! A slow language multiplies every time by about the same. So whatever is found from the ratio of
//! two times is the method's fault, and only if no ratio is amiss is the language blamed.

use std::time::Duration;

use gridwave_base::text::Role;

use super::mistakes::{RIGHT_BUT_SLOW, RIGHT_BUT_SLOW_IN_CPYTHON, SLOW_OPERATION};
use crate::investigation::{Found, Investigation};
use crate::runner::Runner;
use crate::verdict::Verdict;

/// Below this, differences in time are noise.
pub(super) const NOISE: Duration = Duration::from_millis(15);
/// Four times the work may cost this many times more, for caches and logarithms. Work that grows
/// with the square costs 16 times more.
const FAIR_GROWTH: u32 = 10;
/// A unit of work may cost this many times more on one shape of input than on an open grid.
const FAIR_SPREAD: f64 = 5.0;
const LEAST_SIDE: usize = 6;

/// Why the time ran out on a large input, if not for one of the problem's slow methods.
pub async fn of_the_whole<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    let (examiner, problem) = (it.examiner(), it.examiner().problem);
    let Some((ref input, trial)) = it.failed() else { return Ok(None) };
    if trial.verdict != Verdict::TimeLimit || problem.is_small(input) {
        return Ok(None);
    }
    let longest = *problem.spec().side(Role::Rows).end();
    // Large grids take long, and half of their side tells as much.
    let largest = if longest > 100 { longest / 2 } else { longest };
    // Work that grows with the square is only finished in time on the first few.
    let sides = (0..6).rev().map(|halvings| largest >> halvings).filter(|&side| side >= LEAST_SIDE);
    let grids = Vec::from_iter(sides.map(|side| problem.open_grids(side)));
    let mut fair_rate: f64 = 0.0;
    for kind in 0..grids[0].len() {
        let (mut last, mut last_work) = (None, f64::INFINITY);
        for grid in grids.iter().map(|it| &it[kind]) {
            let trial = examiner.run_under(grid, examiner.patient_limits()).await?;
            let time = trial.outcome.time;
            if !trial.passed() {
                return Ok(None);
            }
            // A step to twice the side is four times the work, unless the problem is dearer.
            let steps = (problem.work(grid) as f64 / last_work / 4.0).max(1.0);
            last_work = problem.work(grid) as f64;
            let is_unfair = |last: Duration| time > (last + NOISE).mul_f64(steps) * FAIR_GROWTH;
            if last.replace(time).is_some_and(is_unfair) {
                return Ok(Some(&SLOW_OPERATION));
            }
        }
        let work = problem.work(&grids[grids.len() - 1][kind]);
        fair_rate = fair_rate.max(last.unwrap_or_default().as_secs_f64() / work as f64);
    }

    let trial = examiner.run_under(input, examiner.patient_limits()).await?;
    let needed = trial.passed().then_some(trial.outcome.time);
    let fair_time = FAIR_SPREAD * fair_rate * problem.work(input) as f64;
    let name =
        if examiner.runner.is_cpython() { &RIGHT_BUT_SLOW_IN_CPYTHON } else { &RIGHT_BUT_SLOW };
    let name = problem.constant_waste().unwrap_or(name);
    it.judgement.time_needed = needed;
    Ok(needed.filter(|it| it.as_secs_f64() <= fair_time).map(|_| name))
}

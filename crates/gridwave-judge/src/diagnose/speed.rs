//! Why a right program ran out of time: a slow method, or a slow language or machine?
//!
//! A slow language multiplies every time by about the same. So whatever is found from the ratio of
//! two times is the method's fault, and only if no ratio is amiss is the language blamed.

use std::time::Duration;

use gridwave_base::text::Role;

use super::mistakes::{RIGHT_BUT_SLOW, RIGHT_BUT_SLOW_IN_CPYTHON, SLOW_OPERATION};
use crate::examiner::Examiner;
use crate::input::Input;
use crate::mistake::Mistake;
use crate::runner::Runner;

/// How many times dearer the hard input of a contrast must be than the easy one.
const CONTRAST: u32 = 6;
/// Below this, differences in time are noise.
const NOISE: Duration = Duration::from_millis(15);
/// Four times the work may cost this many times more, for caches and logarithms. Work that grows
/// with the square costs 16 times more.
const FAIR_GROWTH: u32 = 10;
/// A unit of work may cost this many times more on one shape of input than on an open grid.
const FAIR_SPREAD: f64 = 5.0;
const LEAST_SIDE: usize = 6;

/// Names one of the problem's slow methods if that is why the time ran out on `input`: if the
/// program is slow in just that way, rather than slow on everything. Only those are tried whose
/// cost `explodes`, or only the others.
pub async fn slow_method<R: Runner>(
    examiner: &Examiner<'_, R>,
    input: &Input,
    explodes: bool,
) -> Result<Option<&'static Mistake>, R::Error> {
    let problem = examiner.problem;
    for method in problem.slow_methods().into_iter().filter(|it| it.explodes == explodes) {
        let is_suspect = !problem.is_small(input) || (method.is_provoked_by)(input);
        if is_suspect && pays_more(examiner, method.contrasts).await? {
            return Ok(Some(method.mistake));
        }
    }
    Ok(None)
}

async fn pays_more<R: Runner>(
    examiner: &Examiner<'_, R>,
    contrasts: impl Iterator<Item = [Input; 2]>,
) -> Result<bool, R::Error> {
    for [easy, hard] in contrasts {
        let easy = examiner.run_under(&easy, examiner.limits).await?;
        if !easy.passed() {
            break;
        }
        // Only the right answer, in the end, tells a slow method from a hang.
        let hard = examiner.run_under(&hard, examiner.patient_limits()).await?;
        if !hard.passed() {
            break;
        }
        if hard.outcome.time > easy.outcome.time * CONTRAST + NOISE {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Why the time ran out on a large `input`, if not for the problem's slow method; and the time in
/// which the program answers it rightly, if it does so with patience.
pub async fn slowness<R: Runner>(
    examiner: &Examiner<'_, R>,
    input: &Input,
) -> Result<(Option<&'static Mistake>, Option<Duration>), R::Error> {
    let problem = examiner.problem;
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
                return Ok((None, None));
            }
            // A step to twice the side is four times the work, unless the problem is dearer.
            let steps = (problem.work(grid) as f64 / last_work / 4.0).max(1.0);
            last_work = problem.work(grid) as f64;
            let is_unfair = |last: Duration| time > (last + NOISE).mul_f64(steps) * FAIR_GROWTH;
            if last.replace(time).is_some_and(is_unfair) {
                return Ok((Some(&SLOW_OPERATION), None));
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
    Ok((needed.filter(|it| it.as_secs_f64() <= fair_time).map(|_| name), needed))
}

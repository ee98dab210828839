//! A program that is right until a count reaches a telling number: one that overflows its type, or
//! that serves as a marker, as infinity or as a loop's bound.

use super::mistakes::{LIMIT_TOO_LOW, NARROW_INTEGER};
use crate::answer::Answer;
use crate::examiner::Examiner;
use crate::input::Input;
use crate::investigation::{Found, Investigation};
use crate::mistake::Mistake;
use crate::runner::Runner;
use crate::suite::THRESHOLDS;
use crate::trial::Trial;

/// Any bug may first show on a count below this.
const LEAST_TELLING: u32 = 50;

pub async fn of_a_count<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    let Some((input, trial)) = it.wrong() else { return Ok(None) };
    let Some((mistake, rung)) = threshold(it.examiner(), &input, &trial).await? else {
        return Ok(None);
    };
    it.shrink(rung, |_| true).await?;
    Ok(Some(mistake))
}

/// The mistake, and an input that shows it, for a program that failed `trial` on `input`.
async fn threshold<R: Runner>(
    examiner: &Examiner<'_, R>,
    input: &Input,
    trial: &Trial,
) -> Result<Option<(&'static Mistake, Input)>, R::Error> {
    let problem = examiner.problem;
    // A program that gives up at a bound of its own tends to print it.
    let printed = trial.outcome.stdout.trim().parse().ok();
    let is_in_reach = |&count: &u32| count >= LEAST_TELLING && count as usize <= input.area();
    for threshold in THRESHOLDS.into_iter().chain(printed).filter(is_in_reach) {
        let Some(below) = problem.counting_to(threshold - 4) else { continue };
        if below.area() > 4 * input.area() || !examiner.probe(&below).await?.passed() {
            continue;
        }
        for rung in (threshold - 2..=threshold + 1).filter_map(|count| problem.counting_to(count)) {
            if examiner.probe(&rung).await?.passed() || examiner.test(&rung).await?.passed() {
                continue;
            }
            if only_groups_digits(&*examiner.test(&rung).await?, &problem.answer(&rung)) {
                return Ok(None);
            }
            // It might be the grid that has outgrown something, and not the count.
            let Some(control) = problem.without_floods(&rung) else { return Ok(None) };
            let mistake =
                if threshold.is_power_of_two() { &NARROW_INTEGER } else { &LIMIT_TOO_LOW };
            let is_sharp = examiner.probe(&control).await?.passed()
                && passes_just_below(examiner, threshold).await?;
            return Ok(is_sharp.then_some((mistake, rung)));
        }
    }
    Ok(None)
}

/// `1,000` is first wrong at a telling number too, but it is counted rightly.
fn only_groups_digits(trial: &Trial, answer: &Answer) -> bool {
    let bare = |text: &str| text.replace(|it: char| it.is_whitespace() || ",.'_".contains(it), "");
    trial.output().is_some_and(|it| bare(it) == bare(&answer.to_string()))
}

/// A bug that fails every other count, say, would seem to have a threshold anywhere.
async fn passes_just_below<R: Runner>(
    examiner: &Examiner<'_, R>,
    threshold: u32,
) -> Result<bool, R::Error> {
    for input in [3, 5, 6].into_iter().filter_map(|it| examiner.problem.counting_to(threshold - it))
    {
        if !examiner.probe(&input).await?.passed() {
            return Ok(false);
        }
    }
    Ok(true)
}

//! Naming the mistake behind a failure, from how the program behaves and never from its source.
//!
//! A false diagnosis is worse than none, so each experiment has controls: inputs that the mistake
//! can't affect, and that the program must get right.

pub mod mistakes;

mod clues;
mod ending;
mod explosion;
mod findings;
mod likeness;
mod other_inputs;
mod output;
mod own_run;
mod recursion;
mod score;
mod slow_method;
mod slowness;
mod spared;
mod spellings;
mod threshold;
mod unsteady;

use crate::inspect::inspect;
use crate::investigation::{Found, Investigation, Stage};
use crate::judgement::Judgement;
use crate::runner::Runner;

/// Makes the experiments in turn, until one finds the mistake. Each passes over a failure that it
/// has nothing to say of.
async fn experiments<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    macro_rules! in_turn {
        ($($experiment:path,)+) => {
            $(if let Some(mistake) = $experiment(it).await? {
                return Ok(Some(mistake));
            })+
        };
    }
    in_turn! {
        other_inputs::written_for_them,
        // Is it only too slow?
        slow_method::that_explodes,
        explosion::behind_the_failure,
        slow_method::of_any_other_kind,
        slowness::of_the_whole,
        // It is wrong. On how small an input?
        unsteady::on_the_failure,
        threshold::of_a_count,
        shrink,
        unsteady::on_the_counterexample,
        ending::of_the_run,
        recursion::too_deep,
        // What does it make of other tiny inputs?
        output::set_aside,
        likeness::exact,
        spared::square_grids,
        spared::by_the_problems_pattern,
        likeness::close,
        explosion::beside_a_hang,
        output::missing,
    }
    Ok(None)
}

async fn shrink<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    if let Some((input, _)) = it.wrong() {
        it.shrink(input, |_| true).await?;
    }
    Ok(None)
}

/// The judgement with its failure, shrunk unless the program is only slow, and all that explains it.
pub async fn diagnose<R: Runner>(mut it: Investigation<'_, R>) -> Result<Judgement, R::Error> {
    (it.setting.on_stage)(Stage::Diagnosing);
    let examiner = it.examiner();
    let is_large = it.failure.input.as_ref().is_some_and(|it| !examiner.problem.is_small(it));
    it.judgement.is_right_so_far = is_large && it.failure.trial.verdict.is_about_cost();
    examiner.runner.prepare_trace();
    let found = experiments(&mut it).await?;
    (it.judgement.findings, it.judgement.caveats) =
        inspect(examiner, it.setting.suite, Some(&it.failure)).await?;
    let found = findings::weigh(&mut it, found);
    let found = own_run::watched(&mut it, found).await?.or(it.symptom);

    let Investigation { failure, mut judgement, observations, shown, also, .. } = it;
    for mistake in shown.into_iter().chain(found).chain(also) {
        if judgement.mistakes.iter().all(|known| known.id != mistake.id) {
            judgement.mistakes.push(mistake);
        }
    }
    if found.is_none() {
        judgement.clues.extend(clues::of(examiner.problem.spec(), &observations));
    }
    Ok(Judgement { failure: Some(failure), ..judgement })
}

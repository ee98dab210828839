//! One of the problem's right but slow methods. The program must be slow in just that way, rather
//! than slow on everything.

use super::slowness::NOISE;
use crate::examiner::Examiner;
use crate::input::Input;
use crate::investigation::{Found, Investigation};
use crate::runner::Runner;
use crate::verdict::Verdict;

/// How many times dearer the hard input of a contrast must be than the easy one.
const CONTRAST: u32 = 6;

/// These would be taken for marking cells late, so they are tried before that.
pub async fn that_explodes<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    among(it, true).await
}

pub async fn of_any_other_kind<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    among(it, false).await
}

async fn among<R: Runner>(it: &mut Investigation<'_, R>, explodes: bool) -> Found<R> {
    let Some((input, _)) = it.failed().filter(|it| it.1.verdict == Verdict::TimeLimit) else {
        return Ok(None);
    };
    let problem = it.examiner().problem;
    for method in problem.slow_methods().into_iter().filter(|it| it.explodes == explodes) {
        let may_be_why = !problem.is_small(&input) || (method.is_provoked_by)(&input);
        if may_be_why && pays_more(it.examiner(), method.contrasts).await? {
            it.judgement.is_right_so_far = true;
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

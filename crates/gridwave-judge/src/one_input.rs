//! One input of the learner's own, in place of the suite. Nothing is shrunk or diagnosed, but the
//! faulty lines are looked for.

use std::rc::Rc;
use std::time::Duration;

use crate::examiner::Examiner;
use crate::input::Input;
use crate::inspect::inspect;
use crate::judgement::{Failure, Judgement, Kind, Test};
use crate::problem::Problem;
use crate::runner::{Limits, Runner, Untraced};
use crate::session::Progress;
use crate::suite::Suite;
use crate::user_case::UserCase;
use crate::watch::{can_be_watched, watch};

pub async fn judge_one<R: Runner>(
    problem: &dyn Problem,
    UserCase { name, bytes, expected, input }: &UserCase,
    runner: &R,
    limits: Limits,
    progress: &dyn Fn(Progress<'_>),
) -> Result<Judgement, R::Error> {
    progress(Progress::Testing { name, done: 0, total: 1 });
    let examiner = Examiner::new(problem, runner, limits);
    let trial = Rc::new(examiner.judge(bytes, expected, false).await?);
    let mut judgement = Judgement::new(limits);
    judgement.tests.push(Test { name: name.clone(), is_small: false, trial: Rc::clone(&trial) });
    progress(Progress::Decided(&judgement));

    let shown = input.clone().filter(can_be_watched).map(|it| (it, Rc::clone(&trial)));
    judgement.watched = Some(match shown {
        // The samples help to tell how the program lays out its tables.
        Some(_) => watch(&examiner, shown, &Input::samples(problem.spec()), Duration::ZERO).await?,
        None => runner.source().and(Err(Untraced::TooLarge)),
    });
    judgement.watched.iter_mut().flatten().for_each(|it| it.runs.truncate(1));

    let mut passed = Suite { probes: Vec::new(), others: Vec::new() };
    if trial.passed() {
        passed.probes.extend(input.iter().map(|input| (name.clone(), input.clone())));
    } else {
        let (bytes, input) = (bytes.clone(), input.clone());
        judgement.failure = Some(Failure { bytes, input, trial, kind: Kind::AsGiven });
    }
    (judgement.findings, judgement.caveats) =
        inspect(&examiner, &passed, judgement.failure.as_ref()).await?;
    Ok(judgement)
}

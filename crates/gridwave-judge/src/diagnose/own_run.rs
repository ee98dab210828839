//! What the program's own run shows, on the counter-example and on some dozens of tiny inputs.

use std::rc::Rc;
use std::time::Duration;

use super::mistakes::{ANOTHER_PROBLEM, MARKS_VISITED_LATE, MISREADS_THE_INPUT};
use crate::facts::{self, Circumstances, QUEUED_AGAIN};
use crate::finding::FindingKind;
use crate::input::Input;
use crate::investigation::{Found, Investigation};
use crate::mistake::Mistake;
use crate::runner::Runner;
use crate::verdict::Verdict;
use crate::watch::watch;

/// For tracing, unless the user has given shrinking far more than usual.
const TIME: Duration = Duration::from_millis(1100);
const MOST_INPUTS: usize = 48;
/// An input of about so many cells has room for a search, and is soon through.
const TELLING_CELLS: usize = 14;
/// On open grids with these sides, a cell has many shortest routes.
const OPEN_SIDES: [usize; 2] = [5, 9];

/// Adds the runs and their facts to the judgement. Gives what was `found`, or a better mistake.
pub async fn watched<R: Runner>(
    it: &mut Investigation<'_, R>,
    found: Option<&'static Mistake>,
) -> Found<R> {
    let (examiner, failure) = (it.examiner(), &it.failure);
    let shown = failure.input.clone().filter(|_| it.failed().is_some());
    let trials = it.observations.iter().map(|it| &it.trial);
    let has_run_out =
        trials.chain([&failure.trial]).any(|it| it.verdict.is_like(Verdict::TimeLimit));
    let shown = shown.map(|input| (input, Rc::clone(&failure.trial)));
    let time = TIME.max(it.setting.shrink_time / 10);
    let mut watched = watch(examiner, shown, &inputs(it, has_run_out), time).await?;
    let circumstances =
        Circumstances { problem: examiner.problem, reading: &it.reading, has_run_out };
    let mut facts = watched.as_mut().map_or(Vec::new(), |it| facts::find(it, circumstances));
    it.judgement.watched = Some(watched);

    // Whatever a program does with an input that it was not written for says nothing more.
    if found.is_some_and(|it| [ANOTHER_PROBLEM.id, MISREADS_THE_INPUT.id].contains(&it.id)) {
        facts.clear();
    }
    let queues_again = facts.iter().flat_map(|it| &it.fact).any(|it| it.id == QUEUED_AGAIN);
    // A crash's own line comes first; that at which a hang was stopped is only somewhere in its loop.
    let findings = &mut it.judgement.findings;
    let first = findings
        .iter()
        .take_while(|it| it.kind == FindingKind::Crash || it.kind == FindingKind::Sanitizer)
        .count();
    findings.splice(first..first, facts);
    let named = queues_again.then_some(&MARKS_VISITED_LATE);
    it.also.extend(named);
    Ok(found.or(named))
}

/// Failed and passed ones by turns, so that however few there is time for, they can be compared.
fn inputs<R: Runner>(it: &Investigation<'_, R>, has_run_out: bool) -> Vec<Input> {
    let problem = it.examiner().problem;
    let observed = it.observations.iter().map(|seen| (&seen.input, seen.failed()));
    let probes = it.setting.suite.probes.iter().map(|(_, input)| (input, false));
    let mut all = Vec::from_iter(observed.chain(probes.filter(|_| it.observations.is_empty())));
    all.sort_by_key(|it| it.0.area().abs_diff(TELLING_CELLS));
    let [mut failed, mut passed] =
        [true, false].map(|failed| all.iter().filter(move |it| it.1 == failed));
    let by_turns = (0..MOST_INPUTS).flat_map(|_| [failed.next(), passed.next()]).flatten();
    let open = OPEN_SIDES.into_iter().filter(|_| has_run_out).flat_map(|it| problem.open_grids(it));
    open.chain(by_turns.map(|it| it.0.clone())).take(MOST_INPUTS).collect()
}

//! Facts: what the program's own runs show, each as a line and a sentence that is true of a trace.
//!
//! Right programs trip most rules now and then, and a fact that misleads is worse than none. So
//! facts are looked for only in a program that has failed, and most are told only if they are twice as
//! frequent on the runs that fail as on those that pass.

mod clock;
mod comparisons;
mod empty_loop;
mod output;
mod queued_again;
mod scene;
mod sources;
mod steps;

use std::cmp::Reverse;

pub use queued_again::QUEUED_AGAIN;
use scene::{Scene, Sign, Told};

use crate::finding::{Fact, Finding, FindingKind};
use crate::judgement::{Watched, WatchedRun};
use crate::problem::Problem;
use crate::reading::Reading;

const MOST_FACTS: usize = 3;

/// Each looks at one run, and may ask what the others have in common. The surest come first.
const RULES: [fn(&Scene) -> Vec<Sign>; 10] = [
    output::stray_text,
    output::wrong_word,
    comparisons::of_text_with_a_number,
    empty_loop::never_entered,
    queued_again::at_once_or_without_end,
    sources::lost,
    clock::too_fast,
    comparisons::of_an_unset_cell,
    clock::time_raised,
    steps::to_no_neighbour,
];

/// What the failure and the diagnosis tell of how to take the runs.
pub struct Circumstances<'a> {
    pub problem: &'a dyn Problem,
    pub reading: &'a Reading,
    /// Whether it ran out of time or memory, which it may do on none of the tiny inputs.
    pub has_run_out: bool,
}

/// The facts of `watched`, which keeps only its first run and those that they point at.
pub fn find(
    watched: &mut Watched,
    Circumstances { problem, reading, has_run_out }: Circumstances,
) -> Vec<Finding> {
    let lines = Vec::from_iter(watched.source.text.lines());
    let fails = |it: &WatchedRun| {
        let expected = problem.answer(&it.input);
        it.trial.output().and_then(|it| reading.of(it, problem.spec().words, expected.tokens()))
            != Some(expected)
    };
    let (all, failed) = (&watched.runs[..], Vec::from_iter(watched.runs.iter().map(fails)));
    let failures = failed.iter().filter(|&&it| it).count();
    let scenes = Vec::from_iter(all.iter().map(|it| Scene::new(problem, reading, &lines, it, all)));

    let mut found: Vec<(usize, Sign)> = Vec::new();
    for rule in RULES {
        let signs = Vec::from_iter(scenes.iter().map(rule));
        let runs_with = |sign: &Sign, has_failed: bool| {
            let is_there = |run: &usize| signs[*run].iter().any(|it| it.line == sign.line);
            (0..all.len()).filter(|&run| failed[run] == has_failed).filter(is_there).count()
        };
        let is_telling = |run: usize, sign: &Sign| {
            let [failing, passing] = [true, false].map(|it| runs_with(sign, it));
            match sign.is_told {
                _ if has_run_out && sign.id == QUEUED_AGAIN => true,
                Told::Always => true,
                Told::OfAFailedRun => failed[run],
                Told::IfItGoesWithFailing => {
                    failed[run] && failing * (all.len() - failures) >= 2 * passing * failures
                }
            }
        };
        let each =
            signs.iter().enumerate().flat_map(|(run, signs)| signs.iter().map(move |it| (run, it)));
        let best = each.filter(|(run, sign)| is_telling(*run, sign)).min_by_key(|&(run, sign)| {
            (Reverse(runs_with(sign, true)), run > 0, !failed[run], all[run].run.trace.steps.len())
        });
        let is_new = |(_, sign): &(usize, &Sign)| found.iter().all(|it| it.1.line != sign.line);
        found.extend(Vec::from_iter(best.filter(is_new).map(|(run, sign)| (run, sign.clone()))));
    }
    found.truncate(MOST_FACTS);

    let is_kept = |run: usize| run == 0 || found.iter().any(|it| it.0 == run);
    let findings = found.iter().map(|(run, Sign { id, line, step, sentence, .. })| {
        let run = (0..*run).filter(|&it| is_kept(it)).count();
        Finding {
            code: lines.get(*line as usize - 1).copied().unwrap_or_default().to_owned(),
            fact: Some(Fact { id, sentence: sentence.clone(), run, step: *step }),
            ..Finding::new(FindingKind::Run, &watched.source.file, *line)
        }
    });
    let (findings, mut runs) = (findings.collect(), 0..);
    watched.runs.retain(|_| runs.next().is_some_and(is_kept));
    findings
}

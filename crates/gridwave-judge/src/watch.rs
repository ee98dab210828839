//! Watching the program's own run on tiny inputs.
//!
//! A traced run never decides a verdict, and is used only if it prints what the plain run printed.

use std::rc::Rc;
use std::time::Duration;

use gridwave_trace::{Budget, Grid, Trace, interpret};

use crate::concurrency::map_until;
use crate::examiner::Examiner;
use crate::input::Input;
use crate::judgement::{Watched, WatchedRun};
use crate::runner::{Limits, MIB, OUTPUT_LIMIT, Runner, Untraced};
use crate::trial::Trial;
use crate::verdict::{Verdict, same_tokens};

/// The longest side, and the most cells, of an input that can be stepped through.
const LONGEST_SIDE: usize = 30;
const MOST_CELLS: usize = 400;
/// For the input that is shown, and for each of the others.
const STEPS: [usize; 2] = [10_000, 3000];
/// Past the time that was given, so many inputs are still traced; past half as much again, so many.
const FEWEST_INPUTS: [usize; 2] = [8, 3];
/// One traced run may take this long.
const LONGEST: Duration = Duration::from_secs(3);

pub fn can_be_watched(input: &Input) -> bool {
    let Grid { layers, rows, cols, .. } = grid_of(input);
    layers.max(rows).max(cols) <= LONGEST_SIDE && input.area() <= MOST_CELLS
}

/// The runs on `shown`, if that is small enough, and on as many of `others` as there is `time` for.
pub async fn watch<R: Runner>(
    examiner: &Examiner<'_, R>,
    shown: Option<(Input, Rc<Trial>)>,
    others: &[Input],
    time: Duration,
) -> Result<Result<Watched, Untraced>, R::Error> {
    let source = match examiner.runner.source() {
        Ok(source) => source,
        Err(why) => return Ok(Err(why)),
    };
    let shown = shown.filter(|it| can_be_watched(&it.0));
    let others = others.iter().filter(|it| shown.as_ref().is_none_or(|shown| shown.0 != **it));
    let others = others.filter(|it| can_be_watched(it)).map(|it| (it.clone(), None));
    let inputs =
        Vec::from_iter(shown.clone().map(|it| (it.0, Some(it.1))).into_iter().chain(others));

    let (start, count) = (examiner.elapsed(), std::cell::Cell::new(0));
    let trace = async |(input, trial): &(Input, Option<Rc<Trial>>)| {
        let steps = STEPS[usize::from(trial.is_none())];
        let trial = match trial {
            Some(trial) => Rc::clone(trial),
            None => examiner.probe(input).await?,
        };
        Ok(trace_one(examiner, input, &trial, steps).await?.map(|it| (input.clone(), trial, it)))
    };
    let is_last = |traced: &Result<_, Untraced>| {
        let spent = examiner.elapsed() - start;
        let is_late =
            spent > time && count.get() >= FEWEST_INPUTS[usize::from(spent > time / 2 * 3)];
        count.update(|it| it + 1);
        is_late || traced.as_ref().is_err_and(|why| *why != Untraced::Differs)
    };
    let mut traced = map_until(&inputs, examiner.runner.parallelism(), trace, is_last).await?;
    if shown.is_none() && traced.iter().any(Result::is_ok) {
        traced.retain(Result::is_ok);
    }
    match traced.first() {
        None => return Ok(Err(Untraced::TooLarge)),
        Some(Err(why)) => return Ok(Err(*why)),
        Some(Ok(_)) => {}
    }
    let (plain, traces): (Vec<_>, Vec<_>) = (traced.into_iter().flatten())
        .map(|(input, trial, trace)| ((input.clone(), trial), (trace, grid_of(&input))))
        .unzip();
    let runs = plain.into_iter().zip(interpret(traces, &source.text));
    let runs = runs.map(|((input, trial), run)| WatchedRun { input, trial, run }).collect();
    Ok(Ok(Watched { source, runs }))
}

async fn trace_one<R: Runner>(
    examiner: &Examiner<'_, R>,
    input: &Input,
    plain: &Trial,
    steps: usize,
) -> Result<Result<Trace, Untraced>, R::Error> {
    let Grid { layers, rows, cols, .. } = grid_of(input);
    // A table with padding on both sides can then be told from a larger one.
    let side = layers.max(rows).max(cols) + 3;
    let budget = Budget { side, steps, bytes: OUTPUT_LIMIT as usize * 3 / 4 };
    let memory = examiner.limits.memory.saturating_add(256 * MIB);
    let limits = Limits { time: LONGEST, memory, ..examiner.limits };
    Ok(examiner.trace(input, limits, budget).await?.and_then(|outcome| {
        let mut trace = Trace::read(&outcome.stdout);
        let verdict = Verdict::of(&outcome, "");
        trace.is_cut |= verdict.is_like(Verdict::TimeLimit);
        let crashed = |verdict| verdict == Verdict::RuntimeError;
        let both_crashed = crashed(verdict) && crashed(plain.verdict);
        let [one, other] = [&trace.output, &plain.outcome.stdout].map(|it| it.trim());
        let agrees = match plain.output() {
            Some(_) if !trace.is_cut => !crashed(verdict) && same_tokens(one, other),
            None if !trace.is_cut && !both_crashed => false,
            // A run that was stopped, or that crashed, may have lost the end of its output.
            _ => one.starts_with(other) || other.starts_with(one),
        };
        if agrees && !trace.steps.is_empty() { Ok(trace) } else { Err(Untraced::Differs) }
    }))
}

fn grid_of(input: &Input) -> Grid {
    let longest = |side: fn(&Input) -> usize| input.grids().map(|it| side(&it)).max().unwrap_or(0);
    let walls = input.cells().iter().map(|&it| Some(it) == input.spec().wall);
    Grid {
        layers: input.layers(),
        rows: longest(|it| it.size().0),
        cols: longest(|it| it.size().1),
        walls: if input.grids().count() == 1 { walls.collect() } else { Vec::new() },
    }
}

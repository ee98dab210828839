//! A source that could spread is never queued, though others are.

use gridwave_trace::{Entry, Queue, Run};

use super::scene::{Scene, Sign, Told};
use crate::judgement::WatchedRun;

pub fn lost(scene: &Scene) -> Vec<Sign> {
    let (input, run, spec) = (&scene.watched.input, scene.run, scene.problem.spec());
    // An entry whose cell is not known might be the source.
    let are_known = run.queues.iter().flat_map(|it| &it.entries).all(|it| it.cell.is_some());
    if !run.grid.is_single() || !are_known {
        return Vec::new();
    }
    let is_source = |cell: usize| spec.sources.contains(&input.cells()[cell]);
    let can_spread = |&cell: &usize| {
        let is_beside = |&other: &usize| run.grid.steps_between(cell, other) == 1;
        (0..run.grid.cells()).filter(is_beside).any(|it| !is_source(it) && !run.grid.walls[it])
    };
    let is_queued = |&cell: &usize| {
        run.queues.iter().flat_map(|it| &it.entries).any(|it| it.cell == Some(cell))
    };
    let sources = (0..run.grid.cells()).filter(|&it| is_source(it));
    let Some(cell) = sources.filter(|it| !is_queued(it)).find(can_spread) else {
        return Vec::new();
    };

    let seeded = Vec::from_iter(scene.all.iter().flat_map(|other| {
        let queues = other.run.queues.iter();
        queues.filter_map(move |queue| Some((other, queue, line_of_sources(other, queue)?)))
    }));
    // A program that searches from each source in turn may be stopped before it comes to this one.
    let has_ended = !run.trace.is_cut && scene.watched.trial.output().is_some();
    let seeds_together =
        seeded.iter().any(|(other, queue, _)| seeds(&other.run, queue).count() > 1);
    let is_seeded = has_ended || (seeds_together && first_take(run).is_some());
    if !is_seeded {
        return Vec::new();
    }
    let sign = seeded.first().map(|&(other, queue, line)| {
        let near = |step: &usize| scene.steps[*step].line.abs_diff(line) <= 1;
        let step = (0..scene.steps.len()).rfind(near).unwrap_or(0);
        let token = spec.syntax.tokens[usize::from(input.cells()[cell])].text;
        let sign = Sign { line, is_told: Told::OfAFailedRun, ..scene.sign("source-lost", step) }
            .with("cell", scene.cell(cell));
        sign.with("token", token).quoting("queue", &other.run.trace.variables[queue.variable].name)
    });
    Vec::from_iter(sign)
}

/// The line that fills this queue with sources before a search, if one does.
fn line_of_sources(WatchedRun { input, run, .. }: &WatchedRun, queue: &Queue) -> Option<u32> {
    let sources = input.spec().sources;
    seeds(run, queue).map(|it| run.trace.steps[it.step].line).find(|&line| {
        let entries = queue.entries.iter().filter(|it| run.trace.steps[it.step].line == line);
        let mut tokens = entries.map(|it| it.cell.map(|cell| &input.cells()[cell]));
        // A swan alone starts its own search, and not the thaw.
        tokens.clone().any(|it| it == sources.first())
            && tokens.all(|it| it.is_some_and(|it| sources.contains(it)))
    })
}

/// The entries that are put in before any search begins.
fn seeds<'a>(run: &'a Run, queue: &'a Queue) -> impl Iterator<Item = &'a Entry> {
    let begin = first_take(run).unwrap_or(usize::MAX);
    queue.entries.iter().filter(move |it| it.step < begin && run.grid.is_single())
}

fn first_take(run: &Run) -> Option<usize> {
    let changes = run.queues.iter().flat_map(|it| &it.changes);
    changes.filter(|it| !it.taken.is_empty()).map(|it| it.step).min()
}

//! A search that puts one cell in its queue again and again.

use std::collections::HashMap;

use gridwave_trace::Queue;

use super::scene::{Scene, Sign, seeding_lines};
use crate::verdict::Verdict;

pub const QUEUED_AGAIN: &str = "queued-again";

/// A right search may queue a cell from each of its neighbours, and in a few states.
const IN_ONE_SEARCH: usize = 10;

pub fn at_once_or_without_end(scene: &Scene) -> Vec<Sign> {
    let never_ends = scene.watched.trial.verdict.is_like(Verdict::TimeLimit);
    let neighbours = if scene.run.grid.layers > 1 { 6 } else { 4 };
    let signs = scene.run.queues.iter().filter_map(|queue| {
        let endless = || in_one_search(scene, queue).filter(|_| never_ends);
        let (entry, how, count) = at_once(queue, neighbours).or_else(endless)?;
        let (entry, name) = (&queue.entries[entry], scene.name(queue.variable));
        let sign = scene.sign(QUEUED_AGAIN, entry.step).with("cell", scene.cell(entry.cell?));
        Some(sign.quoting("queue", name).with("how", how).with("count", count))
    });
    signs.collect()
}

/// The entry with which more equal ones wait than a cell has `neighbours`.
fn at_once(queue: &Queue, neighbours: usize) -> Option<(usize, &'static str, usize)> {
    // A list that is never taken from is a record, and no queue.
    queue.changes.iter().find(|it| !it.taken.is_empty())?;
    queue.changes.iter().filter(|it| it.added.len() == 1).find_map(|change| {
        let new = &queue.entries[change.added[0]];
        let equal =
            change.waiting.iter().filter(|&&it| queue.entries[it].value == new.value).count();
        (new.cell.is_some() && equal > neighbours).then_some((change.added[0], "at-once", equal))
    })
}

fn in_one_search(scene: &Scene, queue: &Queue) -> Option<(usize, &'static str, usize)> {
    let (seeding, mut counts) = (seeding_lines(scene.run, queue), HashMap::new());
    // Ice that waits in a queue for another year is put back as it was taken, and that is no step.
    let mut in_hand = None;
    for change in &queue.changes {
        in_hand = change.taken.last().map_or(in_hand, |&it| queue.entries[it].cell);
        for &at in &change.added {
            let entry = &queue.entries[at];
            if seeding.contains(&scene.steps[entry.step].line) {
                counts.clear();
            } else if entry.cell != in_hand {
                let count = counts.entry(entry.cell?).and_modify(|it| *it += 1).or_insert(1);
                if *count == IN_ONE_SEARCH {
                    return Some((at, "in-one-search", *count));
                }
            }
        }
    }
    None
}

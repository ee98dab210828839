//! Time that is kept wrongly: a counter that runs too fast, or a cell's time that is raised.

use std::collections::HashMap;

use gridwave_trace::{Queue, Variable};

use super::scene::{Scene, Sign};

/// A counter goes up once for each cell of a round, and is printed, queued or written as a time.
pub fn too_fast(scene: &Scene) -> Vec<Sign> {
    let mut signs = Vec::new();
    for (queue, generations) in scene.run.queues.iter().zip(scene.run.generations()) {
        let takes = queue.changes.iter().filter_map(|it| match it.taken[..] {
            [entry] => Some((it.step, generations[entry])),
            _ => None,
        });
        let takes = Vec::from_iter(takes);
        for counter in &scene.run.trace.variables {
            let rises = rises(counter);
            // Three cells of one round, or two and the first of the next, with one rise after each.
            let twice = takes.windows(3).filter(|it| it[0].1 == it[1].1).find_map(|it| {
                let between = |from: usize, to: usize| {
                    Vec::from_iter(rises.iter().filter(|&&step| (from..to).contains(&step)))
                };
                match (&between(it[0].0, it[1].0)[..], &between(it[1].0, it[2].0)[..]) {
                    ([one], [other]) if scene.steps[**one].line == scene.steps[**other].line => {
                        Some(**other)
                    }
                    _ => None,
                }
            });
            let is_for_each = |step: &usize| {
                let same =
                    rises.iter().filter(|&&it| scene.steps[it].line == scene.steps[*step].line);
                same.count().abs_diff(takes.len()) <= 1
                    && !scene.code(scene.steps[*step].line).contains("for")
            };
            let step = twice.filter(is_for_each).filter(|_| is_a_time(scene, counter, queue));
            signs.extend(
                step.map(|step| scene.sign("fast-clock", step).with("name", &counter.name)),
            );
        }
    }
    if !signs.is_empty() && scene.counts_steps() { signs } else { Vec::new() }
}

/// The steps that add 1 to it.
fn rises(counter: &Variable) -> Vec<usize> {
    let is_rise = |pair: &&[(usize, gridwave_trace::Value)]| {
        pair[0].1.as_number().zip(pair[1].1.as_number()).is_some_and(|(old, new)| new == old + 1.0)
    };
    counter.values.windows(2).filter(is_rise).map(|pair| pair[1].0).collect()
}

fn is_a_time(scene: &Scene, counter: &Variable, queue: &Queue) -> bool {
    let printing = (0..scene.steps.len()).filter(|&it| {
        !scene.steps[it].printed.is_empty() || scene.code(scene.steps[it].line).contains("return")
    });
    let writing = scene.run.tables.iter().flat_map(|it| &it.changes).map(|it| it.step);
    let queueing = queue.entries.iter().map(|it| it.step);
    let is_used = |step: usize| {
        let line = scene.steps[step].line;
        // An index of a queue's array rises with each cell too.
        scene.mentions(line, &counter.name)
            && !scene.code(line).contains(&format!("[{}", counter.name))
    };
    printing.chain(writing).chain(queueing).any(is_used)
}

/// A line works out a cell's time from a neighbour's, and later writes a greater one over it.
pub fn time_raised(scene: &Scene) -> Vec<Sign> {
    let signs = scene.run.tables.iter().filter_map(|table| {
        let (name, mut written_by) = (scene.name(table.variable), HashMap::new());
        table.changes.iter().find_map(|change| {
            let line = scene.steps[change.step].line;
            let writers =
                Vec::from_iter(change.writes.iter().map(|it| written_by.insert(it.0, line)));
            let ([(place, old, new)], [Some(earlier)]) = (&change.writes[..], &writers[..]) else {
                return None;
            };
            let code = scene.code(line).replace(' ', "");
            let is_from_a_neighbour =
                code.matches(&format!("{name}[")).count() >= 2 && code.contains("]+1");
            let is_raised = old.as_number()? > 0.0 && new.as_number()? > old.as_number()?;
            (is_raised && is_from_a_neighbour && *earlier == line).then(|| {
                let sign = scene.sign("time-raised", change.step).with("table", name);
                let sign = sign.with("cell", scene.cell(place % scene.run.grid.cells()));
                sign.with("old", old.to_string()).with("new", new.to_string())
            })
        })
    });
    signs.collect()
}

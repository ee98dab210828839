//! Time that is kept wrongly: a counter that runs too fast, or a cell's time that is raised.

use std::collections::HashMap;

use gridwave_trace::{Queue, Value, Variable};

use super::scene::{Scene, Sign, has_word};

/// A counter goes up once for each cell of a round, and is printed, queued or written as a time.
pub fn too_fast(scene: &Scene) -> Vec<Sign> {
    let mut signs = Vec::new();
    for (queue, generations) in scene.run.queues.iter().zip(scene.run.generations()) {
        let takes = queue.changes.iter().filter(|it| it.taken.len() == 1);
        let takes = Vec::from_iter(takes.map(|it| (it.step, it.taken[0])));
        for counter in &scene.run.trace.variables {
            let rises = rises(scene, counter);
            // The last take is followed by the end of the search, and perhaps by no rise.
            let is_for_each = takes.windows(2).all(|pair| {
                rises.iter().filter(|step| (pair[0].0..pair[1].0).contains(step)).count() == 1
            });
            let in_one_round = takes.windows(2).find(|pair| {
                let [one, other] = [pair[0].1, pair[1].1];
                // If a cell is taken only after its work, its neighbour seems to be of its round.
                let cells = queue.entries[one].cell.zip(queue.entries[other].cell);
                let are_apart =
                    cells.is_some_and(|it| scene.run.grid.steps_between(it.0, it.1) > 1);
                generations[one] == generations[other] && are_apart
            });
            let rise = in_one_round.and_then(|pair| {
                // The round's first rise may well be right.
                let since = |take: usize| rises.iter().find(|&&step| step >= take);
                since(pair[1].0).or(since(pair[0].0))
            });
            if let Some(&step) = rise.filter(|_| is_for_each && is_a_time(scene, counter, queue)) {
                signs.push(scene.sign("fast-clock", step).quoting("name", &counter.name));
            }
        }
    }
    if !signs.is_empty() && scene.counts_steps() { signs } else { Vec::new() }
}

/// The steps that add 1 to it, other than as a loop's counter.
fn rises(scene: &Scene, Variable { name, values, .. }: &Variable) -> Vec<usize> {
    let ways = [
        format!("{name}++"),
        format!("++{name}"),
        format!("{name}+=1"),
        format!("{name}={name}+1"),
    ];
    let is_rise = |pair: &&[(usize, Value)]| {
        let code = || scene.code(scene.steps[pair[1].0].line).replace(' ', "");
        pair[0].1.as_number().is_some_and(|old| pair[1].1.as_number() == Some(old + 1.0))
            && ways.iter().any(|it| code().contains(it))
            && !code().starts_with("for")
    };
    values.windows(2).filter(is_rise).map(|pair| pair[1].0).collect()
}

fn is_a_time(scene: &Scene, counter: &Variable, queue: &Queue) -> bool {
    let printing = (0..scene.steps.len()).filter(|&it| {
        let value = counter.before(it).and_then(Value::as_number);
        let is_near = |printed: f64| value.is_some_and(|it| (it - printed).abs() <= 1.0);
        scene.steps[it].printed.split_whitespace().flat_map(str::parse).any(is_near)
            || scene.code(scene.steps[it].line).contains("return")
    });
    let writing = scene.run.tables.iter().flat_map(|it| &it.changes).map(|it| it.step);
    let queueing = queue.entries.iter().map(|it| it.step);
    let is_used = |step: usize| {
        let line = scene.steps[step].line;
        // An index of a queue's array rises with each cell too.
        scene.mentions(line, &counter.name)
            && !scene.steps[step].tests.iter().any(|it| has_word(&it.text, &counter.name))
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
            let is_from_a_neighbour = code.split_once('=').is_some_and(|(own, sum)| {
                sum.contains(&format!("{name}[")) && sum.contains("]+1") && !sum.starts_with(own)
            });
            let is_raised = old.as_number()? > 0.0 && new.as_number()? > old.as_number()?;
            (is_raised && is_from_a_neighbour && *earlier == line).then(|| {
                let sign = scene.sign("time-raised", change.step).quoting("table", name);
                let sign = sign.with("cell", scene.cell(place % scene.run.grid.cells()));
                sign.with("old", old.to_string()).with("new", new.to_string())
            })
        })
    });
    signs.collect()
}

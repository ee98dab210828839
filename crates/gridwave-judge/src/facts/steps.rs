//! A search that goes from a cell to one that is not beside it.

use gridwave_trace::Step;

use super::scene::{Scene, Sign, seeding_lines};

pub fn to_no_neighbour(scene: &Scene) -> Vec<Sign> {
    let grid = &scene.run.grid;
    let signs = scene.run.queues.iter().filter(|_| grid.is_single()).filter_map(|queue| {
        let seeding = seeding_lines(scene.run, queue);
        let mut in_hand: Option<(usize, &Step)> = None;
        queue.changes.iter().find_map(|change| {
            let step = &scene.steps[change.step];
            let ([added], Some((from, taking))) = (&change.added[..], in_hand) else {
                in_hand = change.taken.last().and_then(|&it| Some((queue.entries[it].cell?, step)));
                return None;
            };
            let to = queue.entries[*added].cell?;
            // A program may work on the first entry, and take it only afterwards.
            let first = queue.entries[change.waiting[0]].cell.filter(|_| change.waiting.len() > 1);
            let is_far = first.into_iter().chain([from]).all(|it| grid.steps_between(it, to) > 1);
            // An entry that comes from another queue, as today's do from tomorrow's, is no step.
            let is_handed_over = || {
                let others = scene.run.queues.iter().filter(|it| it.variable != queue.variable);
                let mut earlier =
                    others.flat_map(|it| &it.entries).filter(|it| it.step < change.step);
                earlier.any(|it| it.value == queue.entries[*added].value)
            };
            // Elsewhere, the program is no longer at work on that cell.
            let is_in_the_loop = taking.function == step.function && taking.line < step.line;
            let is_a_step =
                is_in_the_loop && change.taken.is_empty() && !seeding.contains(&step.line);
            (is_far && is_a_step && !is_handed_over() && is_mostly_near(scene, step.line)).then(
                || {
                    let sign =
                        scene.sign("no-neighbour", change.step).with("from", scene.cell(from));
                    sign.with("to", scene.cell(to)).quoting("queue", scene.name(queue.variable))
                },
            )
        })
    });
    signs.collect()
}

/// Whether the cells that a line queues are near those in hand, so that it is a search's step and
/// not the start of another.
fn is_mostly_near(scene: &Scene, line: u32) -> bool {
    let (mut near, mut all) = (0, 0);
    for run in scene.all.iter().map(|it| &it.run) {
        for queue in &run.queues {
            let mut in_hand = None;
            for change in &queue.changes {
                in_hand = change.taken.last().map_or(in_hand, |&it| queue.entries[it].cell);
                let added =
                    change.added.iter().filter(|_| run.trace.steps[change.step].line == line);
                for (from, to) in added.filter_map(|&it| in_hand.zip(queue.entries[it].cell)) {
                    (near, all) =
                        (near + usize::from(run.grid.steps_between(from, to) <= 2), all + 1);
                }
            }
        }
    }
    4 * near >= 3 * all
}

//! A search that goes from a cell to one that is not beside it.

use super::scene::{Scene, Sign, seeding_lines};

pub fn to_no_neighbour(scene: &Scene) -> Vec<Sign> {
    let grid = &scene.run.grid;
    let signs = scene.run.queues.iter().filter(|_| grid.is_single()).filter_map(|queue| {
        let (seeding, mut in_hand) = (seeding_lines(scene.run, queue), None);
        queue.changes.iter().find_map(|change| {
            let step = &scene.steps[change.step];
            match (&change.taken[..], &change.added[..]) {
                ([taken], []) => in_hand = Some((queue.entries[*taken].cell?, step)),
                ([], [added]) if !seeding.contains(&step.line) => {
                    let ((from, taking), to) = (in_hand?, queue.entries[*added].cell?);
                    // Elsewhere, the program is no longer at work on that cell.
                    let is_in_the_loop =
                        taking.function == step.function && taking.line < step.line;
                    return (is_in_the_loop
                        && grid.steps_between(from, to) > 1
                        && is_mostly_near(scene, step.line))
                    .then(|| {
                        let sign =
                            scene.sign("no-neighbour", change.step).with("from", scene.cell(from));
                        sign.with("to", scene.cell(to)).with("queue", scene.name(queue.variable))
                    });
                }
                _ => in_hand = None,
            }
            None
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

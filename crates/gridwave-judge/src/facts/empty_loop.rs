//! A loop over a queue that is never entered, on any input.

use std::collections::HashSet;

use super::scene::{Scene, Sign};

pub fn never_entered(scene: &Scene) -> Vec<Sign> {
    let all_steps = scene.all.iter().flat_map(|it| &it.run.trace.steps);
    let mut known = HashSet::<u32>::from_iter(all_steps.filter_map(|it| it.turn));
    let mut signs = Vec::new();
    for (at, step) in scene.steps.iter().enumerate() {
        let first_word = scene.code(step.line).trim_start().split([' ', '(']).next();
        if !known.insert(step.line) || !matches!(first_word, Some("while" | "for")) {
            continue;
        }
        let visits = || (at..scene.steps.len()).filter(|&it| scene.steps[it].line == step.line);
        let queue = scene.run.queues.iter().find(|queue| {
            let variable = &scene.run.trace.variables[queue.variable];
            let is_in_scope = variable.function.is_empty() || variable.function == step.function;
            is_in_scope
                && scene.mentions(step.line, &variable.name)
                && visits().all(|it| queue.length_before(it) == 0)
        });
        signs.extend(queue.map(|it| {
            scene
                .sign("empty-loop", at)
                .quoting("queue", scene.name(it.variable))
                .with("line", step.line as usize)
        }));
    }
    signs
}

//! The lines that print what they should not.

use super::scene::{Scene, Sign, Told};

/// The line that prints the first text that is no part of the answer.
pub fn stray_text(scene: &Scene) -> Vec<Sign> {
    let (output, due) =
        (&scene.run.trace.output, scene.watched.trial.expected.split_whitespace().count());
    let Some(answer) = scene.reading.find(output, scene.problem.spec().words, due) else {
        return Vec::new();
    };
    let is_stray = |&(at, letter): &(usize, char)| {
        !letter.is_whitespace() && !answer.iter().any(|it| it.0.contains(&at))
    };
    let stray = output.char_indices().find(is_stray).and_then(|(at, _)| {
        // Counted from the end, since what is printed before the first step belongs to none.
        let mut start = output.len();
        scene.steps.iter().rposition(|step| {
            start -= step.printed.len();
            start <= at
        })
    });
    // A buffer that is printed at the end says nothing of who filled it.
    let is_buffer = |&step: &usize| {
        printing(scene) == [step] && scene.steps[step].printed.trim().lines().count() > due
    };
    Vec::from_iter(stray.filter(|it| !is_buffer(it)).map(|step| sign(scene, "stray-text", step)))
}

pub fn wrong_word(scene: &Scene) -> Vec<Sign> {
    let Some(own) = scene.reading.own_word.as_deref().filter(|it| !it.is_empty()) else {
        return Vec::new();
    };
    let step =
        printing(scene).into_iter().find(|&it| scene.steps[it].printed.trim().ends_with(own));
    let word = scene.problem.spec().words[0];
    Vec::from_iter(step.map(|step| sign(scene, "wrong-word", step).with("word", word)))
}

fn printing(scene: &Scene) -> Vec<usize> {
    (0..scene.steps.len()).filter(|&it| !scene.steps[it].printed.trim().is_empty()).collect()
}

fn sign(scene: &Scene, id: &'static str, step: usize) -> Sign {
    let sign = scene.sign(id, step).quoting("text", scene.steps[step].printed.trim());
    Sign { is_told: Told::Always, ..sign }
}

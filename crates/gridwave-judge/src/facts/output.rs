//! The lines that print what they should not.

use super::scene::{Scene, Sign, Told};
use crate::reading::Place;
use crate::snippet::snippet;

/// The line that prints the first text that is no part of the answer.
pub fn stray_text(scene: &Scene) -> Vec<Sign> {
    let printing = printing(scene);
    let tokens = |step: &usize| scene.steps[*step].printed.split_whitespace().count();
    let due = scene.watched.trial.expected.split_whitespace().count();
    let stray = match (scene.reading.place, &printing[..]) {
        (Place::Whole, _) => None,
        // A buffer that is printed at the end says nothing of who filled it.
        (_, [only]) => {
            let text = scene.steps[*only].printed.trim();
            let is_answer = tokens(only) == due
                && text.chars().all(|it| it.is_ascii_digit() || it.is_whitespace());
            let is_word = scene.problem.spec().words.contains(&text)
                || scene.reading.own_word.as_deref() == Some(text);
            (text.lines().count() <= due && !is_answer && !is_word).then_some(*only)
        }
        (Place::Last(_), _) => {
            printing.first().copied().filter(|_| printing.iter().map(tokens).sum::<usize>() > due)
        }
        (Place::First(_), _) => {
            let mut before = 0;
            printing.iter().copied().find(|step| {
                before += tokens(step);
                before > due
            })
        }
    };
    Vec::from_iter(stray.map(|step| sign(scene, "stray-text", step)))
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
    let sign = scene.sign(id, step).with("text", snippet(scene.steps[step].printed.trim()));
    Sign { is_told: Told::Always, ..sign }
}

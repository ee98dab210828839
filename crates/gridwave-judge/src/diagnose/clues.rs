//! With no cause to name: how the program fails, and on which kinds of input it is always right,
//! or never.

use gridwave_render::{Message, message};

use super::mistakes::HINTS;
use crate::answer::Answer;
use crate::observation::Observation;
use crate::snippet::snippet;
use crate::spec::Spec;
use crate::verdict::Verdict;

const MOST_CLUES: usize = 3;
/// A kind is worth telling if chance would make it so uniform less often than this.
const CHANCE: f64 = 0.01;

type Kind<'a> = (Message, Box<dyn Fn(&Observation) -> bool + 'a>);

pub fn of(spec: &'static Spec, observations: &[Observation]) -> Vec<Message> {
    let (all, failures) =
        (observations.len(), observations.iter().filter(|it| it.failed()).count());
    if failures == 0 {
        return Vec::new();
    }
    let mut uniform = Vec::new();
    for (kind, is_of_it) in kinds(spec) {
        let members = Vec::from_iter((0..all).filter(|&at| is_of_it(&observations[at])));
        let Some(fails) = members.first().map(|&at| observations[at].failed()) else { continue };
        let share = if fails { failures } else { all - failures } as f64 / all as f64;
        let is_uniform = members.iter().all(|&at| observations[at].failed() == fails);
        if is_uniform && share.powi(members.len() as i32) < CHANCE {
            uniform.push((members, fails, kind));
        }
    }
    uniform.sort_by_key(|it| std::cmp::Reverse(it.0.len()));
    let mut clues = Vec::new();
    for (at, (members, fails, kind)) in uniform.iter().enumerate() {
        let is_told = |(wider, ..): &(Vec<_>, _, _)| members.iter().all(|it| wider.contains(it));
        if clues.len() < MOST_CLUES && !uniform[..at].iter().any(is_told) {
            let id = if *fails { "clue-wrong" } else { "clue-right" };
            clues.push(message!(HINTS, id, count = members.len(), kind = kind.clone()));
        }
    }
    let right = message!(HINTS, "clue-all", right = all - failures, all = all);
    [right].into_iter().chain(endings(observations)).chain(clues).collect()
}

fn endings(observations: &[Observation]) -> Vec<Message> {
    let output = observations[0].trial.output().map(str::trim).filter(|it| !it.is_empty());
    let is_always =
        |it: &&str| observations.iter().all(|seen| seen.trial.output().map(str::trim) == Some(it));
    let same =
        output.filter(is_always).map(|it| message!(HINTS, "clue-same", output = snippet(it)));
    let counted = [("clue-hangs", Verdict::TimeLimit), ("clue-crashes", Verdict::RuntimeError)];
    let counted = counted.into_iter().filter_map(|(id, verdict)| {
        let count = observations.iter().filter(|it| it.trial.verdict.is_like(verdict)).count();
        (count > 0).then(|| message!(HINTS, id, count = count))
    });
    same.into_iter().chain(counted).collect()
}

fn kinds(spec: &'static Spec) -> Vec<Kind<'static>> {
    let kind =
        |id, test: fn(&Observation) -> bool| -> Kind { (message!(HINTS, id), Box::new(test)) };
    let mut kinds = vec![
        kind("kind-square", |it| it.input.grids().all(|it| it.size().0 == it.size().1)),
        kind("kind-one-row", |it| it.input.grids().all(|it| it.size().0 == 1)),
        kind("kind-one-column", |it| it.input.grids().all(|it| it.size().1 == 1)),
        kind("kind-wide", |it| it.input.grids().all(|it| it.size().0 < it.size().1)),
        kind("kind-tall", |it| it.input.grids().all(|it| it.size().0 > it.size().1)),
        kind("kind-one-grid", |it| it.input.grids().count() == 1),
        kind("kind-one-layer", |it| it.input.layers() == 1),
        kind("kind-number", |it| !it.expected.has_a_word()),
        kind("kind-above-one", |it| it.expected.as_number() > Some(1)),
    ];
    let words = spec.words.iter().copied().map(Answer::word);
    for answer in words.chain([0u32, 1].map(Answer::number)) {
        let said = message!(HINTS, "kind-answer", answer = answer.inline());
        kinds.push((said, Box::new(move |it| it.expected == answer)));
    }
    for (token, index) in spec.syntax.tokens.iter().zip(0..) {
        for (id, count) in [("kind-without", 0), ("kind-with-one", 1)] {
            let has_so_many = move |it: &Observation| {
                it.input.grids().all(|grid| grid.cells_of(index).count() == count)
            };
            let said = message!(HINTS, id, token = token.text, meaning = token.meaning);
            kinds.push((said, Box::new(has_so_many)));
        }
    }
    kinds
}

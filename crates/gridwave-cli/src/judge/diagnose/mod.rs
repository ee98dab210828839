//! Naming the mistake behind a failure, from how the program behaves and never from its source.
//!
//! A false diagnosis is worse than none, so each kind of evidence has controls: inputs that the
//! mistake can't affect, and that the program must get right.

mod experiments;
mod extra_output;
mod fit;

use std::sync::Arc;

use anyhow::Result;

pub use experiments::{overflows_stack, suffers_from_contrast};

use super::examiner::{self, Examiner, Trial, map_until};
use super::problem::{Case, Problem};
use super::run::Ending;

/// How many probes are run before the rest.
const FIRST_LOOK: usize = 10;

#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    pub id: &'static str,
    /// The hints point at the mistake, and leave its cure to the learner.
    pub english: &'static str,
    pub korean: &'static str,
}

pub const DEEP_RECURSION: Mistake = Mistake {
    id: "deep-recursion",
    english: "Your recursion goes too deep. How many calls are open at once when one flood \
              crosses a large open area?",
    korean: "재귀가 너무 깊습니다. 넓게 트인 영역을 한 번에 탐색할 때 호출이 몇 겹까지 쌓일까요?",
};

const EXTRA_OUTPUT: Mistake = Mistake {
    id: "extra-output",
    english: "The answer is there, but so is other text. A judge reads all of standard output; \
              is a debugging line left in?",
    korean: "정답 외에 다른 내용도 출력됩니다. 채점기는 표준 출력 전체를 읽습니다. \
             디버깅용 출력이 남아 있지 않나요?",
};

/// What the program made of one input.
pub struct Sighting<'a, P> {
    pub input: &'a P,
    pub expected: u64,
    /// `None` for anything that could not be an answer: a hang, a crash, nothing, -1.
    pub got: Option<u64>,
}

impl<P> Sighting<'_, P> {
    pub fn failed(&self) -> bool {
        self.got != Some(self.expected)
    }
}

/// The mistakes behind a small counter-example, the one that it shows first. Empty if none fits.
pub fn from_probes<P: Problem>(
    examiner: &Examiner,
    counterexample: &P,
    probes: &[Case<P>],
) -> Result<Vec<&'static Mistake>> {
    let others = probes.iter().map(|(_, input)| input).filter(|&input| input != counterexample);
    let inputs: Vec<&P> = [counterexample].into_iter().chain(others).collect();
    let run = |inputs: &[&P]| {
        map_until(inputs, examiner::workers(), |&input| examiner.probe(input), |_| false)
    };

    let sightings = |trials: &[Arc<Trial>], read: extra_output::Reading| -> Vec<Sighting<P>> {
        let seen = inputs.iter().zip(trials).map(|(&input, trial)| (input, answer_text(trial)));
        seen.map(|(input, text)| Sighting { input, expected: input.answer(), got: read(text) })
            .collect()
    };
    let as_printed = |output: &str| output.trim().parse().ok();

    // Hangs are slow to watch, so a program that does little else is given up on.
    let first = run(&inputs[..FIRST_LOOK])?;
    let hangs = first.iter().filter(|trial| trial.verdict.is_about_cost()).count();
    if hangs * 2 > FIRST_LOOK && !gives_several_answers(&sightings(&first, as_printed)) {
        return Ok(Vec::new());
    }

    let trials = run(&inputs)?;
    let plain = sightings(&trials, as_printed);
    let mut unread = trials.iter().zip(&plain).filter(|(_, it)| it.got.is_none());
    if !unread.any(|(trial, _)| extra_output::is_in(answer_text(trial))) {
        return Ok(explain(&plain));
    }

    let readings = extra_output::READINGS.map(|read| sightings(&trials, read));
    let best = readings.into_iter().min_by_key(|it| failures(it));
    let best = best.expect("there are readings");
    let mut mistakes = explain(&best);
    let is_mostly_right = failures(&best) * 4 <= best.len() && gives_several_answers(&best);
    if !best[0].failed() && (is_mostly_right || !mistakes.is_empty()) {
        mistakes.insert(0, &EXTRA_OUTPUT);
    } else if !mistakes.is_empty() && failures(&best) < failures(&plain) {
        mistakes.push(&EXTRA_OUTPUT);
    }
    Ok(mistakes)
}

fn answer_text(trial: &Trial) -> &str {
    if trial.outcome.ending == Ending::Exit(0) { &trial.outcome.stdout } else { "" }
}

fn explain<P: Problem>(sightings: &[Sighting<P>]) -> Vec<&'static Mistake> {
    if failures(sightings) == 0 {
        return Vec::new();
    }
    let fit = gives_several_answers(sightings).then(|| fit::best(sightings)).flatten();
    fit.unwrap_or_else(|| P::other_mistake(sightings).into_iter().collect())
}

fn failures<P>(sightings: &[Sighting<P>]) -> usize {
    sightings.iter().filter(|it| it.failed()).count()
}

/// A program that is right about one number only could be doing anything, or nothing.
fn gives_several_answers<P>(sightings: &[Sighting<P>]) -> bool {
    let mut right = sightings.iter().filter(|it| !it.failed()).map(|it| it.expected);
    right.next().is_some_and(|first| right.any(|other| other != first))
}

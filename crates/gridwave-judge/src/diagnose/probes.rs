//! Mistakes that show on tiny inputs, the *probes*: what does the program make of them?
//!
//! The surest evidence is asked first: a wrong solver with the very same outputs, then the inputs
//! that are spared, and last a solver whose outputs, or whose failures, are only much the same.

use super::hearing::Hearing;
use super::mistakes::EXTRA_OUTPUT;
use super::readings::{AMID_OTHER_TEXT, Reading};
use super::{exact, fit, near, patterns, suspects};
use crate::examiner::Examiner;
use crate::input::Input;
use crate::mistake::Mistake;
use crate::problem::{Case, Sighting};
use crate::runner::Runner;

/// One in this many probes is run before the rest.
const FIRST_LOOK: usize = 5;
/// How many random inputs are added before anything is named on a loose fit.
const WIDER_LOOK: usize = 24;

#[derive(Default)]
pub struct Named {
    /// The one that the example shows comes first. Empty if none fits.
    pub mistakes: Vec<&'static Mistake>,
    /// If the counter-example does not show it: a failing input that does, and the fault.
    pub better_example: Option<(Input, usize)>,
}

impl From<Option<&'static Mistake>> for Named {
    fn from(mistake: Option<&'static Mistake>) -> Self {
        Self { mistakes: Vec::from_iter(mistake), better_example: None }
    }
}

/// The mistakes behind a small counter-example.
pub async fn from_probes<R: Runner>(
    examiner: &Examiner<'_, R>,
    counterexample: &Input,
    probes: &[Case],
) -> Result<Named, R::Error> {
    let inputs = || [counterexample].into_iter().chain(probes.iter().map(|it| &it.1)).cloned();
    // Hangs are slow to watch, so a program that does nothing else is given up on.
    let mut hangs = true;
    for input in inputs().step_by(FIRST_LOOK).chain(inputs().take(2)) {
        hangs = hangs && examiner.probe(&input).await?.verdict.is_about_cost();
    }
    if hangs {
        return Ok(Named::default());
    }

    let mut hearings = Vec::new();
    for reading in [Reading::Whole].into_iter().chain(AMID_OTHER_TEXT) {
        let mut hearing = Hearing::new(examiner, reading);
        hearing.hear(inputs()).await?;
        hearings.push(hearing);
    }
    let mut plain = hearings.remove(0);
    let mut both = plain.sightings.iter().zip(&hearings[0].sightings);
    if !both.any(|(whole, amid)| whole.got.is_none() && amid.got.is_some()) {
        return explain(&mut plain).await;
    }

    let mut best = hearings.into_iter().min_by_key(Hearing::failures).expect("there are readings");
    let is_mostly_right =
        best.failures() * 4 <= best.sightings.len() && best.gives_several_answers();
    let is_better = best.failures() < plain.failures();
    let mut named = explain(&mut best).await?;
    if !best.sightings[0].failed() && (is_mostly_right || !named.mistakes.is_empty()) {
        named.mistakes.insert(0, &EXTRA_OUTPUT);
        named.better_example = None;
    } else if !named.mistakes.is_empty() && is_better {
        named.mistakes.push(&EXTRA_OUTPUT);
    }
    Ok(named)
}

async fn explain<R: Runner>(hearing: &mut Hearing<'_, R>) -> Result<Named, R::Error> {
    if hearing.failures() == 0 {
        return Ok(Named::default());
    }
    let problem = hearing.examiner.problem;
    let suspects = suspects::all(problem);
    if let Some(mistake) = exact::best(hearing, &suspects).await? {
        return Ok(mistake.into());
    }
    if let Some(mistake) = patterns::swapped_sides(hearing).await? {
        return Ok(Some(mistake).into());
    }
    if let Some(mistake) = patterns::own(hearing).await? {
        return Ok(Some(mistake).into());
    }
    if !hearing.gives_several_answers() {
        return Ok(Named::default());
    }

    hearing.hear(hearing.pool().take(WIDER_LOOK)).await?;
    let sightings = &hearing.sightings;
    let nearest = near::nearest(&suspects, sightings);
    let fitted = fit::best(problem, sightings).unwrap_or_default();
    // No one suspect can speak for or against a pair of faults.
    if let Some(near::Nearest { mistake, is_clear }) = nearest.filter(|_| fitted.len() < 2) {
        let is_agreed = fitted.first().map(|it| it.1.id) == mistake.map(|it| it.id);
        if is_clear || !is_agreed {
            return Ok(mistake.filter(|_| is_clear).into());
        }
    }
    let better_example = fitted.first().and_then(|&(fault, _)| {
        let shows =
            |it: &&Sighting| fit::accounts_for(&problem.faulty_answer(&it.input, &[fault]), it);
        let smallest = sightings.iter().filter(shows).min_by_key(|it| it.input.area())?;
        (!shows(&&sightings[0])).then(|| (smallest.input.clone(), fault))
    });
    Ok(Named { mistakes: fitted.into_iter().map(|it| it.1).collect(), better_example })
}

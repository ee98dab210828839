//! Faults of the output, which the output alone shows: stray text, another word than the
//! statement's, or nothing at all. Once the answer is found among them, the rest can be diagnosed.

use super::mistakes::{EXTRA_OUTPUT, PRINTS_NOTHING, SILENT_WITHOUT_A_NUMBER, WRONG_WORD};
use crate::answer::Answer;
use crate::investigation::{Found, Investigation};
use crate::observation::Observation;
use crate::reading::{AMID_OTHER_TEXT, Place, Reading};
use crate::runner::Runner;

/// Runs the counter-example and the probes, and sees how their outputs are best read.
pub async fn set_aside<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    let problem = it.examiner().problem;
    let Some((input, _)) = it.wrong().filter(|it| problem.is_small(&it.0)) else { return Ok(None) };
    let probes = it.setting.suite.probes.iter().map(|it| it.1.clone());
    it.observe([input].into_iter().chain(probes)).await?;

    let has_stray_text = |seen: &Observation| {
        let tokens = seen.trial.output().map_or(0, |it| it.split_whitespace().count());
        let amid = it.read(&Reading::at(AMID_OTHER_TEXT[0]), seen);
        tokens > seen.expected.tokens() || seen.got.is_none() && amid.is_some()
    };
    let is_stray = Vec::from_iter(it.observations.iter().map(has_stray_text));
    let places = if is_stray.contains(&true) { &AMID_OTHER_TEXT[..] } else { &[Place::Whole] };
    let own_words = own_words(problem.spec().words, &it.observations).into_iter().map(Some);
    let readings = [None].into_iter().chain(own_words).flat_map(|own_word| {
        places.iter().map(move |&place| Reading { place, own_word: own_word.clone() })
    });
    let failures = |reading: &Reading| {
        let fails = |seen: &&Observation| it.read(reading, seen).as_ref() != Some(&seen.expected);
        it.observations.iter().filter(fails).count()
    };
    let best = readings.min_by_key(failures).expect("there is a place");

    let example = &it.observations[0];
    let shows_the_word = it.read(&best, example) != it.read(&Reading::at(best.place), example);
    let of_the_word =
        |it: &String| if it.is_empty() { &SILENT_WITHOUT_A_NUMBER } else { &WRONG_WORD };
    let faults = [
        (is_stray.contains(&true).then_some(&EXTRA_OUTPUT), is_stray[0]),
        (best.own_word.as_ref().map(of_the_word), shows_the_word),
    ];
    for (mistake, is_shown) in faults {
        if is_shown { &mut it.shown } else { &mut it.also }.extend(mistake);
    }
    it.set_reading(best);
    Ok(None)
}

/// What the program may be printing for the problem's word, if it never prints that.
fn own_words(words: &[&'static str], observations: &[Observation]) -> Vec<String> {
    let outputs = || observations.iter().filter_map(|it| Some((it, it.trial.output()?.trim())));
    if outputs().any(|(_, output)| words.iter().any(|word| output.lines().any(|it| it == *word))) {
        return Vec::new();
    }
    let mut found = Vec::new();
    for (_, output) in outputs().filter(|it| it.0.expected.has_a_word()) {
        for line in output.lines().map(str::trim).take(100).chain(output.is_empty().then_some("")) {
            let is_word = !line.contains(' ') && Answer::token(line, words).is_none();
            // What is printed for every input says nothing of this one.
            let is_telling = || outputs().any(|it| !it.1.is_empty() && !it.1.contains(line));
            let is_silence = || output.is_empty() && outputs().any(|it| !it.1.is_empty());
            if is_word && !found.iter().any(|it| it == line) && (is_telling() || is_silence()) {
                found.push(line.to_owned());
            }
        }
    }
    found
}

/// Nothing is printed, and no wrong solver says why.
pub async fn missing<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    let is_silent = it.failure.trial.output().is_some_and(|it| it.trim().is_empty());
    Ok((is_silent && it.shown.is_empty() && it.symptom.is_none()).then_some(&PRINTS_NOTHING))
}

//! Mistakes that the output alone shows: stray text, another word than the
//! statement's, or nothing at all. Once the answer is found among them, the rest can be diagnosed.

use gridwave_render::message;

use super::mistakes::{EXTRA_OUTPUT, HINTS, PRINTS_NOTHING, SILENT_WITHOUT_A_NUMBER, WRONG_WORD};
use crate::answer::Answer;
use crate::investigation::{Found, Investigation};
use crate::observation::Observation;
use crate::reading::{AMID_OTHER_TEXT, Place, Reading};
use crate::runner::Runner;
use crate::snippet::snippet;

/// Runs the counter-example and the probes, and sees how their outputs are best read.
pub async fn set_aside<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    let problem = it.examiner().problem;
    let Some((input, _)) = it.wrong().filter(|it| problem.is_small(&it.0)) else { return Ok(None) };
    let probes = it.setting.suite.probes.iter().map(|it| it.1.clone());
    it.observe([input].into_iter().chain(probes)).await?;

    let own_words = own_words(problem.spec().words, &it.observations);
    let has_stray_text = |seen: &Observation| {
        let output = seen.trial.output().unwrap_or_default().trim();
        let amid = it.read(&Reading::at(AMID_OTHER_TEXT[0]), seen);
        let is_more = output.split_whitespace().count() > seen.expected.tokens();
        (is_more || seen.got.is_none() && amid.is_some())
            && !own_words.iter().any(|it| it == output)
    };
    let is_stray = Vec::from_iter(it.observations.iter().map(has_stray_text));
    let places = if is_stray.contains(&true) { &AMID_OTHER_TEXT[..] } else { &[Place::Whole] };
    let readings = [None].into_iter().chain(own_words.into_iter().map(Some)).flat_map(|own_word| {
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
    let mistakes = [
        (is_stray.contains(&true).then_some(&EXTRA_OUTPUT), is_stray[0]),
        (best.own_word.as_ref().map(of_the_word), shows_the_word),
    ];
    for (mistake, is_shown) in mistakes {
        if is_shown { &mut it.shown } else { &mut it.also }.extend(mistake);
    }
    if let Some(own) = best.own_word.as_deref().filter(|it| !it.is_empty()) {
        let (own, word) = (snippet(own), problem.spec().words[0]);
        it.judgement.clues.push(message!(HINTS, "clue-word", own = own, word = word));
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
        // The word may follow a prompt on its line.
        let last = output.split_whitespace().last().unwrap_or_default();
        for line in output.lines().map(str::trim).take(100).chain([last]) {
            let is_a_phrase =
                line == output && line.chars().all(|it| it.is_alphabetic() || it == ' ');
            let is_word =
                is_a_phrase || !line.contains(' ') && Answer::token(line, words).is_none();
            // What is printed for most counts too says nothing of this input.
            let counts = || outputs().filter(|it| !it.0.expected.has_a_word()).map(|it| it.1);
            let has_it = |it: &&str| *it == line || it.split_whitespace().any(|it| it == line);
            let is_telling = || 4 * counts().filter(has_it).count() < 3 * counts().count();
            if is_word && !found.iter().any(|it| it == line) && is_telling() {
                found.push(line.to_owned());
            }
        }
    }
    found
}

/// Nothing is printed, and no wrong solver says why.
pub async fn missing<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    let is_silent = it.failure.trial.output().is_some_and(|it| it.trim().is_empty());
    it.symptom = it.symptom.or((is_silent && it.shown.is_empty()).then_some(&PRINTS_NOTHING));
    Ok(None)
}

//! The problems and the languages, as the page lists them.

use gridwave_base::text::Role;
use gridwave_judge::{Locale, MIB, Statement};
use gridwave_problems::{ALL, Entry};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::runner::SLOWNESS;
use crate::words::in_each_language;

#[wasm_bindgen]
pub fn catalogue() -> String {
    let languages = gridwave_languages::all().into_iter().map(|it| {
        let slowness = SLOWNESS.iter().find(|(id, _)| *id == it.id).map(|&(_, factor)| factor);
        json!({
            "id": it.id, "name": it.name, "extensions": it.extensions,
            "warningFlags": it.warning_flags, "slowness": slowness,
        })
    });
    let problems = Vec::from_iter(ALL.iter().map(|&problem| describe(problem)));
    json!({ "problems": problems, "languages": Vec::from_iter(languages) }).to_string()
}

fn describe(problem: &dyn Entry) -> Value {
    let spec = problem.spec();
    let (sample, answer) = spec.samples[0];
    let statement = in_each_language(|| {
        let Statement { title, question, rules, input, output } =
            Statement::of(spec, Locale::current());
        let meanings = Statement::meanings(spec, Locale::current());
        json!({
            "title": title, "question": question, "rules": rules, "input": input, "output": output,
            "meanings": meanings,
        })
    });
    json!({
        "name": spec.name(),
        "number": spec.number,
        "statement": statement,
        "sample": sample.replace('/', "\n"),
        "sampleAnswer": answer.replace('/', "\n"),
        "seconds": spec.limits.time.as_secs_f64(),
        "megabytes": spec.limits.memory / MIB,
        "shapes": problem.shapes(),
        "isSquare": spec.has(Role::Side),
        "mostRows": spec.side(Role::Rows).end(),
        "mostCols": spec.side(Role::Cols).end(),
        "tokens": Vec::from_iter(spec.syntax.tokens.iter().map(|it| it.text)),
        "counts": Vec::from_iter(spec.syntax.tokens.iter().map(|it| it.is_required.then(|| it.contest.end()))),
        "plain": spec.plain,
        "wall": spec.wall,
    })
}

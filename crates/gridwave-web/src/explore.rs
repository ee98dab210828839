//! Making an input, and telling its answer.

use std::ops::ControlFlow;

use gridwave::text::ReadOptions;
use gridwave_base::text::ErrorKind;
use gridwave_problems::{Entry, Recipe, find, syntaxes};
use gridwave_render::{Snippet, write_page};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::words::in_each_language;

/// `None` if the shape has no input of that size.
#[wasm_bindgen]
pub fn generate(
    problem: &str,
    shape: &str,
    rows: usize,
    cols: usize,
    seed: u32,
) -> Result<Option<String>, JsError> {
    let problem = find(problem)?;
    let knobs = &vec![None; problem.knobs().len()];
    let input = problem.generate(&Recipe { shape, rows, cols, seed: seed.into(), knobs });
    Ok(input.ok().map(|it| it.to_string()))
}

/// `name` is what an error calls the input.
#[wasm_bindgen]
pub fn explore(problem: &str, text: &str, name: &str) -> Result<String, JsError> {
    let problem = find(problem)?;
    let Ok(puzzle) = problem.read(&mut text.as_bytes(), &[], &ReadOptions::default()) else {
        // An error gets its language as it is found.
        let refusal = in_each_language(|| refusal(problem, text, name));
        return Ok(json!({ "refusal": refusal }).to_string());
    };
    let Ok(solution) = puzzle.value.solve(&mut |_| ControlFlow::Continue(())) else {
        return Ok(json!("tooHard").to_string());
    };
    let told = in_each_language(|| {
        let (story, mut page) = (solution.story(""), Vec::new());
        write_page(&story, &mut page).expect("memory takes every write");
        json!({ "answer": story.answer, "page": String::from_utf8(page).expect("a page is text") })
    });
    let warnings =
        in_each_language(|| Vec::from_iter(puzzle.warnings.iter().map(ToString::to_string)));
    Ok(json!({ "told": told, "warnings": warnings }).to_string())
}

/// Where the cure would be a command, the page gives `advice` of its own.
fn refusal(problem: &dyn Entry, text: &str, name: &str) -> Option<Value> {
    let read = |others| problem.read(&mut text.as_bytes(), others, &ReadOptions::default()).err();
    let others = syntaxes();
    let error =
        read(&others).filter(|it| it.kind() == ErrorKind::WrongProblem).or_else(|| read(&[]))?;
    let advice = match error.kind() {
        ErrorKind::WrongProblem => Some("otherProblem"),
        ErrorKind::BrokenGuarantee => Some("seeRules"),
        _ => None,
    };
    let snippet = Snippet { error: &error, name };
    let text = if advice.is_some() { snippet.without_help() } else { snippet.to_string() };
    let place = error.line().map(|line| (line, error.column()));
    Some(json!({ "text": text, "message": error.message(), "place": place, "advice": advice }))
}

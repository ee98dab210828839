//! Making an input, and telling its answer.

use std::ops::ControlFlow;

use gridwave::text::ReadOptions;
use gridwave_problems::{Recipe, find, syntaxes};
use gridwave_render::{Snippet, write_page};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::words::in_each_language;

#[wasm_bindgen]
pub fn generate(
    problem: &str,
    shape: &str,
    rows: usize,
    cols: usize,
    seed: u32,
) -> Result<String, JsError> {
    let problem = find(problem)?;
    let knobs = &vec![None; problem.knobs().len()];
    let input = problem.generate(&Recipe { shape, rows, cols, seed: seed.into(), knobs });
    Ok(input.map_err(|error| JsError::new(&error.to_string()))?.to_string())
}

/// `name` is what an error calls the input.
#[wasm_bindgen]
pub fn explore(problem: &str, text: &str, name: &str) -> Result<String, JsError> {
    let problem = find(problem)?;
    let read = || problem.read(&mut text.as_bytes(), &syntaxes(), &ReadOptions::default());
    let Ok(puzzle) = read() else {
        // An error gets its language as it is found.
        let refusal = in_each_language(|| {
            read().err().map(|error| {
                let text = Snippet { error: &error, name }.to_string();
                let place = error.line().map(|line| (line, error.column()));
                json!({ "text": text, "message": error.message(), "place": place })
            })
        });
        return Ok(json!({ "refusal": refusal }).to_string());
    };
    let solution = puzzle.value.solve(&mut |_| ControlFlow::Continue(()))?;
    let page = in_each_language(|| {
        let mut page = Vec::new();
        write_page(&solution.story(""), &mut page).expect("memory takes every write");
        String::from_utf8(page).expect("a page is text")
    });
    let warnings =
        in_each_language(|| Vec::from_iter(puzzle.warnings.iter().map(ToString::to_string)));
    Ok(json!({ "page": page, "warnings": warnings }).to_string())
}

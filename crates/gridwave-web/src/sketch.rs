//! What the reader sees in an input, for the page to draw on.

use gridwave_base::text::{NoSheets, sheets};
use gridwave_problems::find;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// `Sketched` in `types.ts`.
#[wasm_bindgen]
pub fn sketch(problem: &str, text: &str, most_cells: usize) -> Result<String, JsError> {
    let sheets = match sheets(text, find(problem)?.spec().syntax, most_cells) {
        Ok(sheets) => sheets,
        Err(NoSheets::Unread) => return Ok(json!("unread").to_string()),
        Err(NoSheets::TooLarge) => return Ok(json!("tooLarge").to_string()),
    };
    let (mut between, mut end) = (Vec::new(), 0);
    for span in sheets.iter().flat_map(|it| &it.spans) {
        between.push(&text[end.min(span.start)..span.start]);
        end = span.end;
    }
    between.push(&text[end..]);
    let grids = sheets.iter().map(|it| {
        json!({ "layers": it.cells.len() / (it.rows * it.cols), "rows": it.rows, "cols": it.cols })
    });
    let cells = Vec::from_iter(sheets.iter().flat_map(|it| &it.cells));
    Ok(json!({ "grids": Vec::from_iter(grids), "cells": cells, "between": between }).to_string())
}

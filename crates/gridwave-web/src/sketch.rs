//! What the reader sees in an input, for the page to draw on.

use gridwave_base::text::{Role, grids, spans};
use gridwave_problems::find;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// `Sketched` in `types.ts`.
#[wasm_bindgen]
pub fn sketch(problem: &str, text: &str, most_cells: usize) -> Result<String, JsError> {
    let Some(found) = grids(text, find(problem)?.spec().syntax) else {
        return Ok(json!("unread").to_string());
    };
    if found.iter().map(|it| it.size.cells()).sum::<usize>() > most_cells {
        return Ok(json!("tooLarge").to_string());
    }
    let (mut between, mut end) = (Vec::new(), 0);
    for span in spans(&found) {
        between.push(&text[end.min(span.start)..span.start]);
        end = span.end;
    }
    between.push(&text[end..]);
    let grids = found.iter().map(|it| {
        let [layers, rows, cols] =
            [Role::Layers, Role::Rows, Role::Cols].map(|role| it.header.get(role));
        json!({ "layers": layers, "rows": rows, "cols": cols })
    });
    let cells = Vec::from_iter(found.iter().flat_map(|it| &it.units));
    Ok(json!({ "grids": Vec::from_iter(grids), "cells": cells, "between": between }).to_string())
}

#[test]
fn a_grid_is_sketched_unless_it_is_broken_or_too_large() {
    let sketched = |text, most_cells| sketch("fire", text, most_cells).ok().unwrap();
    assert!(sketched("1 2\nJ.", 2).contains(r#""grids":[{"cols":2,"layers":1,"rows":1}]"#));
    assert_eq!(sketched("1 2\nJ.", 1), r#""tooLarge""#);
    assert_eq!(sketched("1 2\nJ", 2), r#""unread""#);
}

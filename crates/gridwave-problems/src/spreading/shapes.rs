//! From a drawing to an input: a sketch for each layer or grid, put together as the syntax says.

use std::error::Error;

use gridwave_base::grid::Size;
use gridwave_base::random::SplitMix64;
use gridwave_base::text::Role;
use gridwave_judge::{Input, Spec};

use super::sketch::{Draw, Sketch};
use crate::entry::Refusal;

/// A kind of generated input.
pub struct Shape {
    pub name: &'static str,
    pub draw: Draw,
}

/// Layers, unless they are asked for.
const USUAL_LAYERS: usize = 3;
const MOST_GRIDS: usize = 100_000;

/// `depth` is the number of layers or of grids, or the problem's own number, if it has any of them.
pub fn drawn(
    spec: &'static Spec,
    draw: Draw,
    (rows, cols): (usize, usize),
    depth: Option<usize>,
    seed: u64,
) -> Result<Input, Box<dyn Error + Send + Sync>> {
    let (syntax, has_layers) = (spec.syntax, spec.has(Role::Layers));
    let refusal = |message: String| Refusal {
        message,
        help: format!("`gridwave problems {}` gives the rules and the limits", spec.name()),
    };
    let sheets = match has_layers {
        true => depth.unwrap_or(USUAL_LAYERS),
        false => depth.filter(|_| syntax.series.is_some()).unwrap_or(1),
    };
    let size = Size::new(rows, cols, syntax.max_cells)?;
    let most = (syntax.max_cells / (rows * cols)).min(MOST_GRIDS);
    if !(1..=most).contains(&sheets) {
        let things = syntax.series.as_ref().map_or("layers", |it| it.name.english());
        Err(refusal(format!(
            "there can be 1 to {most} {things} of {rows}×{cols}, but not {sheets}"
        )))?;
    }
    let (mut rng, mut number) = (SplitMix64(seed), depth.filter(|_| spec.has(Role::Number)));
    let mut grids = Vec::from_iter((0..sheets).map(|sheet| {
        let mut sketch = Sketch::new(size, rng.clone(), spec.plain);
        (sketch.sheet, sketch.sheets, sketch.number) = (sheet, sheets, number);
        draw(&mut sketch);
        (rng, number) = (sketch.rng.clone(), sketch.number);
        sketch.cells().to_vec()
    }));
    if has_layers {
        grids = vec![grids.concat()];
    }
    let grids = grids.into_iter().map(|it| Input::new(spec, (rows, cols), number.as_slice(), it));
    let own = syntax.field_of(Role::Number).map(|at| syntax.fields[at].name.english());
    let with = depth.zip(own).map(|(count, things)| format!(" with {count} {things}"));
    let (noun, with) = (syntax.noun.english(), with.unwrap_or_default());
    let input = grids.collect::<Option<Vec<_>>>().and_then(Input::series);
    Ok(input.ok_or_else(|| refusal(format!("a grid of {rows}×{cols} can't be {noun}{with}")))?)
}

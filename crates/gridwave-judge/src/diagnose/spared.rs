//! Mistakes that can be made in too many ways to list, which are known by the inputs that they spare.

use gridwave::Pos;

use super::mistakes::ROWS_AND_COLUMNS_SWAPPED;
use crate::concurrency::map_until;
use crate::input::Input;
use crate::investigation::{Found, Investigation};
use crate::runner::Runner;

/// How many spared inputs are run, besides those among the probes.
const CONTROLS: usize = 16;
const FEWEST_FAILURES: usize = 4;

/// There are endless places in which to write one side for the other. All leave the program right
/// on every square grid, even on one that is made by widening a grid that it fails.
pub async fn square_grids<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    let is_square = |input: &Input| input.grids().all(|it| it.size().0 == it.size().1);
    if it.failures() < FEWEST_FAILURES || !is_spared(it, is_square).await? {
        return Ok(None);
    }
    let problem = it.examiner().problem;
    let failed = it.observations.iter().filter(|it| it.failed());
    let widened = failed.flat_map(|it| squares_round(&it.input));
    let widened = widened.filter(|it| it.is_within_limits() && problem.is_small(it));
    let widened = Vec::from_iter(widened.take(CONTROLS));
    Ok(passes(it, widened, is_square).await?.then_some(&ROWS_AND_COLUMNS_SWAPPED))
}

pub async fn by_the_problems_pattern<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    let pattern = it.examiner().problem.pattern().filter(|_| it.failures() > 0);
    let Some(pattern) = pattern.filter(|pattern| (pattern.fits)(&it.observations)) else {
        return Ok(None);
    };
    Ok(is_spared(it, pattern.spares).await?.then_some(pattern.mistake))
}

async fn is_spared<R: Runner>(
    it: &mut Investigation<'_, R>,
    spares: fn(&Input) -> bool,
) -> Result<bool, R::Error> {
    // An answer of 0 is right by chance too often to tell much.
    let problem = it.examiner().problem;
    let is_telling = |it: &Input| spares(it) && problem.answer(it).as_number() != Some(0);
    let controls = Vec::from_iter(it.pool().filter(is_telling).take(CONTROLS));
    passes(it, controls, spares).await
}

/// Whether the program is right on every spared input, the `controls` among them.
async fn passes<R: Runner>(
    it: &mut Investigation<'_, R>,
    controls: Vec<Input>,
    spares: fn(&Input) -> bool,
) -> Result<bool, R::Error> {
    let passes_all = |it: &Investigation<R>| {
        it.symptom.is_none() && it.observations.iter().all(|it| !it.failed() || !spares(&it.input))
    };
    if passes_all(it) {
        // Hangs may have spent the time, but these end at the first that fails.
        let examiner = it.examiner();
        let probe = async |input: &Input| examiner.probe(input).await;
        map_until(&controls, examiner.runner.parallelism(), probe, |it| !it.passed()).await?;
        it.observe(controls).await?;
    }
    Ok(passes_all(it))
}

/// The input with each grid in the corner of a square, whose rest is filled with each token in turn.
fn squares_round(input: &Input) -> impl Iterator<Item = Input> {
    let fillings = 0..input.spec().syntax.tokens.len() as u8;
    fillings.filter_map(|filling| input.with_each_grid(|grid| square_round(grid, filling)))
}

fn square_round(grid: &Input, filling: u8) -> Option<Input> {
    let (rows, cols) = grid.size();
    let side = rows.max(cols);
    let cells = grid.cells().chunks(rows * cols).flat_map(|layer| {
        let cell = move |at: Pos| match at.row < rows && at.col < cols {
            true => layer[grid.cell_at(at)],
            false => filling,
        };
        (0..side * side).map(move |at| cell(Pos::new(at / side, at % side)))
    });
    Input::new(grid.spec(), (side, side), &grid.numbers(), cells.collect())
}

//! Mistakes with too many forms to list, which are known by the inputs that they spare.

use gridwave::Pos;

use super::hearing::Hearing;
use super::mistakes::ROWS_AND_COLUMNS_SWAPPED;
use crate::input::Input;
use crate::mistake::Mistake;
use crate::runner::Runner;

/// How many spared inputs are run, besides those among the probes.
const CONTROLS: usize = 16;
const FEWEST_FAILURES: usize = 4;

/// There are endless places in which to write one side for the other. All leave the program right
/// on every square grid, even on one that is made by widening a grid that it fails.
pub async fn swapped_sides<R: Runner>(
    hearing: &mut Hearing<'_, R>,
) -> Result<Option<&'static Mistake>, R::Error> {
    let is_square = |input: &Input| input.grids().all(|it| it.size().0 == it.size().1);
    if hearing.failures() < FEWEST_FAILURES || !is_spared(hearing, is_square).await? {
        return Ok(None);
    }
    let failed = hearing.sightings.iter().filter(|it| it.failed());
    let widened = failed.flat_map(|it| squares_round(&it.input));
    let widened =
        widened.filter(|it| it.is_within_limits() && hearing.examiner.problem.is_small(it));
    let widened: Vec<Input> = widened.take(CONTROLS).collect();
    hearing.hear(widened).await?;
    Ok(passes_all(hearing, is_square).then_some(&ROWS_AND_COLUMNS_SWAPPED))
}

/// The problem's own pattern.
pub async fn own<R: Runner>(
    hearing: &mut Hearing<'_, R>,
) -> Result<Option<&'static Mistake>, R::Error> {
    let Some(pattern) = hearing.examiner.problem.pattern() else { return Ok(None) };
    let fits = (pattern.fits)(&hearing.sightings) && is_spared(hearing, pattern.spares).await?;
    Ok(fits.then_some(pattern.mistake))
}

async fn is_spared<R: Runner>(
    hearing: &mut Hearing<'_, R>,
    spares: fn(&Input) -> bool,
) -> Result<bool, R::Error> {
    if passes_all(hearing, spares) {
        // An answer of 0 is right by chance too often to tell much.
        let problem = hearing.examiner.problem;
        let is_telling = |it: &Input| spares(it) && problem.answer(it).as_number() != Some(0);
        hearing.hear(hearing.pool().filter(is_telling).take(CONTROLS)).await?;
    }
    Ok(passes_all(hearing, spares))
}

fn passes_all<R>(hearing: &Hearing<'_, R>, spares: fn(&Input) -> bool) -> bool {
    hearing.sightings.iter().all(|it| !it.failed() || !spares(&it.input))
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

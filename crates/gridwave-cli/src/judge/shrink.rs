//! From a failing input to one from which nothing more can be taken.
//!
//! Every edit keeps the header and the grid in step, so each candidate is a valid input. Edits are
//! tried on long runs of places first, and on ever shorter ones, until a whole round changes nothing.

use std::ops::Range;
use std::time::Instant;

use anyhow::Result;
use gridwave::Pos;

use super::examiner::{self, map_until};
use super::problem::{Edit, Problem};

pub struct Shrunk<P> {
    pub input: P,
    /// False if the time ran out first.
    pub is_minimal: bool,
}

pub fn shrink<P: Problem>(
    input: P,
    fails: impl Fn(&P) -> Result<bool> + Sync,
    deadline: Option<Instant>,
) -> Result<Shrunk<P>> {
    let deletions = [
        Edit { places: |input: &P| input.size().0, apply: without_rows },
        Edit { places: |input: &P| input.size().1, apply: without_cols },
    ];
    let edits = || deletions.iter().chain(P::EDITS);
    let mut shrinker = Shrinker { input, fails, deadline };
    loop {
        let before = shrinker.input.clone();
        for halvings in 0.. {
            // After a deletion, long runs are worth another try.
            let size = shrinker.input.size();
            let mut is_finest = true;
            for edit in edits() {
                let length = (edit.places)(&shrinker.input).div_ceil(1 << halvings).max(1);
                is_finest &= length == 1;
                if !shrinker.sweep(edit, length)? {
                    return Ok(Shrunk { input: shrinker.input, is_minimal: false });
                }
            }
            if is_finest || shrinker.input.size() != size {
                break;
            }
        }
        if shrinker.input == before {
            return Ok(Shrunk { input: before, is_minimal: true });
        }
    }
}

struct Shrinker<P, F> {
    input: P,
    fails: F,
    deadline: Option<Instant>,
}

impl<P: Problem, F: Fn(&P) -> Result<bool> + Sync> Shrinker<P, F> {
    /// Tries `edit` on each run of `length` places, and says whether there was time for all.
    fn sweep(&mut self, edit: &Edit<P>, length: usize) -> Result<bool> {
        let workers = examiner::workers();
        // From the end, so that a deletion moves none of the places still to be tried.
        let mut end = (edit.places)(&self.input);
        while end > 0 {
            let mut batch = Vec::new();
            while end > 0 && batch.len() < workers {
                if self.deadline.is_some_and(|deadline| Instant::now() > deadline) {
                    return Ok(false);
                }
                let start = end.saturating_sub(length);
                let candidate = (edit.apply)(&self.input, start..end)
                    .filter(|it| *it != self.input && it.is_within_limits());
                batch.extend(candidate.map(|candidate| (start, candidate)));
                end = start;
            }
            let failed = map_until(&batch, workers, |(_, it)| (self.fails)(it), |&fails| fails)?;
            if failed.last() == Some(&true) {
                (end, self.input) = batch.swap_remove(failed.len() - 1);
            }
        }
        Ok(true)
    }
}

fn without_rows<P: Problem>(input: &P, gone: Range<usize>) -> Option<P> {
    let (rows, cols) = input.size();
    input.resampled((rows - gone.len(), cols), |at| Pos::new(past(&gone, at.row), at.col))
}

fn without_cols<P: Problem>(input: &P, gone: Range<usize>) -> Option<P> {
    let (rows, cols) = input.size();
    input.resampled((rows, cols - gone.len()), |at| Pos::new(at.row, past(&gone, at.col)))
}

/// Where `index` was before the deletion.
fn past(gone: &Range<usize>, index: usize) -> usize {
    if index < gone.start { index } else { index + gone.len() }
}

#[cfg(test)]
mod tests {
    use gridwave::{Garden, Lake};

    use super::*;

    fn ends_where_no_single_edit_still_fails<P: Problem>() {
        let fails = |input: &P| input.answer() >= 2;
        let inputs: Vec<P> = (0..60).map(|seed| P::random(seed, 12)).filter(fails).collect();
        assert!(inputs.len() >= 10);
        for input in inputs {
            let Shrunk { input, is_minimal } = shrink(input, |it| Ok(fails(it)), None).unwrap();
            assert!(is_minimal && fails(&input) && input.is_within_limits(), "{input}");
            let (rows, cols) = input.size();
            let mut simpler: Vec<_> =
                (0..rows).map(|at| without_rows(&input, at..at + 1)).collect();
            simpler.extend((0..cols).map(|at| without_cols(&input, at..at + 1)));
            for Edit { places, apply } in P::EDITS {
                simpler.extend((0..places(&input)).map(|at| apply(&input, at..at + 1)));
            }
            for other in simpler.into_iter().flatten() {
                assert!(other == input || !other.is_within_limits() || !fails(&other), "{other}");
            }
        }
    }

    #[test]
    fn shrinking_ends_where_no_single_edit_still_fails() {
        ends_where_no_single_edit_still_fails::<Lake>();
        ends_where_no_single_edit_still_fails::<Garden>();
    }

    #[test]
    fn shrinking_that_runs_out_of_time_says_so() {
        let past = Instant::now() - std::time::Duration::from_millis(1);
        assert!(!shrink(Lake::random(1, 20), |_| Ok(true), Some(past)).unwrap().is_minimal);
    }
}

//! From a failing input to one from which nothing more can be taken: delta debugging.
//!
//! Each [`Edit`] is tried on long runs of places first, and on ever shorter ones, until a round
//! changes nothing.
//!
//! ```text
//! L.XXXXXL  without 4 columns  L.XL  without 1 column  LXL
//! ```

use crate::concurrency::map_until;
use crate::edit::Edit;
use crate::input::Input;

pub struct Shrunk {
    pub input: Input,
    /// False if the time ran out first.
    pub is_minimal: bool,
}

/// Shrinks `input` for as long as it `fails`, trying `width` candidates at once.
pub async fn shrink<E>(
    input: Input,
    fails: impl AsyncFn(&Input) -> Result<bool, E>,
    width: usize,
    has_time: impl Fn(&Input) -> bool,
) -> Result<Shrunk, E> {
    let mut shrinker = Shrinker { input, fails, width, has_time };
    loop {
        let before = shrinker.input.clone();
        for halvings in 0.. {
            // After a deletion, long runs are worth another try.
            let area = shrinker.input.area();
            let mut is_finest = true;
            for edit in Edit::all_for(&shrinker.input) {
                let length = edit.places(&shrinker.input).div_ceil(1 << halvings).max(1);
                is_finest &= length == 1;
                if !shrinker.sweep(edit, length).await? {
                    return Ok(Shrunk { input: shrinker.input, is_minimal: false });
                }
            }
            if is_finest || shrinker.input.area() != area {
                break;
            }
        }
        if shrinker.input == before {
            return Ok(Shrunk { input: before, is_minimal: true });
        }
    }
}

struct Shrinker<F, T> {
    input: Input,
    fails: F,
    width: usize,
    has_time: T,
}

impl<E, F: AsyncFn(&Input) -> Result<bool, E>, T: Fn(&Input) -> bool> Shrinker<F, T> {
    /// Tries `edit` on each run of `length` places, and says whether there was time for all.
    async fn sweep(&mut self, edit: Edit, length: usize) -> Result<bool, E> {
        // From the end, so that a deletion moves none of the places still to be tried.
        let mut end = edit.places(&self.input);
        while end > 0 {
            let mut batch = Vec::new();
            while end > 0 && batch.len() < self.width {
                if !(self.has_time)(&self.input) {
                    return Ok(false);
                }
                let start = end.saturating_sub(length);
                let candidate = edit.apply(&self.input, start..end);
                let candidate = candidate.filter(|it| *it != self.input && it.is_within_limits());
                batch.extend(candidate.map(|candidate| (start, candidate)));
                end = start;
            }
            let fails = async |(_, candidate): &(usize, Input)| (self.fails)(candidate).await;
            let failed = map_until(&batch, self.width, fails, |&failed| failed).await?;
            if failed.last() == Some(&true) {
                (end, self.input) = batch.swap_remove(failed.len() - 1);
            }
        }
        Ok(true)
    }
}

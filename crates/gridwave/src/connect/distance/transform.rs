//! What the distance transforms have in common: they give their rows a *band* at a time, and bands
//! can be worked out side by side.

use std::convert::Infallible;
use std::ops::Range;

use crate::connect::day::RawDay;
use crate::grid::Size;
use crate::parallel;

/// Each thread holds a band, so on a vast map there are fewer of them.
const CELLS_IN_HAND: usize = 32 << 20;

/// Opening days that can be read any number of times, though they need not be stored.
pub(in crate::connect) trait DistanceTransform<D: RawDay>: Send + Sync {
    fn bands(&self) -> Bands;

    /// Calls `visit` with the number and the days of each of [`Bands::rows`], from the top.
    fn band(&self, band: usize, scratch: &mut Vec<u32>, visit: &mut dyn FnMut(usize, &[D]));
}

/// A grid cut into bands of about √rows rows.
#[derive(Clone, Copy)]
pub(in crate::connect) struct Bands {
    pub(in crate::connect) size: Size,
    pub(in crate::connect) height: usize,
}

impl Bands {
    pub(super) fn of(size: Size) -> Self {
        // A file cuts a band into equal strips, which a prime would not allow.
        let root = size.rows.isqrt();
        Self { size, height: if root < 32 { root } else { root.next_multiple_of(8) } }
    }

    pub(super) fn count(self) -> usize {
        self.size.rows.div_ceil(self.height)
    }

    /// A band's own rows, after the last row of the band above.
    pub(super) fn rows(self, band: usize) -> Range<usize> {
        (band * self.height).saturating_sub(1)..self.size.rows.min((band + 1) * self.height)
    }

    pub(super) fn threads(self) -> usize {
        let fitting = CELLS_IN_HAND / (self.height * self.size.cols);
        parallel::threads_for(self.size.cells().saturating_mul(4)).min(fitting.max(2))
    }
}

impl<D: RawDay> dyn DistanceTransform<D> + '_ {
    /// Has `gather` boil each band's rows down to a part `P`, side by side. Then `add` moves the
    /// parts to the `whole` in order, and leaves them empty.
    ///
    /// `gather` is told whether a row is the band's own, or only the one above it.
    pub(in crate::connect) fn fold<P: Default, W: Send>(
        &self,
        whole: W,
        gather: impl Fn(&mut P, usize, bool, &[D]) + Sync,
        add: impl Fn(&mut W, &mut P) + Sync,
    ) -> W {
        let bands = self.bands();
        let Ok(whole) = parallel::in_turns::<_, Infallible, _>(
            bands.threads(),
            bands.count(),
            whole,
            |(scratch, part): &mut (Vec<u32>, P), band, turn| {
                let top = band * bands.height;
                self.band(band, scratch, &mut |row, days| gather(part, row, row >= top, days));
                turn.wait().into_iter().for_each(|whole| add(whole, part));
                Ok(())
            },
        );
        whole
    }
}

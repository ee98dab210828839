//! What the distance transforms have in common.

use crate::connect::day::RawDay;

/// Opening days that can be read any number of times, though they need not be stored.
pub(in crate::connect) trait DistanceTransform<D: RawDay> {
    /// Calls `visit` with each row's number and days, from the top.
    fn rows(&self, visit: &mut dyn FnMut(usize, &[D]));
}

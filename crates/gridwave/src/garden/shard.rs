//! The parts into which a search can be split.

use crate::Error;

/// One of several parts of a search. The best placement of all the parts is the best of the whole.
///
/// The parts depend only on the garden, the method and their number. A part may also report a
/// better placement from outside it, found while looking for a good start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// Part `index` of `count`, from 1.
    ///
    /// # Errors
    /// Unless `1 <= index <= count`.
    pub fn new(index: u64, count: u64) -> Result<Self, Error> {
        if (1..=count).contains(&index) {
            Ok(Self { index, count })
        } else {
            Err(Error::NoSuchShard { index, count })
        }
    }

    /// How many parts come before this one.
    pub(super) fn offset(self) -> u128 {
        u128::from(self.index) - 1
    }

    pub(super) fn count(self) -> u128 {
        self.count.into()
    }
}

/// The whole search: part 1 of 1.
impl Default for Shard {
    fn default() -> Self {
        Self { index: 1, count: 1 }
    }
}

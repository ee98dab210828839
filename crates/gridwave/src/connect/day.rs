//! Days, which are square roots under the Euclidean metric and are kept exact.

use std::fmt;

use crate::memory;

/// A day: a whole number, or under the Euclidean metric the square root of one. Days compare
/// exactly, and print as the shortest decimal that reads back as the same `f64`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day {
    pub(super) squared: u64,
}

impl Day {
    /// The day, if it is a whole number.
    pub fn whole(self) -> Option<u32> {
        let root = self.squared.isqrt();
        (root * root == self.squared).then_some(root as u32)
    }

    /// The day as a float.
    pub fn to_f64(self) -> f64 {
        self.whole().map_or_else(|| (self.squared as f64).sqrt(), f64::from)
    }
}

impl From<u32> for Day {
    fn from(day: u32) -> Self {
        Self { squared: u64::from(day).pow(2) }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

/// A day for each cell, in reading order, in the smallest type that holds them all.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Days {
    /// Whole days, with `u16::MAX` for never.
    U16(Vec<u16>),
    /// Whole days, with `u32::MAX` for never.
    U32(Vec<u32>),
    /// Euclidean days, rounded to the nearest float. Without barriers there is no never.
    F32(Vec<f32>),
}

/// A day as the kernels hold it: `u16` or `u32` if whole, and `u64` the square of a Euclidean one.
pub(super) trait RawDay: Copy + Ord + Default + Send + Sync + 'static {
    const NEVER: Self;

    fn to_day(self) -> Day;

    /// Room for `cells` days.
    fn no_days(cells: usize) -> Days {
        Days::U16(memory::with_capacity(cells))
    }

    /// Adds `days` to what came from [`Self::no_days`].
    fn append(days: &[Self], out: &mut Days);

    /// The same, and empties the `part`.
    fn move_to(whole: &mut Days, part: &mut Vec<Self>) {
        fearless_simd::dispatch!(crate::wave::level(), _ => Self::append(part, whole));
        part.clear();
    }
}

impl RawDay for u16 {
    const NEVER: Self = Self::MAX;

    fn to_day(self) -> Day {
        u32::from(self).into()
    }

    #[inline(always)]
    fn append(days: &[Self], out: &mut Days) {
        if let Days::U16(all) = out {
            all.extend_from_slice(days);
        }
    }
}

impl RawDay for u32 {
    const NEVER: Self = Self::MAX;

    fn to_day(self) -> Day {
        self.into()
    }

    #[inline(always)]
    fn append(days: &[Self], out: &mut Days) {
        if let Days::U16(narrow) = out {
            // Adding 1 turns never into 0, so that it doesn't count as the latest day.
            let after_latest = days.iter().fold(0, |most, day| day.wrapping_add(1).max(most));
            if after_latest <= u16::MAX.into() {
                return narrow.extend(days.iter().map(|&day| day as u16));
            }
            let mut wide = memory::with_capacity(narrow.capacity());
            wide.extend(
                narrow.iter().map(|&day| if day == u16::MAX { Self::NEVER } else { day.into() }),
            );
            *out = Days::U32(wide);
        }
        if let Days::U32(wide) = out {
            wide.extend_from_slice(days);
        }
    }
}

impl RawDay for u64 {
    const NEVER: Self = Self::MAX;

    fn to_day(self) -> Day {
        Day { squared: self }
    }

    fn no_days(cells: usize) -> Days {
        Days::F32(memory::with_capacity(cells))
    }

    #[inline(always)]
    fn append(days: &[Self], out: &mut Days) {
        if let Days::F32(floats) = out {
            floats.extend(days.iter().map(|&squared| (squared as f64).sqrt() as f32));
        }
    }
}

//! The search for the day by halves, and its bugs.

use super::swim::is_linked;
use super::thaw::Pond;
use crate::spreading::Walk;

#[derive(Clone, Copy)]
pub struct Halves {
    /// The latest day that it considers.
    pub top: fn(&Pond) -> u32,
    pub search: Search,
    /// The cells that one search has seen stay seen for the next.
    pub keeps_marks: bool,
    /// `<` for `<=`, in the test of whether a cell has melted.
    pub is_strict: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    /// `while low < high`, with `high = middle`.
    Open,
    /// `while low <= high`, with `high = middle - 1`. It prints `low`.
    Closed,
    /// The loop of the first with the step of the second.
    Mixed,
    /// The same, or the first, but it prints the last day that was found good.
    Remembers { steps_past: bool },
    /// One of the first two, but it prints the last day that it tried.
    PrintsMiddle { is_closed: bool },
    /// One of the first two, but it keeps the wrong half.
    Backwards { is_closed: bool },
}

impl Search {
    fn is_closed(self) -> bool {
        match self {
            Self::PrintsMiddle { is_closed } | Self::Backwards { is_closed } => is_closed,
            _ => self == Self::Closed,
        }
    }
}

/// The upper bounds that are high enough.
pub const TOPS: [fn(&Pond) -> u32; 7] = [
    Pond::last_day,
    |it| (it.size.0 + it.size.1) as u32,
    |it| it.size.0.max(it.size.1) as u32,
    |it| (it.size.0 * it.size.1) as u32,
    |_| 1500,
    |_| 2000,
    |_| 3000,
];

pub const LOW_TOPS: [fn(&Pond) -> u32; 4] = [
    |it| it.last_day().saturating_sub(1),
    |it| it.size.0 as u32,
    |it| it.size.1 as u32,
    |it| it.size.0.min(it.size.1) as u32,
];

impl Halves {
    pub const RIGHT: Self =
        Self { top: Pond::last_day, search: Search::Open, keeps_marks: false, is_strict: false };

    pub fn day(self, pond: &Pond, walk: Walk) -> Option<u32> {
        let (mut low, mut high, mut found) = (0, i64::from((self.top)(pond)), None);
        let steps_past = self.search.is_closed()
            || matches!(self.search, Search::Mixed | Search::Remembers { steps_past: true });
        let (is_backwards, mut middle) = (matches!(self.search, Search::Backwards { .. }), 0);
        let mut seen = vec![false; pond.days.len()];
        while low < high + i64::from(self.search.is_closed()) {
            middle = (low + high) / 2;
            if !self.keeps_marks {
                seen.fill(false);
            }
            let day = u32::try_from(middle - i64::from(self.is_strict));
            if day.map_or(Some(false), |day| is_linked(pond, walk, day, &mut seen))? != is_backwards
            {
                (high, found) = (middle - i64::from(steps_past), Some(middle));
            } else {
                low = middle + 1;
            }
        }
        Some(match self.search {
            Search::Remembers { .. } => found?,
            Search::PrintsMiddle { .. } => middle,
            _ => low,
        } as u32)
    }
}

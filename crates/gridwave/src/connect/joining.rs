//! A cell joins the first point when it is open and its basin has joined.

use fearless_simd::dispatch;

use super::Days;
use super::basins::Basins;
use super::day::RawDay;
use super::distance::DistanceTransform;
use crate::{memory, wave};

/// Most valleys are narrower.
const BLOCK: usize = 64;

/// Every cell's joining day. A file can take them a band of rows at a time, and never hold them all.
pub trait JoiningDays: Sync {
    /// [`Map::joining_days`](super::Map::joining_days).
    fn whole(&self) -> Days;

    /// The rows of each band but the last, and some days in the type that [`Self::whole`] has.
    fn layout(&self) -> (usize, Days);

    /// Adds a band's days to `out`, which must have that type, and room.
    fn band(&self, band: usize, scratch: &mut Vec<u32>, out: &mut Days);
}

pub(super) struct Joining<'a, D> {
    pub(super) transform: Box<dyn DistanceTransform<D> + 'a>,
    pub(super) basins: Basins<D>,
    /// Each basin's joining day.
    pub(super) joins: Vec<D>,
}

impl<D: RawDay> Joining<'_, D> {
    fn gather(&self, part: &mut Vec<D>, row: usize, is_own: bool, days: &[D]) {
        if !is_own {
            return;
        }
        memory::reserve(part, days.len() + BLOCK);
        let first = part.len();
        part.resize(first + days.len() + BLOCK, D::default());
        let joined = &mut part[first..];
        dispatch!(wave::level(), _ => {
            // Each valley's day is written in blocks. The next valley's covers what overshoots.
            for (valley, cols) in self.basins.valleys.in_row(row) {
                let join = [self.joins[self.basins.basin_of_valley[valley] as usize]; BLOCK];
                cols.step_by(BLOCK).for_each(|col| joined[col..][..BLOCK].copy_from_slice(&join));
            }
            joined.iter_mut().zip(days).for_each(|(join, day)| *join = (*join).max(*day));
        });
        part.truncate(first + days.len());
    }
}

impl<D: RawDay> JoiningDays for Joining<'_, D> {
    fn whole(&self) -> Days {
        let gather = |part: &mut _, row, is_own, days: &_| self.gather(part, row, is_own, days);
        self.transform.fold(D::no_days(self.basins.valleys.size.cells()), gather, D::move_to)
    }

    fn layout(&self) -> (usize, Days) {
        let latest = |part: &mut Vec<D>, row, is_own, days: &_| {
            self.gather(part, row, is_own, days);
            let latest = part.drain(..).filter(|&day| day != D::NEVER).max();
            part.extend(latest);
        };
        // Only days that are worked out in 32 bits may come out in either of two types.
        let may_widen = size_of::<D>() == 4;
        let some = may_widen.then(|| self.transform.fold(D::no_days(0), latest, D::move_to));
        (self.transform.bands().height, some.unwrap_or(D::no_days(0)))
    }

    fn band(&self, band: usize, scratch: &mut Vec<u32>, out: &mut Days) {
        let (top, mut part) = (band * self.transform.bands().height, Vec::new());
        self.transform.band(band, scratch, &mut |row, days| {
            self.gather(&mut part, row, row >= top, days);
            D::move_to(out, &mut part);
        });
    }
}

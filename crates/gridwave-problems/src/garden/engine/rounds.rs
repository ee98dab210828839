//! The spread a tick at a time: both fronts move, and then the cells that both reached flower.

use super::choice::{GREEN, RED};
use super::plot::{FLOWER, Plot};
use crate::spreading::Met;

/// A front with duplicates doubles on every tick, until the program runs out of memory.
const MOST_IN_A_FRONT: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rounds {
    Right,
    /// The colours that reach a cell are added up, so that two greens make a red.
    AddsColours,
    /// Each tick's flowers replace the count. It goes on until one colour can't.
    CountsLastTick,
    /// The flowers of a tick that has any replace the count.
    CountsLastFlowers,
    /// The count is that of the tick with the most flowers.
    CountsBestTick,
    /// It ends after so many ticks.
    Lasts(usize),
    /// It ends after the first tick that has a flower.
    EndsAtAFlower,
    /// This colour alone spreads on the first tick.
    HeadStart(u8),
    /// The test for a lake is made on the cell that the liquid leaves.
    EntersLakes,
    /// A tick adds one flower, however many bloom.
    OneFlowerATick,
    /// Only the first or the last cell of each colour's front is handed to the next tick: in the
    /// order of its queue, or `by_place`.
    CarriesOne {
        last: bool,
        by_place: bool,
    },
    /// A cell is in a front once for each neighbour that reached it. A flower counts once for
    /// each that is of these colours, as bits.
    Duplicates {
        counts: u8,
    },
    /// The poured sites of these colours, as bits, are not marked as wet.
    SitesStayDry(u8),
    FlowersStayDry,
    /// Cells on which both colours have the same tick are counted, so dry soil is too. It
    /// `ends_early` if it stops with the first colour that can't go on.
    CountsDrySoil {
        ends_early: bool,
    },
    /// Each colour keeps out of its own cells only, and perhaps out of flowers.
    PassesThrough {
        flowers_too: bool,
    },
    /// Flowers stay in the fronts of these colours, as bits.
    FlowersFeed(u8),
}

impl Rounds {
    pub fn flowers(self, plot: &mut Plot, doses: &[(usize, u8)]) -> Option<u64> {
        let mut front = Vec::new();
        for &(site, colour) in doses {
            front.push((plot.walk(colour).source(site)?, colour));
            if !matches!(self, Self::SitesStayDry(colours) if colours & colour != 0) {
                plot.colours[site] |= colour;
            }
        }
        let (mut flowers, mut blooms, mut marks) = (0, 0, vec![0u8; plot.colours.len()]);
        for tick in 0..2 * marks.len() {
            let has = |colour| front.iter().any(|it| it.1 == colour);
            let is_over = match self {
                Self::CountsLastTick => !(has(GREEN) && has(RED)),
                // A fresh flower is still in both queues.
                Self::CountsDrySoil { ends_early: true } => {
                    blooms == 0 && !(has(GREEN) && has(RED))
                }
                Self::Lasts(ticks) => tick == ticks,
                Self::EndsAtAFlower => flowers > 0,
                _ => false,
            };
            if is_over || front.is_empty() {
                let counts = |&(&lets_in, &colour): &(&u8, &u8)| {
                    matches!(self, Self::CountsDrySoil { .. }) && lets_in != 0 && colour == 0
                };
                let dry = plot.lets_in.iter().zip(&plot.colours).filter(counts).count();
                return Some(flowers + dry as u64);
            }
            let mut reached = Vec::new();
            let waits = |colour| tick == 0 && self == Self::HeadStart(colour ^ FLOWER);
            for &(from, liquid) in front.iter().filter(|it| !waits(it.1)) {
                let wet = if matches!(self, Self::PassesThrough { .. }) { liquid } else { u8::MAX };
                let origin = plot.walk(liquid).cell(from)?;
                plot.walk(liquid).around(from, |to, cell| {
                    let tested = if self == Self::EntersLakes { origin } else { cell };
                    if plot.lets_in[tested] & liquid != 0 && plot.colours[cell] & wet == 0 {
                        let is_listed =
                            marks[cell] != 0 && !matches!(self, Self::Duplicates { .. });
                        reached.extend((!is_listed).then_some((to, cell, liquid)));
                        let sum = marks[cell].saturating_add(liquid);
                        marks[cell] =
                            if self == Self::AddsColours { sum } else { marks[cell] | liquid };
                    }
                    Met::New
                });
            }
            front.retain(|it| waits(it.1));
            blooms = 0;
            for &(spot, cell, liquid) in &reached {
                let is_flower = marks[cell] == FLOWER;
                let is_skipped =
                    matches!(self, Self::Duplicates { counts } if counts & liquid == 0);
                blooms += u64::from(is_flower && !is_skipped);
                plot.colours[cell] |=
                    if is_flower && self == Self::FlowersStayDry { 0 } else { marks[cell] };
                let feeds = match self {
                    _ if !is_flower => {
                        front.push((spot, marks[cell]));
                        0
                    }
                    Self::PassesThrough { flowers_too: true } => FLOWER,
                    Self::FlowersFeed(colours) => colours,
                    _ => 0,
                };
                front.extend(
                    [GREEN, RED].into_iter().filter(|it| feeds & it != 0).map(|it| (spot, it)),
                );
            }
            reached.iter().for_each(|&(_, cell, _)| marks[cell] = 0);
            flowers = match self {
                Self::CountsLastTick => blooms,
                Self::CountsLastFlowers if blooms > 0 => blooms,
                Self::CountsBestTick => flowers.max(blooms),
                Self::OneFlowerATick => flowers + blooms.min(1),
                _ => flowers + blooms,
            };
            if let Self::CarriesOne { last, by_place } = self {
                if by_place {
                    front.sort_unstable();
                }
                let of = |colour| {
                    let mut cells = front.iter().copied().filter(|it| it.1 == colour);
                    if last { cells.next_back() } else { cells.next() }
                };
                front = [GREEN, RED].into_iter().filter_map(of).collect();
            }
            if front.len() > MOST_IN_A_FRONT {
                break;
            }
        }
        None
    }
}

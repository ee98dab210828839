//! A queue-based solver for tiny gardens, into which faults can be built.

use std::collections::VecDeque;

use gridwave::Garden;
use gridwave::garden::Cell;

use super::colour::Colour;
use super::turns::{Schedule, Turns};
use crate::spreading::neighbours;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// A flower passes on the colour that the queue brought first.
    FlowerPassesFirst(Order),
    FlowerPassesBoth,
    /// A flower passes on its own mark, which takes up soil but is neither colour.
    /// Who wins the race for a cell then depends on the order of the neighbours too.
    FlowerPassesItself {
        order: Order,
        sideways_first: bool,
    },
    /// A colour flowers on the other whenever it came: also on the other's site, or only if red.
    AnyTick {
        on_sites: bool,
        only_red: bool,
        order: Order,
    },
    StartsLate(Colour),
    /// The colour's times are counted from 1, so that the other may even flower on its site.
    CountsFromOne(Colour),
    ByTurns(Turns),
    SoilBlocks,
    Skips(Skip),
    LakesLetThrough,
    FreeSitesBlock,
    Diagonal,
    /// A flower counts again when the later colour reaches it from another side.
    CountsEveryArrival,
    /// Two waves of one colour flower too.
    OneColourFlowers,
    /// Only the first dose of each colour spreads.
    OneDoseEach,
    /// A colour flowers on the other if that came one tick before it.
    ComparesWrongTick(Order),
    /// Each tick's flowers replace the count instead of adding to it.
    CountsLastTick,
}

/// The order in which the doses enter the queue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    GreenFirst,
    RedFirst,
    BySite,
}

/// The placements that are never tried: those that use this.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Skip {
    FirstSite,
    LastSite,
    SpareSites,
    RedBeforeGreen,
}

/// Liquid on a cell, which is numbered in reading order.
#[derive(Clone, Copy)]
struct Liquid {
    cell: usize,
    colour: Colour,
    tick: usize,
}

pub fn most_flowers(garden: &Garden, faults: &[Fault]) -> u64 {
    flowers_of_each_placement(garden, faults).into_iter().max().unwrap_or(0)
}

pub fn flowers_of_each_placement(garden: &Garden, faults: &[Fault]) -> Vec<u64> {
    let (sites, doses) = (garden.sites(), garden.green() + garden.red());
    let subsets =
        |size: usize| (0..1u32 << sites.len()).filter(move |it| it.count_ones() as usize == size);
    let is_skipped = |green: u32, red: u32| {
        faults.iter().any(|fault| match fault {
            Fault::Skips(Skip::FirstSite) => (green | red) & 1 != 0,
            Fault::Skips(Skip::LastSite) => (green | red) >> (sites.len() - 1) != 0,
            Fault::Skips(Skip::SpareSites) => (green | red) >> doses != 0,
            Fault::Skips(Skip::RedBeforeGreen) => green >> red.trailing_zeros() != 0,
            _ => false,
        })
    };
    let reds: Vec<u32> = subsets(garden.red()).collect();
    let mut counts = Vec::new();
    for green in subsets(garden.green()) {
        for &red in reds.iter().filter(|&&red| green & red == 0 && !is_skipped(green, red)) {
            let used = sites.iter().enumerate().filter(|(at, _)| (green | red) >> at & 1 == 1);
            let poured = used.map(|(at, site)| {
                let colour = if green >> at & 1 == 1 { Colour::Green } else { Colour::Red };
                let tick = usize::from(
                    faults.contains(&Fault::StartsLate(colour))
                        || faults.contains(&Fault::CountsFromOne(colour)),
                );
                Liquid { cell: site.row * garden.cols() + site.col, colour, tick }
            });
            counts.push(flowers(garden, poured.collect(), faults));
        }
    }
    counts
}

fn flowers(garden: &Garden, mut poured: Vec<Liquid>, faults: &[Fault]) -> u64 {
    let has = |fault| faults.contains(&fault);
    let (mut order, mut passes_on, mut any_tick) = (Order::GreenFirst, false, None);
    let (mut schedule, mut passes_itself, mut sideways_first) = (None, false, false);
    for &fault in faults {
        match fault {
            Fault::FlowerPassesFirst(first) => (order, passes_on) = (first, true),
            Fault::FlowerPassesBoth => passes_on = true,
            Fault::FlowerPassesItself { order: first, sideways_first: is_sideways } => {
                sideways_first = is_sideways;
                (order, passes_on, passes_itself) = (first, true, true);
            }
            Fault::ComparesWrongTick(first) => order = first,
            Fault::ByTurns(turns) => schedule = Some(Schedule::of(turns)),
            Fault::AnyTick { on_sites, only_red, order: first } => {
                (order, any_tick) = (first, Some((on_sites, only_red)));
            }
            _ => {}
        }
    }
    match order {
        Order::GreenFirst => poured.sort_by_key(|it| it.colour),
        Order::RedFirst => poured.sort_by_key(|it| std::cmp::Reverse(it.colour)),
        Order::BySite => {}
    }
    let lets_in = |cell: usize| match garden.cells()[cell] {
        Cell::Lake => has(Fault::LakesLetThrough),
        Cell::Soil => !has(Fault::SoilBlocks),
        Cell::Site => !has(Fault::FreeSitesBlock),
    };
    let flowers_on = |first: Liquid, then: Liquid| match any_tick {
        _ if first.colour == then.colour => has(Fault::OneColourFlowers) && first.tick == then.tick,
        _ if has(Fault::ComparesWrongTick(order)) => first.tick + 1 == then.tick,
        _ if first.tick == then.tick => first.tick > 1 || !has(Fault::StartsLate(first.colour)),
        None => false,
        Some((on_sites, only_red)) => {
            (on_sites || first.tick > 0) && (!only_red || then.colour == Colour::Red)
        }
    };

    let mut firsts: Vec<Option<Liquid>> = vec![None; garden.cells().len()];
    poured.iter().for_each(|&liquid| firsts[liquid.cell] = Some(liquid));
    let mut is_flower = vec![false; firsts.len()];
    let (mut queue, mut count) = (VecDeque::from(poured.clone()), 0);
    if has(Fault::OneDoseEach) {
        queue.retain(|it| {
            poured.iter().all(|other| other.colour != it.colour || other.cell >= it.cell)
        });
    }
    loop {
        let next = match &mut schedule {
            Some(schedule) => schedule.next(queue.iter().map(|it| it.colour)),
            None => (0..queue.len()).min_by_key(|&at| queue[at].tick),
        };
        let Some(from) = next.and_then(|at| queue.remove(at)) else { break };
        let tick = schedule.as_ref().and_then(Schedule::tick).unwrap_or(from.tick + 1);
        if is_flower[from.cell] && !passes_on {
            continue;
        }
        let is_mark = passes_itself && is_flower[from.cell];
        let size = (garden.rows(), garden.cols());
        let mut around: Vec<_> = neighbours(size, from.cell, has(Fault::Diagonal)).collect();
        if sideways_first {
            around.sort_by_key(|&cell| (cell.abs_diff(from.cell), std::cmp::Reverse(cell)));
        }
        for cell in around {
            let liquid = Liquid { cell, colour: from.colour, tick };
            match firsts[cell] {
                None if lets_in(cell) => {
                    firsts[cell] = Some(liquid);
                    is_flower[cell] = is_mark;
                    queue.push_back(liquid);
                }
                Some(_) if is_mark || passes_itself && is_flower[cell] => {}
                Some(first) if flowers_on(first, liquid) => {
                    let is_new = !std::mem::replace(&mut is_flower[cell], true);
                    count += u64::from(is_new || has(Fault::CountsEveryArrival));
                    queue.extend((is_new && has(Fault::FlowerPassesBoth)).then_some(liquid));
                }
                _ => {}
            }
        }
    }
    if has(Fault::CountsLastTick) { flowers_of_the_last_tick(&firsts, &is_flower) } else { count }
}

/// The flowers of the tick on which one of the colours ran out of soil.
fn flowers_of_the_last_tick(firsts: &[Option<Liquid>], is_flower: &[bool]) -> u64 {
    let liquids =
        |flowered| firsts.iter().flatten().filter(move |it| is_flower[it.cell] == flowered);
    let last = |colour| liquids(false).filter(|it| it.colour == colour).map(|it| it.tick + 1).max();
    let end = last(Colour::Green).min(last(Colour::Red));
    liquids(true).filter(|it| Some(it.tick) == end).count() as u64
}

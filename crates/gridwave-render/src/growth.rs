//! What the lake's story and a map's have in common: cells that open as the sources grow.

use gridwave::connect::{Day, Days, Map};

use crate::pin::Pin;
use crate::timetable::{Cell, Timetable};

// Places among the looks, after that of the waiting cells.
const SOURCE: u8 = 1;
const OPENED: u8 = 2;
const BARRIER: u8 = 3;
const OUT_OF_REACH: u8 = 4;

// Places among the pins.
pub const POINT: u8 = 0;
pub const BOTTLENECK: u8 = 1;

/// The first frame on which `day` has come.
pub fn time_of(day: Day) -> u32 {
    day.to_f64().ceil() as u32
}

/// When the cells open, of as many rows and columns as a story keeps. The frame of the day `end`
/// shows no cell that opens after it, not even by a fraction.
pub fn timetable(map: &Map, end: Option<Day>) -> Timetable {
    let extent = [map.sources().rows(), map.sources().cols()];
    let block = Timetable::block_for(extent);
    let step = block[0].min(block[1]);
    let (days, cols) = (map.opening_days_sampled(step), extent[1].div_ceil(step));
    let mut timetable = Timetable::sample(extent, block, |pos| {
        let at = pos.row / step * cols + pos.col / step;
        let time = match &days {
            Days::U16(days) => (days[at] != u16::MAX).then_some(days[at].into()),
            Days::U32(days) => (days[at] != u32::MAX).then_some(days[at]),
            Days::F32(days) => days[at].is_finite().then(|| {
                let passed = end.filter(|end| days[at] > end.to_f64() as f32);
                (days[at].ceil() as u32).max(passed.map_or(0, |end| time_of(end) + 1))
            }),
            _ => unreachable!("the three metrics give no other type"),
        };
        let look = match time {
            Some(0) => SOURCE,
            Some(_) => OPENED,
            None if map.barriers().is_some_and(|barriers| barriers.get(pos)) => BARRIER,
            None => OUT_OF_REACH,
        };
        Cell::at(time.or(Some(0)), look)
    });
    timetable.keep(Cell::always(SOURCE), map.sources());
    if let Some(barriers) = map.barriers() {
        timetable.keep(Cell::always(BARRIER), barriers);
    }
    timetable
}

/// A ring round the cell that holds the answer back.
pub fn bottleneck_pin(label: impl Into<String>) -> Pin {
    Pin::ring(label, '@', 0xd6146e)
}

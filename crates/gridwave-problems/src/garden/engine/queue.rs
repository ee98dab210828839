//! The spread as most learners write it: one queue, and a colour and a tick for each cell.

use std::collections::VecDeque;

use super::choice::{GREEN, RED};
use super::plot::{FLOWER, Plot};
use super::turns::{Schedule, Turns};
use crate::spreading::Met;

#[derive(Clone, Copy)]
pub struct Queue {
    /// Whether a liquid that comes to a cell of some colour can make it flower.
    pub meets: fn(liquid: u8, colour: u8) -> bool,
    /// The same for the tick of its coming, and the cell's.
    pub is_on_time: fn(now: u32, tick: u32) -> bool,
    pub flower: Flower,
    /// If each colour has a queue of its own.
    pub turns: Option<Turns>,
    pub bug: Option<QueueBug>,
}

/// What becomes of a flower that is in the queue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flower {
    IsSkipped,
    /// It is counted, and the cell stays as it was.
    IsNotMarked,
    /// The same, but it is put on a list, and so skipped.
    IsListed,
    /// The mark goes on the cell that the liquid came from.
    MarksTheWrongCell,
    SpreadsItsMark,
    SpreadsItsColour,
    EndsTheSearch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum QueueBug {
    /// A tick of 0 means that a cell is dry, so a poured site is dry too.
    ZeroIsDry,
    /// One counter tells the tick, and the round's loop is bounded by the queue's changing length.
    UnevenRounds,
    /// Of the doses of these colours, as bits, only the last is queued.
    QueuesLastDose(u8),
    /// This colour counts its ticks from 1.
    CountsFromOne(u8),
    /// `||` for `&&`, between the tests of the colour and of the tick.
    EitherTest,
    /// The colours, or the ticks, have one list for all their rows; the other has not.
    OnlyColoursShared,
    OnlyTicksShared,
}

impl Queue {
    pub const RIGHT: Self = Self {
        meets: |liquid, colour| liquid + colour == GREEN + RED,
        is_on_time: |now, tick| now == tick,
        flower: Flower::IsSkipped,
        turns: None,
        bug: None,
    };

    /// `None` if it crashes or never ends.
    pub fn flowers(self, plot: &mut Plot, doses: &[(usize, u8)]) -> Option<u64> {
        let (walks, has) = (plot.walks, |bug| self.bug == Some(bug));
        let colour_at =
            |cell| if has(QueueBug::OnlyTicksShared) { cell } else { walks[0].mark(cell) };
        let tick_at =
            |cell| if has(QueueBug::OnlyColoursShared) { cell } else { walks[0].mark(cell) };
        let mut queue = VecDeque::new();
        for &(site, colour) in doses {
            let spot = plot.walk(colour).source(site)?;
            plot.colours[colour_at(walks[0].cell(spot)?)] = colour;
            if matches!(self.bug, Some(QueueBug::QueuesLastDose(colours)) if colours & colour != 0)
            {
                queue.retain(|&(_, queued)| queued != colour);
            }
            if has(QueueBug::CountsFromOne(colour)) {
                plot.ticks[site] = 1;
            }
            queue.push_back((spot, colour));
        }
        let (mut flowers, mut round, mut done) = (0, 1, 0);
        let (mut listed, mut schedule) = (Vec::new(), self.turns.map(Schedule::of));
        while let Some((from, carried)) = match &mut schedule {
            Some(it) => it.next(queue.iter().map(|it| it.1)).and_then(|at| queue.remove(at)),
            None => walks[0].take(&mut queue),
        } {
            (round, done) = if done > queue.len() { (round + 1, 1) } else { (round, done + 1) };
            let cell = walks[0].cell(from)?;
            let liquid = match (plot.colours[colour_at(cell)], self.flower) {
                (FLOWER, Flower::IsSkipped | Flower::MarksTheWrongCell) => continue,
                (FLOWER, Flower::EndsTheSearch) => break,
                (FLOWER, Flower::SpreadsItsColour) => carried,
                _ if plot.was_flower[cell] || listed.contains(&cell) => continue,
                // It would fill cells with nothing, and queue them again and again.
                (0, _) => return None,
                (colour, _) => colour,
            };
            let (origin, before) = (colour_at(cell), flowers);
            let now =
                if has(QueueBug::UnevenRounds) { round } else { plot.ticks[tick_at(cell)] + 1 };
            let now = schedule.as_ref().and_then(Schedule::tick).unwrap_or(now);
            plot.walk(carried).around(from, |to, cell| {
                let (colour, tick) =
                    (&mut plot.colours[colour_at(cell)], &mut plot.ticks[tick_at(cell)]);
                if plot.lets_in[cell] & liquid == 0 || plot.was_flower[cell] {
                    Met::Wall
                } else if *colour == 0 || has(QueueBug::ZeroIsDry) && *tick == 0 {
                    (*colour, *tick) = (liquid, now);
                    queue.push_back((to, liquid));
                    Met::New
                } else {
                    let tests = [(self.meets)(liquid, *colour), (self.is_on_time)(now, *tick)];
                    if tests == [true; 2] || has(QueueBug::EitherTest) && tests.contains(&true) {
                        flowers += 1;
                        match self.flower {
                            Flower::IsListed => listed.push(cell),
                            Flower::IsNotMarked | Flower::MarksTheWrongCell => {}
                            _ => *colour = FLOWER,
                        }
                    }
                    Met::Seen
                }
            });
            if self.flower == Flower::MarksTheWrongCell && flowers > before {
                plot.colours[origin] = FLOWER;
            }
        }
        Some(flowers)
    }
}

//! A day-by-day solver for tiny lakes, into which faults can be built.

use gridwave::{Lake, Pos};

use crate::spreading::neighbours;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// Day 0 is not checked.
    ChecksLate,
    /// These swans' cells melt nothing.
    Dry(Swans),
    /// The swans' cells are ice until water melts them.
    SwansOnIce,
    /// Only water that these swans can reach melts ice.
    OnlyPondsOf(Swans),
    /// Of the water of day 0, only the swans' own cells melt ice, and what this swan can reach.
    FirstWaterIdle {
        but_near: Option<Swans>,
    },
    /// The thaw starts from these swans' cells alone.
    OnlyFrom(Swans),
    /// Ice that melted today melts more.
    InPlace(Scan),
    Diagonal {
        swims: bool,
        melts: bool,
    },
    /// Ice that has melted melts no more.
    MeltsOnce,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Swans {
    First,
    Second,
    Both,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scan {
    Forwards,
    Backwards,
    Twice,
    ToTheEnd,
}

pub fn meeting_day(lake: &Lake, faults: &[Fault]) -> Option<u64> {
    let mut thaw = Ice::new(lake, faults);
    let first_check = u64::from(faults.contains(&Fault::ChecksLate));
    for day in 0.. {
        if day >= first_check && thaw.reach(Swans::First)[thaw.swans[1]] {
            return Some(day);
        }
        if !thaw.pass_a_day() && day >= first_check {
            break;
        }
    }
    None
}

/// Cells are numbered in reading order.
struct Ice<'a> {
    faults: &'a [Fault],
    size: (usize, usize),
    swans: [usize; 2],
    open: Vec<bool>,
    /// The open cells that melt their neighbours.
    warm: Vec<bool>,
    swims_diagonally: bool,
    melts_diagonally: bool,
}

impl<'a> Ice<'a> {
    fn new(lake: &Lake, faults: &'a [Fault]) -> Self {
        let (rows, cols) = (lake.rows(), lake.cols());
        let swans = lake.swans().map(|at| at.row * cols + at.col);
        let is_water = |at| lake.water().get(Pos::new(at / cols, at % cols));
        let mut open: Vec<bool> = (0..rows * cols).map(is_water).collect();
        let mut warm = open.clone();
        let (mut swims_diagonally, mut melts_diagonally) = (false, false);
        for &fault in faults {
            match fault {
                Fault::Dry(which) => which.of(&swans).iter().for_each(|&at| warm[at] = false),
                Fault::OnlyFrom(which) => {
                    (0..warm.len()).for_each(|at| warm[at] = which.of(&swans).contains(&at));
                }
                Fault::SwansOnIce => {
                    swans.iter().for_each(|&at| (open[at], warm[at]) = (false, false))
                }
                Fault::FirstWaterIdle { .. } => {
                    (0..warm.len()).for_each(|at| warm[at] &= swans.contains(&at))
                }
                Fault::Diagonal { swims, melts } => {
                    (swims_diagonally, melts_diagonally) = (swims, melts)
                }
                _ => {}
            }
        }
        Self { faults, size: (rows, cols), swans, open, warm, swims_diagonally, melts_diagonally }
    }

    /// Says whether any ice melted.
    fn pass_a_day(&mut self) -> bool {
        let before = self.open.clone();
        let mut warm = self.warm.clone();
        let mut scan = None;
        for &fault in self.faults {
            match fault {
                Fault::InPlace(how) => scan = Some(how),
                Fault::FirstWaterIdle { but_near: Some(which) } => {
                    warm.iter_mut().zip(self.reach(which)).for_each(|(warm, near)| *warm |= near);
                }
                Fault::OnlyPondsOf(which) => {
                    warm.iter_mut().zip(self.reach(which)).for_each(|(warm, near)| *warm &= near);
                }
                _ => {}
            }
        }
        let mut cells: Vec<usize> = (0..warm.len()).collect();
        if scan == Some(Scan::Backwards) {
            cells.reverse();
        }
        let (passes, at_once) = match scan {
            None => (1, false),
            Some(Scan::Forwards | Scan::Backwards) => (1, true),
            Some(Scan::Twice) => (2, false),
            Some(Scan::ToTheEnd) => (self.size.0 + self.size.1, true),
        };
        (0..passes).for_each(|_| self.melt(&cells, &mut warm, at_once));
        self.open != before
    }

    /// Melts each of `cells` that touches a warm one. With `at_once`, it is warm for the next.
    fn melt(&mut self, cells: &[usize], warm: &mut [bool], at_once: bool) {
        let mut melted = Vec::new();
        for &at in cells {
            if !self.open[at] && neighbours(self.size, at, self.melts_diagonally).any(|it| warm[it])
            {
                melted.push(at);
                warm[at] = at_once;
            }
        }
        for &at in &melted {
            (self.open[at], warm[at]) = (true, true);
            self.warm[at] = !self.faults.contains(&Fault::MeltsOnce);
        }
    }

    /// The cells that these swans can swim to.
    fn reach(&self, which: Swans) -> Vec<bool> {
        let mut reached = vec![false; self.open.len()];
        let mut front = which.of(&self.swans).to_vec();
        while let Some(at) = front.pop() {
            if !std::mem::replace(&mut reached[at], true) {
                let around = neighbours(self.size, at, self.swims_diagonally);
                front.extend(around.filter(|&next| self.open[next]));
            }
        }
        reached
    }
}

impl Swans {
    fn of(self, swans: &[usize; 2]) -> &[usize] {
        match self {
            Self::First => &swans[..1],
            Self::Second => &swans[1..],
            Self::Both => swans,
        }
    }
}

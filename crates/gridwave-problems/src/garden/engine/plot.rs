//! The arrays that a program's spread works on, and what it forgets to clear between placements.

use gridwave_judge::Input;

use super::choice::{GREEN, RED};
use crate::garden::spec::LAKE;
use crate::spreading::Walk;

pub const FLOWER: u8 = GREEN | RED;

pub struct Plot {
    /// Green's and red's.
    pub walks: [Walk; 2],
    /// For each cell, the colours that may flow on it, as bits.
    pub lets_in: Vec<u8>,
    /// 0 for dry soil.
    pub colours: Vec<u8>,
    pub ticks: Vec<u32>,
    /// Flowers that are left from earlier placements.
    pub was_flower: Vec<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leak {
    Everything,
    Colours,
    Ticks,
    Flowers,
    /// The poured sites are marked on the map itself, and stay blocked.
    Sites,
}

impl Plot {
    pub fn new(input: &Input, walks: [Walk; 2], misread: Option<(u8, u8)>) -> Self {
        let lets_in = input.cells().iter().map(|&token| {
            let amiss = misread.filter(|it| it.1 == token).map_or(0, |it| it.0);
            (if token == LAKE { 0 } else { GREEN | RED }) ^ amiss
        });
        let cells = input.cells().len();
        Self {
            walks,
            lets_in: lets_in.collect(),
            colours: vec![0; cells],
            ticks: vec![0; cells],
            was_flower: vec![false; cells],
        }
    }

    pub fn walk(&self, colour: u8) -> Walk {
        self.walks[usize::from(colour == RED)]
    }

    /// Makes ready for the placement after that of `doses`.
    pub fn clear(&mut self, leak: Option<Leak>, doses: &[(usize, u8)]) {
        if leak == Some(Leak::Flowers) {
            self.was_flower
                .iter_mut()
                .zip(&self.colours)
                .for_each(|(was, &it)| *was |= it == FLOWER);
        } else if leak == Some(Leak::Sites) {
            doses.iter().for_each(|&(site, _)| self.lets_in[site] = 0);
        }
        if !matches!(leak, Some(Leak::Everything | Leak::Colours)) {
            self.colours.fill(0);
        }
        if !matches!(leak, Some(Leak::Everything | Leak::Ticks)) {
            self.ticks.fill(0);
        }
    }
}

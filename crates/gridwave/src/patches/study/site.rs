//! A landscape whose patches are known, and which can be asked many things.

use std::borrow::Cow;

use crate::patches::cheapest::{Question, Regions};
use crate::patches::costs::{CostGrid, Costs};
use crate::patches::labels::{self, Labels};
use crate::patches::model::Landscape;
use crate::patches::network::Patch;
use crate::patches::window::Window;
use crate::{BitGrid, Error, memory};

/// Its methods give up if memory runs out, so they belong in `memory::recovering`.
pub struct Site<'a> {
    /// Each cell's patch.
    pub labels: Labels,
    /// In the order of their ids, without their nearest neighbours.
    pub patches: Vec<Patch>,
    pub(super) landscape: &'a Landscape,
    pub(super) window: Window,
    pub(super) closed: Option<Cow<'a, BitGrid>>,
}

impl<'a> Site<'a> {
    /// # Errors
    /// As for [`Landscape::labels`].
    pub fn of(landscape: &'a Landscape) -> Result<Self, Error> {
        let window = landscape.whole()?;
        memory::recovering(|| {
            let closed = landscape.closed(&window);
            let (labels, tallies) = landscape.label(&window, closed.as_deref());
            Self { labels, patches: labels::patches(&tallies, &window), landscape, window, closed }
        })
    }

    /// The area of all cells on the globe but the `missing` ones.
    pub fn area_without(&self, missing: Option<&BitGrid>) -> f64 {
        labels::area_without(missing, &self.window)
    }

    /// The regions by least cost. Takes O(cells) time, and 16 bytes a cell.
    ///
    /// # Errors
    /// If the costs are too far apart.
    pub fn regions(&self, wants_costs: bool) -> Result<Regions, Error> {
        let (labels, window, barriers) = (&self.labels, &self.window, self.closed.as_deref());
        let question = Question { labels, window, barriers, max_link: f64::INFINITY, points: &[] };
        question.regions(&self.costs(), wants_costs)
    }

    pub(super) fn costs(&self) -> Cow<'a, CostGrid> {
        static PLAIN: Costs = Costs { cells: None, classes: Vec::new(), barriers: None };
        self.landscape.costs.as_ref().unwrap_or(&PLAIN).grid(self.labels.size)
    }
}

//! A map as it is once read: one bit a cell, or two with barriers.

use gridwave::{BitGrid, Pos};

use crate::geo::Georeference;
use crate::warning::ValuesSeen;

/// A map whose cells are sources, barriers and, for the rest, gaps.
#[derive(Debug)]
pub struct Raster {
    pub sources: BitGrid,
    /// `None` if there is no barrier.
    pub barriers: Option<BitGrid>,
    pub georeference: Georeference,
    /// The points that the file itself marks: a lake's swans.
    pub points: Vec<Pos>,
    /// `None` for text, whose cells have no values.
    pub values_seen: Option<ValuesSeen>,
    /// Whether the options listed values for the barriers.
    pub(crate) barriers_are_chosen: bool,
}

impl Raster {
    /// A map that says nothing of its place, its points or its values.
    pub fn new(sources: BitGrid, barriers: Option<BitGrid>) -> Self {
        Self {
            sources,
            barriers,
            georeference: Georeference::default(),
            points: Vec::new(),
            values_seen: None,
            barriers_are_chosen: false,
        }
    }
}

//! Why a value could not be built, or a question not be answered.

use std::fmt;

use crate::Pos;
use crate::count::PlacementCount;
use crate::foresight::Shortage;
use crate::limits::{MAX_POINTS, MAX_SIDE};

/// A request that the library refuses. Text that can't be read gives a `ParseError` instead.
///
/// A variant may gain fields, so match it with `..`.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error("a grid of {rows}×{cols} has no cells; it needs at least one row and one column")]
    EmptyGrid { rows: usize, cols: usize },

    #[error(
        "a grid of {rows}×{cols} is too large: the limit is {max_cells} cells, and {} on a side",
        MAX_SIDE.min(*max_cells)
    )]
    GridTooLarge { rows: usize, cols: usize, max_cells: usize },

    #[error("a grid of {rows}×{cols} needs {} cells, but {cells} were given", rows * cols)]
    WrongCellCount { rows: usize, cols: usize, cells: usize },

    #[error("{pos} is off the map, which has {rows} rows and {cols} columns, counted from 0")]
    OffGrid { pos: Pos, rows: usize, cols: usize },

    #[error("the two swans need a cell each, but both are at {pos}")]
    SwansShareCell { pos: Pos },

    #[error("a garden needs at least one green dose and one red dose")]
    NoDose,

    #[error("{doses} doses need {doses} sites, but the garden has {sites}")]
    TooFewSites { sites: usize, doses: usize },

    #[error(
        "the grid has no room for {needed} swans or sites: its rows times its columns is {cells}"
    )]
    NoRoom { cells: usize, needed: usize },

    #[error("{pos} is not a free site: each dose needs a site of its own")]
    NotAFreeSite { pos: Pos },

    #[error("there is no shard {index}/{count}: shards are counted from 1 to their number")]
    NoSuchShard { index: u64, count: u64 },

    #[error("this garden has {placements} placements, and the search could take days")]
    SearchTooLarge {
        placements: PlacementCount,
        /// The fewest shards that would each be within the limit, if any number would.
        shards_needed: Option<u64>,
    },

    #[error("at least one point is needed")]
    NoPoint,

    #[error("{points} points are too many: the limit is {MAX_POINTS}")]
    TooManyPoints { points: usize },

    #[error("the point {pos} is on a barrier, which never opens")]
    PointOnBarrier { pos: Pos },

    #[error(
        "straight-line distances can't go round barriers, and {pos} is one; \
         use the manhattan or the chebyshev metric"
    )]
    EuclideanWithBarriers { pos: Pos },

    #[error(
        "the sources are {}×{} cells, but the barriers are {}×{}",
        sources[0], sources[1], barriers[0], barriers[1]
    )]
    SizesDiffer { sources: [usize; 2], barriers: [usize; 2] },

    #[error("the map's cells {fault}")]
    BadGeometry { fault: &'static str },

    #[error("{what} must be {rule}, but is {value}")]
    BadNumber { what: &'static str, rule: &'static str, value: f64 },

    #[error(
        "the costs, from {least:e} to {most:e}, are too far apart to be added up exactly; make the \
         dearest cells barriers"
    )]
    CostsTooFarApart { least: f64, most: f64 },

    #[error("{work} would take about {days:.0} days of one core\n  = help: {cure}")]
    TooMuchWork { work: String, days: f64, cure: &'static str },

    #[error("there is no {what} named {name:?}; choose from {}", known.join(", "))]
    UnknownName { what: &'static str, name: String, known: &'static [&'static str] },

    #[error("this target has no clock for a time limit; turn on gridwave's feature `web-clock`")]
    NoClock,

    #[error(fmt = want_of_memory)]
    OutOfMemory {
        bytes: usize,
        #[doc(hidden)]
        foreseen: Option<Box<Shortage>>,
    },
}

impl From<Shortage> for Error {
    fn from(shortage: Shortage) -> Self {
        let bytes = shortage.needed.try_into().unwrap_or(usize::MAX);
        Self::OutOfMemory { bytes, foreseen: Some(Box::new(shortage)) }
    }
}

/// It allocates nothing for a block that was refused, since that may have been the last.
fn want_of_memory(
    bytes: &usize,
    foreseen: &Option<Box<Shortage>>,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    match foreseen {
        Some(shortage) => write!(f, "{shortage}"),
        None => write!(f, "memory ran out: {} MB more were needed", bytes.div_ceil(1_000_000)),
    }
}

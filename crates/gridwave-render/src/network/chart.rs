//! All that the pictures of a network show.

use gridwave::Pos;

use super::unit::Unit;

/// A pixel that holds no patch.
pub const GAP: u32 = 0;
/// A pixel that is a barrier, or has no data.
pub const CLOSED: u32 = u32::MAX;

/// A map of patches, and the links between them.
pub struct Chart {
    /// What the user calls the map; may be empty.
    pub name: String,
    /// The headline.
    pub answer: String,
    /// How distances are measured, in a sentence.
    pub rule: String,
    /// For the small print.
    pub notes: Vec<String>,
    /// The map's rows and columns.
    pub extent: [usize; 2],
    /// The rows and columns of cells that one of `pixels` stands for.
    pub block: [usize; 2],
    /// For each block, in reading order: a patch's id, [`GAP`] or [`CLOSED`].
    pub pixels: Vec<u32>,
    /// A cell's width and height on the ground.
    pub cell: [f64; 2],
    /// Where the scale bar is true, if not everywhere: "at 35°N".
    pub scale_holds: Option<String>,
    pub unit: Unit,
    /// Whether the links' lengths are weighted by cost. The scale bar's never is.
    pub is_cost: bool,
    /// Of each patch. Ids count from 1.
    pub areas: Vec<f64>,
    /// A minimum spanning forest, shortest first.
    pub links: Vec<Link>,
    /// The places in `links` of the few gaps that matter most, best first.
    pub gaps: Vec<usize>,
    /// The PNG shows the groups at this distance, and the page's slider starts at it.
    pub distance: f64,
    /// Nothing is known past this distance.
    pub max_link: Option<f64>,
    pub points: Vec<Point>,
    /// The places in `links` of those that join the points.
    pub chain: Vec<usize>,
}

/// The shortest way between two patches.
pub struct Link {
    /// Their ids.
    pub patches: [u32; 2],
    pub length: f64,
    /// The area of the smaller of the two groups that it joins.
    pub area_joined: f64,
    /// Each a list of rows and columns from the map's top left corner, so a cell's centre is at
    /// 0.5. A link across the 180th meridian has two.
    pub lines: Vec<Vec<[f32; 2]>>,
}

/// A place that the user asked about.
pub struct Point {
    pub name: String,
    pub cell: Pos,
}

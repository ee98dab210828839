//! All that the pictures of a network show.

use std::io;

use gridwave::Pos;
use gridwave_base::noise::is_within;

use super::backdrop::Backdrop;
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
    /// When the points join, in a sentence or two; `None` without points.
    pub points_answer: Option<String>,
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
    pub backdrop: Option<Backdrop>,
    /// A cell's width and height on the ground.
    pub cell: [f64; 2],
    /// Where the scale bar is true, if not everywhere: "at 35°N".
    pub scale_holds: Option<String>,
    pub unit: Unit,
    /// Whether the links' lengths are weighted by cost. The scale bar's never is.
    pub is_cost: bool,
    /// Of each patch. Ids count from 1.
    pub areas: Vec<f64>,
    /// What their owner calls them instead; empty if those numbers.
    pub ids: Vec<String>,
    /// A minimum spanning forest, shortest first.
    pub links: Vec<Link>,
    /// Best first. The list for a distance has the first [`GAPS_LISTED`] that are too long for it.
    pub gaps: Vec<Gap>,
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

/// A link that is among those that matter most at some distance.
pub struct Gap {
    /// Its place in the chart's `links`.
    pub link: usize,
    /// Where its ends are, in words.
    pub place: String,
}

pub const GAPS_LISTED: usize = 5;

/// A place that the user asked about.
pub struct Point {
    pub name: String,
    pub cell: Pos,
}

/// A shorter link than these many longest is too small to see, and would only fill the file.
pub const MOST_DRAWN: usize = 200_000;

impl Chart {
    /// The rows and columns of `pixels`.
    pub(super) fn size(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.extent[axis].div_ceil(self.block[axis]))
    }

    /// The map's width and height on the ground.
    pub(super) fn ground(&self) -> [f64; 2] {
        [self.extent[1] as f64 * self.cell[0], self.extent[0] as f64 * self.cell[1]]
    }

    /// How many links are no longer than `distance`.
    pub(super) fn links_within(&self, distance: f64) -> usize {
        self.links.partition_point(|link| is_within(link.length, distance))
    }

    /// The gaps that are listed at the distance that is shown.
    pub(super) fn shown_gaps(&self) -> Vec<&Gap> {
        let within = self.links_within(self.shown_distance());
        self.gaps.iter().filter(|gap| gap.link >= within).take(GAPS_LISTED).collect()
    }

    /// The distance that is shown first. It is never past what is known.
    pub(super) fn shown_distance(&self) -> f64 {
        self.distance.min(self.max_link.unwrap_or(f64::MAX)).max(0.0)
    }

    /// The places of the links that are drawn even if they are no gap and not in the chain.
    pub(super) fn drawn_links(&self) -> std::ops::Range<usize> {
        self.links.len().saturating_sub(MOST_DRAWN)..self.links.len()
    }

    /// Refuses a chart whose parts don't fit together, so that the drawing needs no checks.
    pub(super) fn check(&self) -> io::Result<()> {
        let is_patch = |id: u32| (1..=self.areas.len()).contains(&(id as usize));
        let is_amount = |value: f64| value.is_finite() && value >= 0.0;
        let require = |holds: bool, fault| if holds { Ok(()) } else { Err(unfit(fault)) };
        require(!self.extent.contains(&0) && !self.block.contains(&0), "it has no cells")?;
        require(self.ground().iter().all(|&it| it.is_normal() && it > 0.0), "a cell has no size")?;
        let [rows, cols] = self.size();
        require(rows.checked_mul(cols) == Some(self.pixels.len()), "its pixels don't fill it")?;
        let is_filled = |it: &Backdrop| it.pixels.len() == self.pixels.len();
        require(self.backdrop.as_ref().is_none_or(is_filled), "its backdrop doesn't fill it")?;
        let ends = self.links.iter().flat_map(|link| link.patches);
        let mut ids =
            self.pixels.iter().copied().filter(|&id| id != GAP && id != CLOSED).chain(ends);
        require(ids.all(is_patch), "a patch has no area")?;
        let lengths = || self.links.iter().map(|link| link.length);
        let mut amounts = lengths().chain(self.areas.iter().copied());
        require(amounts.all(is_amount), "a length or an area is negative or not finite")?;
        require(lengths().is_sorted(), "its links are not in order")?;
        let mut named = self.gaps.iter().map(|gap| &gap.link).chain(&self.chain);
        require(named.all(|&place| place < self.links.len()), "a gap or the chain is no link")
    }
}

impl Link {
    /// The places of its patches in a chart's `areas`.
    pub(super) fn ends(&self) -> [usize; 2] {
        self.patches.map(|id| id as usize - 1)
    }
}

pub fn unfit(fault: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, format!("the network can't be drawn: {fault}"))
}

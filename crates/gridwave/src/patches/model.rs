//! The question: a map's sources, and how the way between them is measured.

use std::borrow::Cow;

use super::costs::Costs;
use super::geometry::{Geometry, is_within};
use super::labels::{self, Labels, Tally};
use super::network::{Found, Home, Network, Span, Stage};
use super::pieces::Pieces;
use super::projection::Projection;
use super::window::Window;
use super::{cheapest, need, straight};
use crate::grid::{Moves, SetAlgebra};
use crate::named;
use crate::{BitGrid, Error, Pos, memory};

/// A map of habitat. Make one with [`Self::new`], and then set what differs from the defaults.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Landscape {
    /// The cells of habitat.
    pub sources: BitGrid,
    /// The patches themselves, such as reserves. The sources then give only the map's size. Those
    /// that barriers and `min_area` leave are numbered anew, in the same order.
    pub patches: Option<Labels>,
    /// By default, distances and areas count cells.
    pub geometry: Geometry,
    /// Where the cells lie on the globe, if the map is projected. The geometry then does not count.
    pub projection: Option<Projection>,
    /// Which cells touch; by default eight.
    pub neighbours: Neighbours,
    /// A patch with less area is no habitat; by default 0.
    pub min_area: f64,
    /// Longer links are left out, and all that is shorter stays exact; by default infinite.
    pub max_link: f64,
    /// With these, distances are those of the cheapest routes, and not of straight lines.
    pub costs: Option<Costs>,
    /// Cells whose patches are wanted, as [`Network::homes`].
    pub points: Vec<Pos>,
}

/// Which cells touch, and so are of one patch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Neighbours {
    /// Those that share a side or a corner.
    #[default]
    Eight,
    /// Those that share a side.
    Four,
}

named!(Neighbours, "number of neighbours", { Eight => "8", Four => "4" });

impl Landscape {
    /// A landscape of square cells, crossed in straight lines.
    pub fn new(sources: BitGrid) -> Self {
        Self {
            sources,
            patches: None,
            geometry: Geometry::default(),
            projection: None,
            neighbours: Neighbours::default(),
            min_area: 0.0,
            max_link: f64::INFINITY,
            costs: None,
            points: Vec::new(),
        }
    }

    /// Finds the patches and their links.
    ///
    /// Straight lines take O(cells / 64) time, and about linear time in the patches' rims. Their
    /// memory is a few bits a cell, and some 400 bytes a patch. Least costs take O(cells) time, and
    /// 16 bytes a cell besides the 2 or 4 of their [`CostGrid`](super::CostGrid); 8 more on a
    /// [`Projection`].
    ///
    /// # Errors
    /// If a cost is not above 0, a limit is below 0, a point is off the map, the grids differ in
    /// size, or the map does not fit on its globe; or if memory runs out.
    pub fn network(&self) -> Result<Network, Error> {
        self.network_watched(&mut drop)
    }

    /// The same, telling `watch` of each stage as it begins.
    ///
    /// # Errors
    /// As for [`Self::network`].
    pub fn network_watched(&self, watch: &mut dyn FnMut(Stage)) -> Result<Network, Error> {
        let window = self.whole()?;
        memory::recovering(|| {
            watch(Stage::Labelling);
            let closed = self.closed(&window);
            let (labels, tallies) = self.label(&window, closed.as_deref());
            let id_at = |cell| labels.get(cell);
            let (links, homes) = self.search(&labels, &window, closed.as_deref(), &id_at, watch)?;
            Ok(Network::new(labels::patches(&tallies, &window), links, homes))
        })?
    }

    /// Finds each cell's patch, in O(cells / 64) time.
    ///
    /// # Errors
    /// As for [`Self::network`].
    pub fn labels(&self) -> Result<Labels, Error> {
        let window = self.whole()?;
        memory::recovering(|| self.label(&window, self.closed(&window).as_deref()).0)
    }

    pub(super) fn moves(&self) -> Moves {
        if self.neighbours == Neighbours::Four { Moves::Four } else { Moves::Eight }
    }

    pub(super) fn label(&self, window: &Window, closed: Option<&BitGrid>) -> (Labels, Vec<Tally>) {
        let pieces = match &self.patches {
            Some(given) => given.pieces.without(closed),
            None => {
                let mut sources = Cow::Borrowed(&self.sources);
                closed.iter().for_each(|closed| sources.to_mut().subtract(closed));
                let barriers = closed.filter(|_| self.costs.is_some());
                Pieces::of(&sources, self.moves(), barriers, window.wraps())
            }
        };
        Labels::of(pieces, self.sources.size(), window, self.min_area)
    }

    /// The barriers, and the cells off the globe.
    pub(super) fn closed(&self, window: &Window) -> Option<Cow<'_, BitGrid>> {
        let barriers = self.costs.as_ref().and_then(|costs| costs.barriers.as_ref());
        let Some(mut closed) = window.off_globe() else { return barriers.map(Cow::Borrowed) };
        barriers.iter().for_each(|barriers| closed.unite(barriers));
        Some(Cow::Owned(closed))
    }

    /// The links, each with the patches of its ends, and the points' homes.
    pub(super) fn search<'a>(
        &self,
        labels: &Labels,
        window: &Window,
        barriers: Option<&BitGrid>,
        id_at: &'a dyn Fn(Pos) -> u32,
        watch: &mut dyn FnMut(Stage),
    ) -> Result<(impl Iterator<Item = Found> + use<'a>, Vec<Option<Home>>), Error> {
        let (max_link, points) = (self.max_link, &self.points);
        need::require(labels, self.costs.as_ref(), max_link);
        let found = match &self.costs {
            Some(costs) => {
                let question = cheapest::Question { labels, window, barriers, max_link, points };
                question.answer(&costs.grid(labels.size), watch)?
            }
            None => straight::find(labels, window, max_link, points, watch),
        };
        let is_in_reach = move |span: &Span| is_within(span.length, max_link);
        let homes = points.iter().zip(found.ways_home).map(|(&point, way)| match id_at(point) {
            0 => way.filter(is_in_reach).map(|way| Home {
                patch: id_at(way.ends[0]).max(id_at(way.ends[1])),
                distance: way.length,
            }),
            patch => Some(Home { patch, distance: 0.0 }),
        });
        let links = found.links.into_iter().take_while(is_in_reach).map(move |span| {
            let ids = span.ends.map(id_at);
            (span, ids)
        });
        Ok((links, homes.collect()))
    }

    /// The whole map as a window, if the landscape is sound.
    pub(super) fn whole(&self) -> Result<Window, Error> {
        let size @ [rows, cols] = [self.sources.rows(), self.sources.cols()];
        self.check()?;
        Window::new(self.geometry, self.projection.clone(), size, 0..rows, 0..cols)
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let require = |is_sound: bool, what, rule, value| {
            is_sound.then_some(()).ok_or(Error::BadNumber { what, rule, value })
        };
        require(self.min_area >= 0.0, "the least area", "0 or more", self.min_area)?;
        require(self.max_link >= 0.0, "the longest link", "0 or more", self.max_link)?;
        if self.patches.as_ref().is_some_and(|it| it.size != self.sources.size()) {
            return Err(Error::BadGeometry { fault: "are not as many as those of its patches" });
        }
        self.points.iter().try_for_each(|&point| self.sources.size().require(point))?;
        self.costs.iter().try_for_each(|costs| costs.check(self.sources.size()))
    }
}

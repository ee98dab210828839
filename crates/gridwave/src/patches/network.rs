//! The answer: patches and links, and what follows from them.

use std::collections::VecDeque;

use super::geometry::is_within;
use super::route::Route;
use crate::grid::DisjointSets;
use crate::{Pos, memory};

/// A landscape's patches, and the links between them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Network {
    /// In the order of their ids.
    pub patches: Vec<Patch>,
    /// A minimum spanning forest, shortest first. Of two equal links, that whose ends come first in
    /// reading order counts as the shorter.
    pub links: Vec<Link>,
    /// The patch of each of the landscape's points; `None` if there is none within reach.
    pub homes: Vec<Option<Home>>,
}

/// A set of source cells that touch.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Patch {
    /// From 1, in the reading order of the patches' first cells.
    pub id: u32,
    /// Its first cell in reading order.
    pub first: Pos,
    /// How many cells it has.
    pub cells: u64,
    /// The ground that they cover.
    pub area: f64,
    /// The id of the nearest other patch; `None` if there is none within reach.
    pub nearest: Option<u32>,
    /// The distance to it.
    pub nearest_distance: Option<f64>,
}

/// The shortest way between two patches.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// The lower of the two ids.
    pub from: u32,
    /// The higher.
    pub to: u32,
    /// Its length, or its cost.
    pub length: f64,
    /// The cell of `from`, and the cell of `to`.
    pub ends: [Pos; 2],
    /// The area of the smaller of the two groups that it joins, once all shorter links are made.
    pub area_joined: f64,
    route: Route,
}

impl Link {
    /// The cells of a least-cost link, from end to end; none for a straight one.
    pub fn route(&self) -> Vec<Pos> {
        self.route.cells()
    }
}

/// The patch that holds a point, or else the nearest to it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Home {
    /// The patch's id.
    pub patch: u32,
    /// 0 if it holds the point.
    pub distance: f64,
}

/// How the patches fall into groups at one distance.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Groups {
    /// How many groups there are.
    pub count: usize,
    /// The largest group's share of the area of all patches, from 0 to 1.
    pub largest_share: f64,
    /// Each patch's group. Groups count from 1, in the order of their first patches.
    pub of_patches: Vec<u32>,
}

/// The links that join the patches of the points.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chain {
    /// The distance at which all the points are in one group; `None` for never.
    pub joined_at: Option<f64>,
    /// Places in [`Network::links`]: from the first point to the second, then on to each other.
    pub links: Vec<usize>,
}

/// What the work on a network has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Finding the patches.
    Labelling,
    /// Finding each cell's cheapest route.
    Routing,
    /// Looking for the links.
    #[non_exhaustive]
    Linking {
        /// How many groups the links so far leave.
        groups: usize,
    },
}

/// A way between two cells, before their patches are known.
#[derive(Clone, Debug)]
pub struct Span {
    /// A number that grows with the length, and that rounding has not touched.
    pub key: u64,
    /// Or its cost.
    pub length: f64,
    /// In reading order, if it is a link.
    pub ends: [Pos; 2],
    /// Empty for a straight line.
    pub route: Route,
}

/// A link, with the patches of its ends.
pub type Found = (Span, [u32; 2]);

/// What a search finds.
pub(super) struct Findings {
    /// Shortest first.
    pub links: Vec<Span>,
    /// For each point, the way between it and the nearest cell of a patch.
    pub ways_home: Vec<Option<Span>>,
}

impl Findings {
    pub fn none(points: usize) -> Self {
        Self { links: Vec::new(), ways_home: vec![None; points] }
    }
}

impl Network {
    /// Keeps those of the `spans` that join two groups. They come shortest first, each with the
    /// patches of its ends.
    pub(super) fn new(
        mut patches: Vec<Patch>,
        spans: impl Iterator<Item = Found>,
        homes: Vec<Option<Home>>,
    ) -> Self {
        let (mut groups, mut areas) =
            (DisjointSets::new(patches.len()), memory::with_capacity(patches.len()));
        areas.extend(patches.iter().map(|patch| patch.area));
        let mut links = memory::with_capacity(patches.len());
        for (Span { length, mut ends, mut route, .. }, mut ids) in spans {
            let [one, other] = ids.map(|id| groups.root(id - 1));
            if one == other {
                continue;
            }
            let (this, that) = (areas[one as usize], areas[other as usize]);
            areas[groups.join(one, other) as usize] = this + that;
            if ids[0] > ids[1] {
                ids.reverse();
                ends.reverse();
                route.reverse();
            }
            let [from, to] = ids;
            for (id, nearest) in [(from, to), (to, from)] {
                let patch = &mut patches[id as usize - 1];
                patch.nearest.get_or_insert(nearest);
                patch.nearest_distance.get_or_insert(length);
            }
            links.push(Link { from, to, length, ends, area_joined: this.min(that), route });
        }
        Self { patches, links, homes }
    }

    /// The least distance at which all patches are one group: the length of the longest link.
    /// `None` if they never all join.
    pub fn connected_at(&self) -> Option<f64> {
        let longest = self.links.last().map_or(0.0, |link| link.length);
        (self.links.len() + 1 == self.patches.len()).then_some(longest)
    }

    /// The groups that links of at most `distance` make. Takes O(patches) time.
    pub fn groups(&self, distance: f64) -> Groups {
        let mut sets = DisjointSets::new(self.patches.len());
        for link in self.links.iter().take_while(|link| is_within(link.length, distance)) {
            sets.join(link.from - 1, link.to - 1);
        }
        let (mut of_patches, count) = sets.into_numbers();
        let mut areas: Vec<f64> = memory::zeros(count);
        for (group, patch) in of_patches.iter_mut().zip(&self.patches) {
            areas[*group as usize] += patch.area;
            *group += 1;
        }
        let largest = areas.iter().copied().fold(0.0, f64::max);
        let largest_share = if count == 0 { 0.0 } else { largest / areas.iter().sum::<f64>() };
        Groups { count, largest_share, of_patches }
    }

    /// The links between the points' patches. Takes O(patches) time.
    pub fn chain(&self) -> Chain {
        // Each tree of the forest hangs from the first point in it.
        let mut touching = memory::with_capacity(2 * self.links.len());
        let ends = self
            .links
            .iter()
            .enumerate()
            .flat_map(|(place, it)| [(it.from, place), (it.to, place)]);
        touching.extend(ends);
        touching.sort_unstable();
        let other_end = |place: usize, id: u32| self.links[place].from ^ self.links[place].to ^ id;
        let mut upwards = memory::filled(None, self.patches.len() + 1);
        let mut is_reached = memory::filled(false, self.patches.len() + 1);
        let (mut links, mut trees) = (Vec::new(), 0);
        for home in self.homes.iter().flatten() {
            trees += usize::from(!is_reached[home.patch as usize]);
            let mut waiting = VecDeque::from([(home.patch, None)]);
            while let Some((id, way_up)) = waiting.pop_front() {
                if !std::mem::replace(&mut is_reached[id as usize], true) {
                    upwards[id as usize] = way_up;
                    let own = touching[touching.partition_point(|it| it.0 < id)..].iter();
                    let own = own.take_while(|it| it.0 == id);
                    waiting.extend(own.map(|&(_, place)| (other_end(place, id), Some(place))));
                }
            }
            let (start, mut id) = (links.len(), home.patch);
            while let Some(place) = upwards[id as usize].take() {
                memory::push(&mut links, place);
                id = other_end(place, id);
            }
            links[start..].reverse();
        }
        let longest = links.iter().map(|&place| self.links[place].length).fold(0.0, f64::max);
        let are_joined = trees == 1 && self.homes.iter().all(Option::is_some);
        Chain { joined_at: are_joined.then_some(longest), links }
    }
}

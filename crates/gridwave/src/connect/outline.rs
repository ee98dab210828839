//! The answer in brief: its memory grows with the points, and not with their pairs.

pub use super::joining::JoiningDays;
use super::{Connection, Day, Merge};
use crate::{Pos, memory};

/// Up to so many points, the merges may be found on grids of bits. Each costs a search of its own.
pub const FEW_POINTS: usize = 8;

/// What will be asked for besides the merges.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wanted {
    /// The route of two points.
    pub route: bool,
    /// Every cell's joining day.
    pub days: bool,
}

/// A [`Merge`] whose groups are known by their first points. The group that it makes goes by the
/// lower.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Join {
    /// As in [`Merge`].
    pub day: Day,
    /// In order.
    pub firsts: [usize; 2],
    /// As in [`Merge`].
    pub bottleneck: Option<Pos>,
}

/// A [`Connection`] whose groups are not yet listed.
#[derive(Debug)]
pub struct Outline {
    /// As in [`Connection`].
    pub day: Option<Day>,
    /// In the order of [`Connection::merges`].
    pub joins: Vec<Join>,
    /// As in [`Connection`], if it was [`Wanted`].
    pub route: Vec<Pos>,
    /// As in [`Connection`].
    pub bottleneck: Option<Pos>,
    points: usize,
}

impl Outline {
    pub(super) fn new(points: usize, joins: Vec<Join>, route: Vec<Pos>) -> Self {
        let last = joins.last().filter(|_| joins.len() + 1 == points);
        let day = last.map(|it| it.day).or((points == 1).then(Day::default));
        let bottleneck = last.filter(|_| points == 2).and_then(|it| it.bottleneck);
        Self { day, joins, route, bottleneck, points }
    }

    /// The two groups of each join in turn, each as its size and up to `most` of its first points.
    pub fn groups(&self, most: usize) -> impl Iterator<Item = [(usize, Vec<usize>); 2]> {
        let mut groups = memory::with_capacity(self.points);
        groups.extend((0..self.points).map(|point| (1, memory::copy(&[point]))));
        self.joins.iter().map(move |join| {
            let pair = join.firsts.map(|first| std::mem::take(&mut groups[first]));
            let mut both = memory::with_capacity(pair[0].1.len() + pair[1].1.len());
            pair.iter().for_each(|(_, points)| both.extend(points));
            both.sort_unstable();
            both.truncate(most);
            groups[join.firsts[0]] = (pair[0].0 + pair[1].0, both);
            pair
        })
    }

    /// The answer in full.
    pub fn connection(&self) -> Connection {
        self.with_route(memory::copy(&self.route))
    }

    pub(super) fn into_connection(mut self) -> Connection {
        let route = std::mem::take(&mut self.route);
        self.with_route(route)
    }

    fn with_route(&self, route: Vec<Pos>) -> Connection {
        let mut merges = memory::with_capacity(self.joins.len());
        merges.extend(self.joins.iter().zip(self.groups(usize::MAX)).map(|(join, groups)| Merge {
            day: join.day,
            groups: groups.map(|(_, points)| points),
            bottleneck: join.bottleneck,
        }));
        let Self { day, bottleneck, points, .. } = *self;
        Connection { day, merges, route, bottleneck, points }
    }
}

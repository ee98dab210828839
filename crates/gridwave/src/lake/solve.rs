//! The questions that a lake answers.

use super::{Lake, two_queue, union_find};
use crate::Pos;
use crate::connect::{Day, MapView, Metric};
use crate::named;

/// How to find the day. All give the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Melts hundreds of cells an instruction, and many days a round.
    #[default]
    Fast,
    /// One queue melts the ice, and one moves a swan.
    TwoQueue,
    /// Labels the ponds, and merges them as they touch.
    UnionFind,
}

named!(Method, "lake method", { Fast => "fast", TwoQueue => "two-queue", UnionFind => "union-find" });

/// The day on which the swans meet, with its proof.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meeting {
    /// The first day on which water links the swans.
    pub day: u32,
    /// Neighbouring cells from the first swan to the second: a shortest route through the water
    /// at the moment when the bottleneck melts.
    pub route: Vec<Pos>,
    /// The cell whose melting links the swans, if that day's ice melts cell by cell in reading
    /// order. `None` on day 0.
    pub bottleneck: Option<Pos>,
}

impl Lake {
    /// The first day on which the swans can meet; 0 if they already can.
    ///
    /// Takes O(cells / 64 · log day) time on open terrain, and two more bits a cell.
    ///
    /// ```
    /// let lake: gridwave::Lake = "1 7\nLXX.XXL".parse()?;
    /// assert_eq!(lake.meeting_day(), 1);
    /// # Ok::<(), gridwave::ParseError>(())
    /// ```
    pub fn meeting_day(&self) -> u32 {
        whole(self.as_map(|map| map.day()))
    }

    /// [`Self::meeting_day`], found by `method`.
    pub fn meeting_day_by(&self, method: Method) -> u32 {
        match method {
            Method::Fast => self.meeting_day(),
            Method::TwoQueue => two_queue::meeting_day(self),
            Method::UnionFind => union_find::meeting_day(self),
        }
    }

    /// The day with a route that proves it, in O(cells) time.
    ///
    /// ```
    /// use gridwave::{Lake, Pos};
    ///
    /// let meeting = "1 3\nLXL".parse::<Lake>()?.solve();
    /// assert_eq!(meeting.day, 1);
    /// assert_eq!(meeting.route, [Pos::new(0, 0), Pos::new(0, 1), Pos::new(0, 2)]);
    /// # Ok::<(), gridwave::ParseError>(())
    /// ```
    pub fn solve(&self) -> Meeting {
        let found = self.as_map(|map| map.solve());
        Meeting { day: whole(found.day), route: found.route, bottleneck: found.bottleneck }
    }

    /// The day on which each cell is first water, in reading order.
    pub fn opening_days(&self) -> Vec<u32> {
        self.as_map(|map| map.distances())
    }

    fn as_map<T>(&self, answer: impl FnOnce(MapView) -> T) -> T {
        let (sources, points) = (self.water(), &self.swans());
        answer(MapView { sources, barriers: None, points, metric: Metric::Manhattan })
    }
}

fn whole(day: Option<Day>) -> u32 {
    day.and_then(Day::whole).expect("without barriers, swans meet on a whole day")
}

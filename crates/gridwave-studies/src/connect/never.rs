//! Why points never join.
//!
//! The barriers cut the map into rooms. The points in the largest room are taken as free, and each
//! other room's as shut in. What shuts them in is found by opening one kind of barrier at a time.

use std::fmt::{self, Display};

use gridwave::Pos;
use gridwave::connect::passage::Passage;
use gridwave::connect::{Map, Metric};
use gridwave_base::grid::SetAlgebra;
use gridwave_base::text::counted;
use gridwave_maps::{Closure, Place, Point};
use gridwave_render::cut;

/// Each room costs a flood of the map, so only the first few points' are looked at.
const MOST_ROOMS: usize = 4;

/// Points that growth can't bring to the others. It prints as one line, with the cure.
#[derive(Clone, Debug)]
pub struct ShutIn {
    first: Point,
    /// How many more points share its room.
    company: usize,
    cells: usize,
    cause: Cause,
    /// Whether growth to eight neighbours would get out.
    has_open_corners: bool,
    /// How many points are in rooms that were not looked at. Only the last says.
    untold: usize,
}

#[derive(Clone, Copy, Debug)]
enum Cause {
    Fixed,
    Chosen,
    /// Whether there are chosen barriers too, which must stay in the flag.
    Nodata {
        beside_chosen: bool,
    },
    /// Opening either kind lets it out.
    Together,
    /// Both kinds must be opened.
    Each,
}

struct Room {
    points: Vec<usize>,
    cells: usize,
}

pub fn shut_in(map: &Map, names: &[Option<String>], closure: &Closure) -> Vec<ShutIn> {
    let Some(barriers) = map.barriers() else { return Vec::new() };
    let (mut rooms, untold) = rooms(&Passage::round(barriers.clone(), map.metric()), map.points());
    // On a tie the first point is the free one.
    let Some(largest) = (0..rooms.len()).rev().max_by_key(|&at| rooms[at].cells) else {
        return Vec::new();
    };
    let free = map.points()[rooms.remove(largest).points[0]];
    let describe = |(at, room): (usize, &Room)| {
        let ends = [map.points()[room.points[0]], free];
        let links = |closed, metric| Passage::round(closed, metric).links(&ends);
        let cause = match closure {
            Closure::Fixed => Cause::Fixed,
            Closure::Chosen => Cause::Chosen,
            Closure::Nodata => Cause::Nodata { beside_chosen: false },
            Closure::Both(nodata) => {
                let mut chosen = barriers.clone();
                chosen.subtract(nodata);
                match [nodata.clone(), chosen].map(|closed| links(closed, map.metric())) {
                    [true, true] => Cause::Together,
                    [true, false] => Cause::Chosen,
                    [false, true] => Cause::Nodata { beside_chosen: true },
                    [false, false] => Cause::Each,
                }
            }
        };
        ShutIn {
            first: Point::new(Place::Cell(ends[0]), names[room.points[0]].clone()),
            company: room.points.len() - 1,
            cells: room.cells,
            cause,
            has_open_corners: map.metric() == Metric::Manhattan
                && links(barriers.clone(), Metric::Chebyshev),
            untold: if at + 1 == rooms.len() { untold } else { 0 },
        }
    };
    rooms.iter().enumerate().map(describe).collect()
}

/// The rooms of the first points, and how many points are in none of them.
fn rooms(passage: &Passage, points: &[Pos]) -> (Vec<Room>, usize) {
    let (mut rooms, mut left) = (Vec::new(), Vec::from_iter(0..points.len()));
    while let Some(&first) = left.first().filter(|_| rooms.len() < MOST_ROOMS) {
        let cells = passage.room_of(points[first]);
        let points = left.extract_if(.., |point| cells.get(points[*point])).collect();
        rooms.push(Room { points, cells: cells.count() });
    }
    (rooms, left.len())
}

impl ShutIn {
    /// The same as a sentence, with no more than `longest_name` characters of the point's name.
    pub(super) fn sentence(&self, longest_name: usize) -> String {
        let name = self.first.name.as_deref().map(|name| cut(name, longest_name));
        let mut line = Self { first: Point::new(self.first.place, name), ..*self }.to_string();
        line[..1].make_ascii_uppercase();
        line + "."
    }
}

impl Display for ShutIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WITHOUT: &str = "leave out --barrier";
        const WITH_NONE: &str = "add `none` to --barrier";
        write!(f, "{}", self.first)?;
        match self.company {
            0 => f.write_str(" is")?,
            more => write!(f, " and {more} more are")?,
        }
        write!(f, " shut in, on {}, by ", counted(self.cells, "cell"))?;
        match self.cause {
            Cause::Fixed => f.write_str("barriers"),
            Cause::Chosen => write!(f, "barriers; to let growth cross them, {WITHOUT}"),
            Cause::Nodata { beside_chosen } => {
                let cure = if beside_chosen { WITH_NONE } else { "add --barrier none" };
                write!(f, "nodata; to let growth cross it, {cure}")
            }
            Cause::Together => write!(
                f,
                "nodata and barriers together; to let growth cross the nodata, {WITH_NONE}, or to \
                 cross the barriers, {WITHOUT}"
            ),
            Cause::Each => f.write_str(
                "nodata, and by barriers too; to let growth cross both, give only --barrier none",
            ),
        }?;
        if self.has_open_corners {
            f.write_str(". With --metric chebyshev, growth would slip out between two corners")?;
        }
        match self.untold {
            0 => Ok(()),
            more => write!(f, ". Cut off elsewhere: {}", counted(more, "more point")),
        }
    }
}

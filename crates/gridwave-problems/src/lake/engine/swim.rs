//! The second half of a learner's program: the day on which one swan gets to the other, by each of
//! the usual methods. They agree while all is right, and go wrong in ways of their own.

use std::collections::VecDeque;

use gridwave_render::NEVER;

use super::thaw::Pond;
use crate::spreading::{Met, Spot, Walk};

/// Where the swan of two queues waits for the next day.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Waits {
    OnIce,
    OnWater,
    Everywhere,
    /// It looks for ice under itself, and not on the cell that it steps to.
    AfterIce,
}

/// Two queues. What stopped the swan today is where it starts tomorrow, melted or not. It may know
/// the other swan `on_sight`, or else by its row and column once it is taken from the queue.
pub fn two_queues(pond: &Pond, walk: Walk, waits: Waits, on_sight: bool) -> Option<u32> {
    let (start, goal) = (walk.source(pond.swans[0])?, walk.source(pond.swans[1])?);
    let (mut seen, mut today) = (vec![false; pond.days.len()], VecDeque::from([start]));
    seen[walk.mark(walk.cell(start)?)] = true;
    for day in 0.. {
        let (mut tomorrow, mut has_met) = (VecDeque::new(), false);
        while let Some(from) = walk.take(&mut today) {
            walk.around(from, |to, cell| {
                has_met |= on_sight && cell == pond.swans[1];
                if std::mem::replace(&mut seen[walk.mark(cell)], true) {
                    return Met::Seen;
                }
                let is_ice = pond.days[cell] > day;
                let stays = match waits {
                    Waits::OnIce => is_ice,
                    Waits::OnWater => !is_ice,
                    Waits::Everywhere => true,
                    Waits::AfterIce => walk.cell(from).is_some_and(|it| pond.days[it] > day),
                };
                if stays { &mut tomorrow } else { &mut today }.push_back(to);
                if is_ice { Met::Wall } else { Met::New }
            });
            if has_met || !on_sight && (pond.is_goal)(from, goal) {
                return Some(day);
            }
        }
        if tomorrow.is_empty() {
            break;
        }
        today = tomorrow;
    }
    None
}

/// Whether a search on `day` gets there. It keeps off the cells that are `seen` already.
pub fn is_linked(pond: &Pond, walk: Walk, day: u32, seen: &mut [bool]) -> Option<bool> {
    let (start, goal) = (walk.source(pond.swans[0])?, walk.source(pond.swans[1])?);
    seen[walk.mark(walk.cell(start)?)] = true;
    let mut queue: Vec<Spot> = vec![start];
    let mut done = 0;
    while let Some(&from) = queue.get(done) {
        if (pond.is_goal)(from, goal) {
            return Some(true);
        }
        done += 1;
        walk.around(from, |to, cell| match &mut seen[walk.mark(cell)] {
            true => Met::Seen,
            _ if pond.days[cell] > day => Met::Wall,
            seen => {
                *seen = true;
                queue.push(to);
                Met::New
            }
        });
    }
    Some(false)
}

/// A fresh search on each day.
pub fn each_day(pond: &Pond, walk: Walk) -> Option<u32> {
    let is_linked = |&day: &u32| is_linked(pond, walk, day, &mut vec![false; pond.days.len()]);
    (0..=pond.last_day()).find(|day| is_linked(day) == Some(true))
}

/// Union-find: as a cell melts, it is joined to the water that it can step to.
pub fn by_unions(pond: &Pond, walk: Walk) -> Option<u32> {
    let mut cells = Vec::from_iter((0..pond.days.len()).filter(|&it| pond.days[it] != NEVER));
    cells.sort_by_key(|&cell| pond.days[cell]);
    let mut parents = Vec::from_iter(0..pond.days.len());
    let root = |parents: &mut [usize], mut cell: usize| {
        while parents[cell] != cell {
            (parents[cell], cell) = (parents[parents[cell]], parents[cell]);
        }
        cell
    };
    for (cell, from) in cells.into_iter().filter_map(|it| Some((it, walk.source(it)?))) {
        walk.around(from, |_, next| {
            if pond.days[next] > pond.days[cell] {
                return Met::Wall;
            }
            let [one, other] = [cell, next].map(|it| root(&mut parents, it));
            parents[one] = other;
            Met::New
        });
        if root(&mut parents, pond.swans[0]) == root(&mut parents, pond.swans[1]) {
            return Some(pond.days[cell]);
        }
    }
    None
}

/// Which of the waiting routes goes on next.
#[derive(Clone, Copy)]
pub enum Next {
    Cheapest,
    Dearest,
    Oldest,
    Newest,
}

/// Dijkstra's search, in which a cell is marked as it is queued. `cost` joins a route's cost with
/// the day of the cell that it enters.
pub fn by_routes(pond: &Pond, walk: Walk, next: Next, cost: fn(u32, u32) -> u32) -> Option<u32> {
    let (start, goal) = (walk.source(pond.swans[0])?, walk.source(pond.swans[1])?);
    let (mut seen, mut routes) = (vec![false; pond.days.len()], vec![(0, start)]);
    seen[pond.swans[0]] = true;
    loop {
        let places = 0..routes.len();
        let (so_far, from) = routes.remove(match next {
            Next::Cheapest => places.min_by_key(|&at| routes[at]),
            Next::Dearest => places.max_by_key(|&at| routes[at]),
            Next::Oldest => places.min(),
            Next::Newest => places.max(),
        }?);
        if (pond.is_goal)(from, goal) {
            return Some(so_far);
        }
        walk.around(from, |to, cell| {
            if !std::mem::replace(&mut seen[cell], true) {
                routes.push((cost(so_far, pond.days[cell]), to));
            }
            Met::New
        });
    }
}

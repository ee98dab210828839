//! One search over *states*: a cell, and whether a wall has been broken on the way to it. A later
//! arrival that has broken none can still win, so each cell is visited once in each state.

use std::collections::VecDeque;

use gridwave_judge::{Answer, Input};
use gridwave_render::NEVER;

use crate::spreading::{Bug, Engine, Met, Spot, Walk, neighbours};

/// Both problems list their tokens in this order, though their digits mean the opposite.
pub const WALL: u8 = 0;
pub const OPEN: u8 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OwnBug {
    /// The answer is the number of cells that have left the queue.
    CountsCellsTaken,
    /// It is the number of cells that can be reached.
    CountsCellsReached,
    OnlyRightAndDown,
    FirstDepthFirstRoute,
    OneVisitedFlag,
    MustBreakAWall,
    /// A step on to an open cell gives the break back.
    ForgetsTheBreak,
    NeverSpendsTheBreak,
    NeverBreaks,
    /// A wall is left only on the side opposite to that on which it was entered.
    CrossesWallsStraight,
    /// The route without a break is printed whenever there is one.
    PrefersNoBreak,
}

pub struct Search {
    /// For each cell, without and with a break: the cells on a shortest route to it, or [`NEVER`].
    pub counts: Vec<[u32; 2]>,
    /// The cells on the route to the goal, and the walls among them.
    pub arrival: Option<(u32, usize)>,
    taken: u32,
}

pub fn search(input: &Input, engine: &Engine<OwnBug>, can_break: bool) -> Search {
    let (walk, cells, goal) = (engine.walk(input), input.cells(), input.area() - 1);
    let [has_one_flag, must_break, forgets, never_spends] = [
        OwnBug::OneVisitedFlag,
        OwnBug::MustBreakAWall,
        OwnBug::ForgetsTheBreak,
        OwnBug::NeverSpendsTheBreak,
    ]
    .map(|bug| engine.has(bug));
    let goes_straight = engine.has(OwnBug::CrossesWallsStraight);
    let first_check = if engine.0.contains(&Bug::LateCheck) { 2 } else { 1 };
    let (mut counts, mut taken) = (vec![[NEVER; 2]; cells.len()], 0);
    counts[0][0] = 1;
    let mut queue = VecDeque::from_iter(walk.source(0).map(|spot| (spot, 0, 1, None)));
    while let Some((from, broken, count, only_way)) = walk.take(&mut queue) {
        taken += 1;
        if walk.cell(from) == Some(goal) && count >= first_check && (broken == 1 || !must_break) {
            return Search { counts, arrival: Some((count, broken)), taken };
        }
        walk.around(from, |to, cell| {
            let broken = match cells[cell] {
                _ if only_way.is_some_and(|it| it != to) => return Met::Wall,
                OPEN if forgets => 0,
                OPEN => broken,
                _ if can_break && broken == 0 => usize::from(!never_spends),
                _ => return Met::Wall,
            };
            let known = &mut counts[walk.mark(cell)][if has_one_flag { 0 } else { broken }];
            let beyond = (2 * to.0 - from.0, 2 * to.1 - from.1);
            let only_way = (goes_straight && cells[cell] == WALL).then_some(beyond);
            if *known != NEVER && only_way.is_none() {
                return Met::Seen;
            }
            *known = count + 1;
            queue.push_back((to, broken, count + 1, only_way));
            Met::New
        });
    }
    Search { counts, arrival: None, taken }
}

impl Search {
    /// The cells of a shortest route with the walls broken so far, from the start. The search was sound.
    pub fn route(&self, input: &Input) -> Vec<(usize, usize)> {
        let before = |&(cell, broken): &(usize, usize)| {
            let wanted = self.counts[cell][broken] - 1;
            let broken = if input.cells()[cell] == WALL { 0 } else { broken };
            let mut around = neighbours(input.size(), cell, false);
            around.find(|&it| self.counts[it][broken] == wanted).map(|it| (it, broken))
        };
        let goal = self.arrival.map(|(_, broken)| (input.area() - 1, broken));
        let mut route = Vec::from_iter(std::iter::successors(goal, before));
        route.reverse();
        route
    }
}

pub fn without_a_break(input: &Input, engine: &Engine<OwnBug>) -> Option<Answer> {
    let (rows, cols) = input.size();
    let count = if engine.has(OwnBug::FirstDepthFirstRoute) {
        depth_first(engine.walk(input), &mut input.cells().to_vec(), (0, 0), 0)?
    } else if engine.has(OwnBug::CountsCellsReached) {
        let reached = engine.spread(input, [0], |cell, _| input.cells()[cell] == OPEN);
        input.cells_of(OPEN).filter(|&cell| reached.at(cell).is_some()).count() as u32
    } else {
        let search = search(input, engine, false);
        let (count, _) = search.arrival?;
        if engine.has(OwnBug::OnlyRightAndDown) && count as usize >= rows + cols {
            return None;
        }
        if engine.has(OwnBug::CountsCellsTaken) { search.taken } else { count }
    };
    Some(Answer::number(count))
}

pub fn with_a_break(input: &Input, engine: &Engine<OwnBug>) -> Option<Answer> {
    let arrival = |can_break| {
        let Search { arrival, taken, .. } = search(input, engine, can_break);
        arrival.map(|(count, _)| if engine.has(OwnBug::CountsCellsTaken) { taken } else { count })
    };
    let unbroken = engine.has(OwnBug::PrefersNoBreak).then(|| arrival(false)).flatten();
    let arrival = unbroken.or_else(|| arrival(!engine.has(OwnBug::NeverBreaks)));
    Some(arrival.map_or(Answer::word(input.spec().words[0]), Answer::number))
}

/// The cells on the first route that is found from `cell`. What it visits becomes a wall.
fn depth_first(walk: Walk, cells: &mut [u8], from: Spot, cell: usize) -> Option<u32> {
    cells[cell] = WALL;
    let mut rest = (cell + 1 == cells.len()).then_some(0);
    walk.around(from, |to, next| {
        if rest.is_none() && cells[next] == OPEN {
            rest = depth_first(walk, cells, to, next);
        }
        Met::New
    });
    rest.map(|it| it + 1)
}

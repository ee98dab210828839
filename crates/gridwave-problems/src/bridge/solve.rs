//! Label the islands, and search the sea from each until another is touched. No search goes further
//! than the best bridge so far, so even thousands of islands visit a cell only a few times.

use std::collections::VecDeque;

use gridwave_judge::{Answer, Input};

use super::spec::LAND;
use crate::spreading::{Engine, Met, Pieces, Walk, neighbours};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OwnBug {
    /// All islands grow at once, and the first two to touch are taken for the nearest.
    StopsAtFirstTouch,
    OnlyFromTheFirstIsland,
    /// Each island's bridge replaces the one before.
    KeepsTheLastIslands,
    OnlyStraight,
    CornersJoinIslands,
    BridgesCutCorners,
    /// The sea that one island's search has visited is closed to the next.
    KeepsItsMarks,
}

pub struct Bridge {
    pub length: u32,
    /// The cell from which the far shore was touched, and that of the shore.
    pub landing: [usize; 2],
}

/// For each cell of sea: the last search that came there, its island, and its distance from that.
#[derive(Clone, Copy, Default)]
struct Claim {
    search: u32,
    island: u32,
    distance: u32,
}

pub fn islands(input: &Input, engine: &Engine<OwnBug>) -> Pieces {
    let walk = engine.walk_unless(OwnBug::CornersJoinIslands, input);
    Pieces::find(walk, input.cells_of(LAND), |cell| input.cells()[cell] == LAND)
}

/// The bridge, and the island that it starts from.
pub fn shortest(input: &Input, engine: &Engine<OwnBug>, islands: &Pieces) -> Option<(Bridge, u32)> {
    let walk = engine.walk_unless(OwnBug::BridgesCutCorners, input);
    let mut land = Vec::from_iter(input.cells_of(LAND));
    let grows_all = engine.has(OwnBug::StopsAtFirstTouch);
    if !grows_all {
        land.sort_by_key(|&cell| islands.at(cell));
    }
    let searches = land.chunk_by(|&one, &next| grows_all || islands.at(one) == islands.at(next));
    let most = if engine.has(OwnBug::OnlyFromTheFirstIsland) { 1 } else { usize::MAX };
    let (mut claims, mut best) = (vec![Claim::default(); input.area()], None::<(Bridge, u32)>);
    for (search, sources) in (1..).zip(searches.take(most)) {
        let to_beat = best.as_ref().filter(|_| !engine.has(OwnBug::KeepsTheLastIslands));
        let limit = to_beat.map_or(u32::MAX, |(bridge, _)| bridge.length);
        let found = grow(walk, engine, islands, &mut claims, (search, sources), limit);
        best = found.map(|it| (it, islands.at(sources[0]))).or(best);
    }
    best
}

/// The first bridge of fewer than `limit` cells that a search from `sources` finds.
fn grow(
    walk: Walk,
    engine: &Engine<OwnBug>,
    islands: &Pieces,
    claims: &mut [Claim],
    (search, sources): (u32, &[usize]),
    limit: u32,
) -> Option<Bridge> {
    let start = |&cell: &usize| Some((walk.source(cell)?, cell, islands.at(cell), 0));
    let (mut queue, mut found) = (VecDeque::from_iter(sources.iter().filter_map(start)), None);
    let keeps_marks = engine.has(OwnBug::KeepsItsMarks);
    while let Some((spot, from, island, distance)) = walk.take(&mut queue).filter(|it| it.3 < limit)
    {
        walk.around(spot, |to, cell| {
            let claim = &mut claims[walk.mark(cell)];
            let (owner, beyond) = match islands.at(cell) {
                0 if claim.search == search => (claim.island, claim.distance),
                0 if claim.search > 0 && keeps_marks => return Met::Seen,
                0 => {
                    *claim = Claim { search, island, distance: distance + 1 };
                    queue.push_back((to, cell, island, distance + 1));
                    return Met::New;
                }
                other => (other, 0),
            };
            if owner != island {
                found.get_or_insert(Bridge { length: distance + beyond, landing: [from, cell] });
            }
            Met::Seen
        });
        if found.is_some() {
            break;
        }
    }
    found
}

pub fn length(input: &Input, engine: &Engine<OwnBug>) -> Option<Answer> {
    let islands = islands(input, engine);
    let length = match engine.has(OwnBug::OnlyStraight) {
        true => straight(input, &islands)?,
        false => shortest(input, engine, &islands)?.0.length,
    };
    Some(Answer::number(length))
}

/// The least sea between two islands in one row or column.
fn straight(input: &Input, islands: &Pieces) -> Option<u32> {
    let from = |cell: usize| {
        neighbours(input.size(), cell, false).filter(move |&next| next > cell).filter_map(
            move |next| {
                let (step, side) = (next - cell, input.size().1);
                let end = if step == 1 { (cell / side + 1) * side } else { input.area() };
                let (gap, shore) =
                    (next..end).step_by(step).enumerate().find(|it| islands.at(it.1) > 0)?;
                (islands.at(shore) != islands.at(cell)).then_some(gap as u32)
            },
        )
    };
    input.cells_of(LAND).flat_map(from).min()
}

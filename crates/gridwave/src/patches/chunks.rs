//! The steps of a network, for a map that is held in chunks.
//!
//! 1. Each chunk is labelled alone ([`fragments`]).
//! 2. Fragments that touch over a chunk's edge are joined, and get their ids ([`stitch`]).
//! 3. Each chunk is searched with all cells within the longest link round it ([`search`]).
//! 4. The links of all chunks go through Kruskal's method once more ([`assemble`]).
//!
//! That is exact. A link of the whole map lies within the window of the chunk that holds its first
//! end. There it is found, since a window only lacks other ways, and so can't make it needless.

pub use super::labels::Tally;
use super::labels::{self, Labels};
use super::model::Landscape;
pub use super::network::{Found, Span};
use super::network::{Home, Network};
pub use super::route::Route;
pub use super::window::Window;
use crate::grid::DisjointSets;
use crate::{BitGrid, Error, Pos, memory};

/// The patches that a `chunk` would have if it were the whole map, however small.
///
/// # Errors
/// If the landscape is not sound.
pub fn fragments(mut chunk: Landscape, window: &Window) -> Result<(Labels, Vec<Tally>), Error> {
    chunk.check()?;
    chunk.min_area = 0.0;
    Ok(chunk.label(window, chunk.closed(window).as_deref()))
}

/// The cells of a `chunk` of which two that touch at a corner keep the fragments there apart.
pub fn cutting(chunk: &Landscape, window: &Window) -> Option<BitGrid> {
    chunk.costs.as_ref().and_then(|_| chunk.closed(window)).map(|it| it.into_owned())
}

/// Gives each fragment the id of its patch, or 0; and the patches in the order of their ids.
/// `touching` has pairs of places in `fragments`.
pub fn stitch(
    fragments: &[Tally],
    touching: impl Iterator<Item = [u32; 2]>,
    window: &Window,
    min_area: f64,
) -> (Vec<u32>, Vec<Tally>) {
    let mut sets = DisjointSets::new(fragments.len());
    touching.for_each(|[one, other]| _ = sets.join(one, other));
    let (mut numbers, count) = sets.into_numbers();
    let mut tallies = memory::filled(Tally::NONE, count);
    numbers.iter().zip(fragments).for_each(|(&set, &part)| tallies[set as usize].add(part));
    let (ids, patches) = labels::number(&tallies, window, min_area, false);
    numbers.iter_mut().for_each(|set| *set = ids[*set as usize]);
    (numbers, patches)
}

/// How far on the ground a link can reach, given the `costs` that are named.
pub fn reach(max_link: f64, costs: impl Iterator<Item = f64>) -> f64 {
    max_link / costs.fold(1.0, f64::min)
}

/// The links whose first end is in a `chunk`, and the homes of its points. `part` is the chunk
/// widened by `reach`. `ids` has those cells' patches in reading order, and stands for their sources.
/// All positions are the map's.
///
/// # Errors
/// If the landscape is not sound.
pub fn search(
    mut part: Landscape,
    chunk: &Window,
    reach: f64,
    ids: &[u32],
) -> Result<(Vec<Found>, Vec<Option<Home>>), Error> {
    let (size, window) = (part.sources.size(), &chunk.widened(reach));
    // Two stretches of columns don't touch on the map, so the spare column between them is closed.
    let spare = window.cols[0].len();
    for (row, ids) in ids.chunks(size.cols).enumerate() {
        part.sources.row_mut(row).fill(0);
        part.sources.set_span(Pos::new(row, 0), ids, |id| id != 0);
        if spare < size.cols {
            part.sources.set(Pos::new(row, spare), false);
            if let Some(costs) = &mut part.costs {
                let barriers = costs.barriers.get_or_insert_with(|| BitGrid::empty(size));
                barriers.set(Pos::new(row, spare), true);
            }
        }
    }
    part.points.iter_mut().for_each(|point| *point = window.local(*point));
    part.min_area = 0.0;
    part.check()?;

    let id_at = |cell: Pos| ids[size.index(cell)];
    let closed = part.closed(window);
    let labels = part.label(window, closed.as_deref()).0;
    let (links, homes) = part.search(&labels, window, closed.as_deref(), &id_at, &mut drop)?;
    let mut found = Vec::new();
    for (mut span, ids) in links.filter(|(_, ids)| ids[0] != ids[1]) {
        span.ends = span.ends.map(|cell| window.on_map(cell));
        if chunk.rows.contains(&span.ends[0].row) && chunk.cols[0].contains(&span.ends[0].col) {
            memory::push(&mut found, (span, ids));
        }
    }
    Ok((found, homes))
}

/// The network of the whole map, from the links of all chunks and each point's patch and distance.
pub fn assemble(
    patches: &[Tally],
    mut links: Vec<Found>,
    homes: &[Option<(u32, f64)>],
    window: &Window,
) -> Network {
    let homes = homes.iter().map(|home| home.map(|(patch, distance)| Home { patch, distance }));
    links.sort_unstable_by_key(|(span, _)| (span.key, span.ends));
    Network::new(labels::patches(patches, window), links.into_iter(), homes.collect())
}

//! Are two cells linked? Follow shorelines, instead of flooding ponds.
//!
//! Call the set cells water, and all else ice, the outside of the grid too. A *shoreline* is a
//! closed curve between water and ice. Two cells of water are apart exactly if a shoreline runs
//! between them, and shorelines are usually far shorter than ponds are large.

use super::patches::{Patches, patches};
use super::{sweep, walk};
use crate::grid::Moves;
use crate::{BitGrid, Pos};

/// For each of the `ends`, which must be set, the first that it is linked to.
///
/// Short [`walk`]s along the nearest shorelines usually settle it. When one has cost about as much as
/// a pass over the grid would, that takes over. For two ends it is a [`sweep`] of all the shorelines,
/// after a [`shrink`](super::shrink) if they wind much. More ends need the [`patches()`], which are given too.
pub(crate) fn leaders(open: &BitGrid, ends: &[Pos], moves: Moves) -> (Vec<usize>, Option<Patches>) {
    if let Some(leaders) = by_walks(open, ends, moves) {
        (leaders, None)
    } else if let Ok(ends) = ends.try_into() {
        let are_linked = sweep::linked(open, ends, moves, sweep::is_winding(open, moves));
        (vec![0, usize::from(!are_linked)], None)
    } else {
        let (leaders, patches) = by_labels(open, ends, moves);
        (leaders, Some(patches))
    }
}

fn by_walks(open: &BitGrid, ends: &[Pos], moves: Moves) -> Option<Vec<usize>> {
    let (words, mut leaders) = (open.words().len(), Vec::from_iter(0..ends.len()));
    // Enough for a few shorelines that cross the grid, however few words that has.
    let steps = &mut ((16 * open.rows().min(open.cols())).min(words) + words / 4);
    for (end, other) in (0..ends.len()).flat_map(|end| (0..end).map(move |other| (end, other))) {
        let are_leaders = leaders[end] == end && leaders[other] == other;
        if are_leaders && walk::linked(open, [ends[other], ends[end]], moves, steps)? {
            leaders[end] = other;
        }
    }
    Some(leaders)
}

fn by_labels(open: &BitGrid, ends: &[Pos], moves: Moves) -> (Vec<usize>, Patches) {
    let (labels, mut sets) = patches(open, moves);
    let roots = Vec::from_iter(ends.iter().map(|&end| sets.root(labels.at(open, end))));
    let leaders = roots.iter().map(|root| roots.iter().take_while(|&it| it != root).count());
    (leaders.collect(), (labels, sets))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reference;
    use crate::wave::on_every_path;

    /// A grid with `share` in 256 of its cells open, two of them, and whether a flood links those.
    fn flooded(
        (rows, cols): (usize, usize),
        share: u8,
        moves: Moves,
        rng: &mut fastrand::Rng,
    ) -> (BitGrid, [Pos; 2], bool) {
        let mut open = BitGrid::from_fn(rows, cols, |_| rng.u8(..) < share).unwrap();
        let ends = [(); 2].map(|()| Pos::new(rng.usize(..rows), rng.usize(..cols)));
        ends.iter().for_each(|&end| open.set(end, true));
        let is_open = |row, col| open.get(Pos::new(row, col));
        let pond = reference::flood(rows, cols, ends[0], moves == Moves::Eight, is_open);
        (open, ends, pond[ends[1].row][ends[1].col])
    }

    #[test]
    fn the_walk_the_sweep_the_shrinking_and_the_labels_each_agree_with_a_flood() {
        on_every_path(|| {
            let mut rng = fastrand::Rng::with_seed(3);
            let mut outcomes = [0; 2];
            for _ in 0..1500 {
                let (rows, cols) = reference::awkward_size(&mut rng);
                let moves = if rng.bool() { Moves::Four } else { Moves::Eight };
                let share = rng.u8(60..);
                let (open, ends, expected) = flooded((rows, cols), share, moves, &mut rng);
                assert_eq!(walk::linked(&open, ends, moves, &mut { usize::MAX }), Some(expected));
                assert_eq!(sweep::linked(&open, ends, moves, false), expected);
                assert_eq!(sweep::linked(&open, ends, moves, true), expected);
                let (leaders, _) = by_labels(&open, &[ends[0], ends[1], ends[0]], moves);
                assert_eq!(leaders, [0, usize::from(!expected), 0]);
                outcomes[usize::from(expected)] += 1;
            }
            assert!(outcomes.iter().all(|&count| count > 300), "{outcomes:?}");
        });
    }

    #[test]
    fn shrinking_in_tall_bands_agrees_with_a_flood_where_ponds_barely_link() {
        let (mut rng, mut outcomes) = (fastrand::Rng::with_seed(4), [0; 2]);
        for _ in 0..60 {
            let (rows, cols) = (rng.usize(200..560), rng.usize(100..360));
            // Just past the shares at which open cells begin to span a grid.
            let (moves, share) = rng.choice([(Moves::Four, 156), (Moves::Eight, 108)]).unwrap();
            let (open, ends, expected) = flooded((rows, cols), share, moves, &mut rng);
            on_every_path(|| {
                for height in [7, 256] {
                    assert_eq!(sweep::in_bands(&open, ends, moves, true, height), expected);
                }
            });
            outcomes[usize::from(expected)] += 1;
        }
        assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
    }
}

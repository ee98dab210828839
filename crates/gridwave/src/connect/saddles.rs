//! The merges of one day, from the cells that are open before it and after it.
//!
//! The day's cells open in reading order. Most only widen a patch. A *saddle* is one whose open
//! neighbours are not linked within its 3×3 square, and only a saddle can link two patches.
//!
//! ```text
//! . . X      . . X      `o` opens, and `.` is open by then
//! . o X      X o X
//! . X X      X . .      the second `o` is a saddle
//! ```
//!
//! Words find the saddles. Each is a pass between patches of the day before, for [`Merges`].

use fearless_simd::dispatch;

use super::merges::Merges;
use super::outline::Join;
use super::{Day, MapView};
use crate::grid::{Moves, ones};
use crate::wave::Patches;
use crate::{BitGrid, Pos, memory, parallel};

/// So many words are searched before their saddles are opened.
const BAND_WORDS: usize = if cfg!(test) { 4 } else { 1 << 12 };

/// The merges of the groups whose `firsts` are given. The patches are those of `before`.
pub(super) fn joins(
    map: MapView,
    firsts: &[usize],
    day: Day,
    [before, after]: [&BitGrid; 2],
    (labels, sets): Patches,
) -> Vec<Join> {
    let (size, moves) = (before.size(), map.metric.moves());
    let groups = firsts.iter().map(|&first| (first, labels.at(before, map.points[first])));
    let (mut merges, height) = (Merges::new(sets, groups), BAND_WORDS.div_ceil(before.stride()));
    let (threads, bands) =
        (parallel::threads_for(8 * after.words().len()), size.rows.div_ceil(height));
    let _ = parallel::in_turns(threads, bands, &mut merges, |(cells, passes), band, turn| {
        dispatch!(crate::wave::level(), _ => {
            for row in band * height..size.rows.min((band + 1) * height) {
                saddles([before, after], row, moves, cells);
            }
            for cell in Vec::drain(cells, ..) {
                let mut own = None;
                for &step in moves.steps() {
                    let is_open = |&at: &Pos| (if at < cell { after } else { before }).get(at);
                    let Some(side) = size.step(cell, step).filter(is_open) else { continue };
                    // A cell of this day is in the patch from which it grew.
                    let older = Some(side).filter(|&at| before.get(at));
                    let mut around = size.neighbours(side, moves);
                    let older = older.or_else(|| around.find(|&at| before.get(at)));
                    let label = labels.at(before, older.expect("growth comes from a neighbour"));
                    if let Some(own) = own.replace(label).filter(|&own| own != label) {
                        memory::push(passes, (cell, [own, label]));
                    }
                }
            }
        });
        let merges = turn.wait().ok_or(())?;
        Vec::drain(passes, ..).for_each(|(cell, sides)| merges.open(day, cell, sides));
        if merges.are_done() { Err(()) } else { Ok(()) }
    });
    merges.into_joins()
}

/// Adds the saddles of a row, from left to right.
#[inline(always)]
fn saddles([before, after]: [&BitGrid; 2], row: usize, moves: Moves, cells: &mut Vec<Pos>) {
    let above = if row > 0 { after.row(row - 1) } else { &[] };
    let below = if row + 1 < before.rows() { before.row(row + 1) } else { &[] };
    let (old, new) = (before.row(row), after.row(row));
    for word in (0..old.len()).filter(|&word| old[word] != new[word]) {
        let at = |row: &[u64], word: usize| row.get(word).copied().unwrap_or(0);
        let left = |row| at(row, word) << 1 | at(row, word.wrapping_sub(1)) >> 63;
        let right = |row| at(row, word) >> 1 | at(row, word + 1) << 63;
        let sides = [at(above, word), right(old), at(below, word), left(new)];
        let corners = [right(above), right(below), left(below), left(above)];
        // Going round the cell, count where a stretch of open neighbours ends, or for eight begins.
        let (mut once, mut twice) = (0, 0);
        for (turn, (side, corner)) in sides.into_iter().zip(corners).enumerate() {
            let next = sides[(turn + 1) % 4];
            let edge = if moves == Moves::Four {
                side & !(corner & next)
            } else {
                !side & (corner | next)
            };
            (once, twice) = (once | edge, twice | once & edge);
        }
        for bit in ones(&[twice & new[word] & !old[word]]) {
            memory::push(cells, Pos::new(row, 64 * word + bit));
        }
    }
}

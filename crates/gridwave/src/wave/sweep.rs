//! Are two cells linked? Trace every shoreline at once, with a *sweep line* from the top row down.
//!
//! A *strand* is a place where a shoreline passes through a row, drawn here as `|`. Shorelines
//! never cross, so strands keep their order from left to right. Between two rows nothing can happen
//! but that two neighbouring strands begin (the *top* of a bend) or end (its *bottom*).
//!
//! ```text
//! X|. . . . .|X     two strands begin
//! X|A|X X X|.|X     two begin between them; A's ray crosses 1 strand
//! X|.|X|B|X|.|X     two more begin; B's ray crosses 3 strands
//! X|.|X X X|.|X     the middle two end, which closes the shoreline round B
//! X|. . . . .|X
//! ```
//!
//! From each of the two cells, a *ray* runs to the left edge. A cell is inside a closed curve if
//! its ray crosses the curve an odd number of times. So a shoreline runs between the cells exactly
//! if the two rays together cross it an odd number of times. The shoreline round B is crossed once,
//! so A and B are apart.
//!
//! What has been traced of a shoreline is a set of *arcs*, each with a strand at both ends. An arc
//! keeps only its ends and the parity of its crossings. A top starts an arc. A bottom ties two arcs
//! into one, or closes a shoreline if its strands are the two ends of one arc.
//!
//! Word arithmetic finds the bends, and only rows with bends cost more than that: a corridor that
//! runs straight, slants or turns a corner is nearly free. The worst case is a maze, which is all
//! bends. Bands of rows are traced side by side, and their arcs are then tied together.

use std::ops::Range;

use fearless_simd::dispatch;

use super::shrink;
use super::strands::{Apart, Strands};
use crate::grid::Moves;
use crate::{BitGrid, Pos, memory, parallel};

/// Each band costs some bytes for each strand that enters it, so it must have this many rows.
const LEAST_BAND: usize = if cfg!(test) { 1 } else { 256 };
/// One row in so many is looked at. It is a prime, so as not to fall in step with a pattern.
const SAMPLED_ROW: usize = 101;
/// For each word. A maze has five, and land cover up to two.
const MANY_BENDS: usize = 2;
/// Room for bends is made for so many words at a time, since a long row may have next to none.
const PIECE: usize = if cfg!(test) { 2 } else { 256 };

/// If it `shrinks`, each band is straightened first, which pays on shorelines that wind much.
pub(super) fn linked(open: &BitGrid, ends: [Pos; 2], moves: Moves, shrinks: bool) -> bool {
    in_bands(open, ends, moves, shrinks, LEAST_BAND)
}

pub(super) fn in_bands(
    open: &BitGrid,
    ends: [Pos; 2],
    moves: Moves,
    shrinks: bool,
    least: usize,
) -> bool {
    let ends = match shrinks.then(|| shrink::ends(open, ends, moves)) {
        Some(Err(were_linked)) => return were_linked,
        Some(Ok(moved)) => moved,
        None => ends,
    };
    // The last band ends with the outside, below the grid.
    let (rows, threads) = (open.rows() + 1, parallel::threads_for(8 * open.words().len()));
    let height = if shrinks { least } else { rows.div_ceil(4 * threads).max(least) };
    let outside = memory::zeros(open.stride());
    let trace = |shrunk: &mut Vec<u64>, band: usize, turn: &mut parallel::Turn<Strands, Apart>| {
        let rows = band * height..rows.min((band + 1) * height);
        let read = rows.start.saturating_sub(1)..rows.end.min(open.rows());
        let (step, words) = match shrinks {
            true => (shrink::rows(open, read.clone(), moves, shrunk), &shrunk[..]),
            false => (open.stride(), &open.words()[read.start * open.stride()..]),
        };
        let cells = |row: usize| match read.contains(&row) {
            true => &words[(row - read.start) * step..][..open.stride()],
            false => &outside[..],
        };
        // Dispatched for the sake of the instructions that count and find bits.
        let band = dispatch!(super::level(), _ => sweep(cells, open.cols(), rows, ends, moves))?;
        turn.wait().map_or(Ok(()), |above| above.append(&band))
    };
    parallel::in_turns(threads, rows.div_ceil(height), Strands::default(), trace).is_ok()
}

/// Whether a sample of the rows has so many bends that it pays to straighten the shorelines.
pub(super) fn is_winding(open: &BitGrid, moves: Moves) -> bool {
    let (rows, mut bends) = ((1..open.rows()).step_by(SAMPLED_ROW), Bends::default());
    let words = rows.len() * open.stride();
    let counts = rows.map(|row| {
        bends.find(open.row(row - 1), open.row(row), moves);
        bends.bottoms.count + bends.tops.count
    });
    counts.sum::<usize>() > MANY_BENDS * words
}

#[inline(always)]
fn sweep<'a>(
    cells: impl Fn(usize) -> &'a [u64],
    cols: usize,
    rows: Range<usize>,
    ends: [Pos; 2],
    moves: Moves,
) -> Result<Strands, Apart> {
    let mut above = cells(rows.start.wrapping_sub(1));
    // A strand may lie on the right edge, but they come in pairs.
    let entries = strands_up_to(above, cols - 1).next_multiple_of(2);
    let (mut strands, mut bends) = (Strands::entering(entries), Bends::default());
    for row in rows {
        let below = cells(row);
        if above != below {
            bends.find(above, below, moves);
            strands.end(bends.bottoms.all())?;
            strands.begin(bends.tops.all());
        }
        for end in ends.iter().filter(|end| end.row == row) {
            strands.cross(strands_up_to(below, end.col));
        }
        above = below;
    }
    Ok(strands)
}

/// How many strands pass through the row to the left of the cell in `col`.
#[inline(always)]
fn strands_up_to(row: &[u64], col: usize) -> usize {
    let (mut count, mut previous) = (0, 0);
    for (index, &word) in row[..=col / 64].iter().enumerate() {
        let wanted = if index == col / 64 { u64::MAX >> (63 - col % 64) } else { u64::MAX };
        count += ((word ^ from_left(word, previous)) & wanted).count_ones() as usize;
        previous = word;
    }
    count
}

/// For each cell of `word`, the cell to its left.
#[inline(always)]
fn from_left(word: u64, previous: u64) -> u64 {
    word << 1 | previous >> 63
}

/// The bends between two rows, each as the place of its right strand among its row's strands.
#[derive(Default)]
struct Bends {
    /// Pairs of the upper row's strands that end.
    bottoms: Places,
    /// Pairs of the lower row's strands that begin.
    tops: Places,
}

impl Bends {
    #[inline(always)]
    fn find(&mut self, above: &[u64], below: &[u64], moves: Moves) {
        self.bottoms.clear();
        self.tops.clear();
        let mut scan = Scan::default();
        for (above, below) in above.chunks(PIECE).zip(below.chunks(PIECE)) {
            self.bottoms.make_room();
            self.tops.make_room();
            for (&upper, &lower) in above.iter().zip(below) {
                scan.word(upper, lower, moves, self);
            }
        }
        // A strand may lie on the right edge of the last word.
        scan.word(0, 0, moves, self);
    }
}

/// What one word of a pair of rows hands to the next.
#[derive(Default)]
struct Scan {
    upper: u64,
    lower: u64,
    upper_strands: usize,
    lower_strands: usize,
    carries: [bool; 2],
}

impl Scan {
    #[inline(always)]
    fn word(&mut self, upper: u64, lower: u64, moves: Moves, bends: &mut Bends) {
        let (upper_left, lower_left) = (from_left(upper, self.upper), from_left(lower, self.lower));
        (self.upper, self.lower) = (upper, lower);
        let (upper_edges, lower_edges) = (upper ^ upper_left, lower ^ lower_left);
        // Where both rows have the same strands, any level stretch of shoreline runs on unchanged,
        // unless cells touch at a corner.
        if upper_edges != lower_edges || upper_edges & (upper ^ lower) != 0 {
            let cells = [[upper, upper_left], [lower, lower_left]];
            let [round_upper, between_upper] =
                level_stretches(cells[0], cells[1], moves, &mut self.carries[0]);
            let [round_lower, between_lower] =
                level_stretches(cells[1], cells[0], moves, &mut self.carries[1]);
            bends.bottoms.add(round_upper | between_lower, upper_edges, self.upper_strands);
            bends.tops.add(round_lower | between_upper, lower_edges, self.lower_strands);
        }
        self.upper_strands += upper_edges.count_ones() as usize;
        self.lower_strands += lower_edges.count_ones() as usize;
    }
}

/// Finds the bends among the *stretches* where the row `wet` is open and the row `dry` is not. Each
/// row comes with its shift from the left.
///
/// A shoreline runs level along a stretch, and at each end turns into one of the two rows. The
/// result is the right ends of the stretches that turn into the wet row at both ends, and of those
/// that turn into the dry row at both. Any other stretch only carries a strand sideways.
///
/// One sum tells every right end how its left end turned:
///
/// ```text
/// wet           X . . . X . . . .
/// dry           X X X X X . X X .
/// stretch       0 1 1 1 0 0 1 1 0
/// starts_wet    0 1 0 0 0 0 0 0 0
/// their sum     0 0 0 0 1 0 1 1 0     the carry arrives just past the first stretch only
/// ```
#[inline(always)]
fn level_stretches(wet: [u64; 2], dry: [u64; 2], moves: Moves, carry: &mut bool) -> [u64; 2] {
    let (stretch, stretch_left) = (wet[0] & !dry[0], wet[1] & !dry[1]);
    // Where cells touch at a corner, the moves decide which way the shoreline turns.
    let [turns_dry, turns_dry_left] = if moves == Moves::Four { wet } else { dry };
    let starts_wet = stretch & !stretch_left & !turns_dry_left;
    let started_wet;
    (started_wet, *carry) = stretch.carrying_add(starts_wet, *carry);
    let ends = stretch_left & !stretch;
    [ends & started_wet & !turns_dry, ends & !started_wet & turns_dry]
}

/// The bends of one kind between two rows. Whether a word has any is a guess, so the words are first
/// listed without a branch.
#[derive(Default)]
struct Places {
    /// The first `listed` are a word's bends, its edges, and how many strands are to its left.
    words: Vec<(u64, u64, usize)>,
    listed: usize,
    count: usize,
    room: Vec<usize>,
}

impl Places {
    #[inline(always)]
    fn clear(&mut self) {
        (self.listed, self.count) = (0, 0);
    }

    /// For a [`PIECE`] and one word more.
    #[inline(always)]
    fn make_room(&mut self) {
        if self.words.len() <= self.listed + PIECE {
            memory::reserve(&mut self.words, PIECE + 1);
            self.words.resize(self.words.len() + PIECE + 1, (0, 0, 0));
        }
    }

    #[inline(always)]
    fn add(&mut self, bends: u64, edges: u64, before: usize) {
        self.words[self.listed] = (bends, edges, before);
        self.listed += usize::from(bends != 0);
        self.count += bends.count_ones() as usize;
    }

    /// The places of the bends among their row's strands. They are written a few at a time, overshooting.
    #[inline(always)]
    fn all(&mut self) -> &[usize] {
        if self.room.len() < self.count + 64 {
            self.room = memory::zeros(2 * self.count + 64);
        }
        let mut written = 0;
        for &(mut bends, edges, before) in &self.words[..self.listed] {
            let room = self.room[written..][..64].as_chunks_mut::<4>().0;
            written += bends.count_ones() as usize;
            for places in room {
                for place in places {
                    let passed = (edges << 1).wrapping_shl(!bends.trailing_zeros());
                    *place = before + passed.count_ones() as usize;
                    bends &= bends.wrapping_sub(1);
                }
                if bends == 0 {
                    break;
                }
            }
        }
        &self.room[..written]
    }
}

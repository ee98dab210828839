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
//! bends.

use fearless_simd::dispatch;

use crate::grid::Moves;
use crate::{BitGrid, Pos};

/// Strands are copied in blocks of this many, overshooting, since most stretches are shorter.
const BLOCK: usize = 16;

pub(super) fn linked(open: &BitGrid, ends: [Pos; 2], moves: Moves) -> bool {
    // Dispatched for the sake of the instructions that count and find bits.
    dispatch!(super::level(), _ => sweep(open, ends, moves))
}

#[inline(always)]
fn sweep(open: &BitGrid, ends: [Pos; 2], moves: Moves) -> bool {
    let outside = vec![0; open.stride()];
    let (mut strands, mut bends) = (Strands::default(), Bends::default());
    let mut above = &outside[..];
    for row in 0..=open.rows() {
        let below = if row < open.rows() { open.row(row) } else { &outside };
        if above != below {
            bends.find(above, below, moves);
            if strands.end(bends.bottoms.all()) == Closed::BetweenTheCells {
                return false;
            }
            strands.begin(bends.tops.all());
        }
        for end in ends.iter().filter(|end| end.row == row) {
            strands.cross(strands_up_to(below, end.col));
        }
        above = below;
    }
    true
}

/// How many strands pass through the row to the left of the cell in `col`.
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
        (self.bottoms.count, self.tops.count) = (0, 0);
        let mut scan = Scan::default();
        for (&upper, &lower) in above.iter().zip(below) {
            scan.word(upper, lower, moves, self);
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

/// A list with room to spare, so that it can be filled eight at a time without a branch for each.
#[derive(Default)]
struct Places {
    room: Vec<usize>,
    count: usize,
}

impl Places {
    /// Adds the places of `bends` among the `edges`, which have `before` strands to their left.
    #[inline(always)]
    fn add(&mut self, mut bends: u64, edges: u64, before: usize) {
        if bends == 0 {
            return;
        }
        if self.room.len() < self.count + 64 {
            self.room.resize(2 * self.count + 64, 0);
        }
        let room = self.room[self.count..][..64].as_chunks_mut::<8>().0;
        self.count += bends.count_ones() as usize;
        for places in room {
            for place in places {
                *place = before + (edges & bends.wrapping_sub(1) & !bends).count_ones() as usize;
                bends &= bends.wrapping_sub(1);
            }
            if bends == 0 {
                return;
            }
        }
    }

    fn all(&self) -> &[usize] {
        &self.room[..self.count]
    }
}

#[derive(PartialEq)]
enum Closed {
    BetweenTheCells,
    NothingBetween,
}

/// The loose ends of the shorelines that have been traced so far.
#[derive(Default)]
struct Strands {
    /// The first `count` are the strands of the current row, from left to right.
    order: Vec<u32>,
    count: usize,
    next_order: Vec<u32>,
    /// For each strand, the other end of its arc times two, plus the parity of the arc's crossings.
    arcs: Vec<u32>,
    unused: Vec<[u32; 2]>,
}

impl Strands {
    /// Ties the arcs of each pair together.
    #[inline(always)]
    fn end(&mut self, bottoms: &[usize]) -> Closed {
        if bottoms.is_empty() {
            return Closed::NothingBetween;
        }
        let (order, next, arcs) = (&self.order[..], &mut self.next_order[..], &mut self.arcs[..]);
        let (mut read, mut written, mut parted) = (0, 0, false);
        self.unused.extend(bottoms.iter().map(|&place| [order[place - 1], order[place]]));
        for &place in bottoms {
            written += copy(&order[read..], &mut next[written..], place - 1 - read);
            read = place + 1;
            let (left, right) = (order[place - 1], order[place]);
            let (left_arc, right_arc) = (arcs[left as usize], arcs[right as usize]);
            parted |= left_arc == right << 1 | 1;
            arcs[left_arc as usize >> 1] = right_arc ^ left_arc & 1;
            arcs[right_arc as usize >> 1] = left_arc ^ right_arc & 1;
        }
        self.count = written + copy(&order[read..], &mut next[written..], self.count - read);
        std::mem::swap(&mut self.order, &mut self.next_order);
        if parted { Closed::BetweenTheCells } else { Closed::NothingBetween }
    }

    /// Starts a new arc at each pair.
    #[inline(always)]
    fn begin(&mut self, tops: &[usize]) {
        if tops.is_empty() {
            return;
        }
        while self.unused.len() < tops.len() {
            let strand = self.arcs.len() as u32;
            self.unused.push([strand, strand + 1]);
            self.arcs.extend([0, 0]);
            self.order.resize(self.arcs.len() + BLOCK, 0);
            self.next_order.resize(self.arcs.len() + BLOCK, 0);
        }
        let (order, next, arcs) = (&self.order[..], &mut self.next_order[..], &mut self.arcs[..]);
        let (mut read, mut written) = (0, 0);
        let fresh = self.unused.drain(self.unused.len() - tops.len()..);
        for (&place, [left, right]) in tops.iter().zip(fresh) {
            read += copy(&order[read..], &mut next[written..], place - 1 - written);
            written = place + 1;
            next[place - 1..written].copy_from_slice(&[left, right]);
            (arcs[left as usize], arcs[right as usize]) = (right << 1, left << 1);
        }
        self.count = written + copy(&order[read..], &mut next[written..], self.count - read);
        std::mem::swap(&mut self.order, &mut self.next_order);
    }

    /// Notes that a ray crosses the first `count` strands.
    fn cross(&mut self, count: usize) {
        for &strand in &self.order[..count] {
            self.arcs[strand as usize] ^= 1;
            let other_end = self.arcs[strand as usize] >> 1;
            self.arcs[other_end as usize] ^= 1;
        }
    }
}

/// Copies `count` strands, and perhaps more: a copy of a fixed size needs no loop.
#[inline(always)]
fn copy(from: &[u32], to: &mut [u32], count: usize) -> usize {
    to[..BLOCK].copy_from_slice(&from[..BLOCK]);
    if count > BLOCK {
        to[..count].copy_from_slice(&from[..count]);
    }
    count
}

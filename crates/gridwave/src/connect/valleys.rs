//! The *valleys* of each row, in which the days fall and then rise, and where they touch.
//!
//! Over the columns that two valleys share, the later of their days falls and then rises too. So
//! they first touch at its last fall, which bits find at once, however long the stretch is:
//!
//! ```text
//! above        3 2 1 0 1 2
//! here         2 1 2 3 4 5
//! the later    3 2 2 3 4 5
//! its falls    0 1 0 0 0 0     they touch on day 2, in the second column
//! ```
//!
//! Most touches lie along a ridge, and are of no use: the two valleys are linked on an earlier day
//! by way of their neighbours. Those are left out.

use std::hint::{black_box, select_unpredictable};
use std::ops::Range;

use fearless_simd::{Simd, dispatch};

use super::day::RawDay;
use crate::grid::{Moves, Size, ones};
use crate::wave::{self, bitmask};
use crate::{Pos, memory};

/// The bottom of a valley of the band above, whose basin may have opened at any time.
pub(super) const UNKNOWN: u32 = u32::MAX;

/// Where two valleys or two basins touch.
#[derive(Clone, Copy, Default)]
pub(super) struct Pass<D> {
    pub(super) day: D,
    /// The index of the later to open of the two cells that touch.
    pub(super) cell: u32,
    pub(super) sides: [u32; 2],
}

/// The valleys, numbered in reading order.
pub(super) struct Valleys {
    pub(super) size: Size,
    /// Each valley's first column.
    starts: Vec<u32>,
    /// Each row's first valley, and at last the number of valleys.
    firsts: Vec<u32>,
}

impl Valleys {
    pub(super) fn new(size: Size) -> Self {
        Self { size, starts: Vec::new(), firsts: vec![0] }
    }

    pub(super) fn at(&self, pos: Pos) -> u32 {
        let (first, end) = (self.firsts[pos.row], self.firsts[pos.row + 1]);
        let starts = &self.starts[first as usize..end as usize];
        first + starts.partition_point(|&start| start as usize <= pos.col) as u32 - 1
    }

    /// The valleys of a row, each with its columns.
    #[inline(always)]
    pub(super) fn in_row(&self, row: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
        let valleys = self.firsts[row] as usize..self.firsts[row + 1] as usize;
        let starts = self.starts[valleys.clone()].iter().map(|&start| start as usize);
        let ends = starts.clone().skip(1).chain([self.size.cols]);
        valleys.zip(starts.zip(ends).map(|(start, end)| start..end))
    }

    /// Adds the next band's. Gives the number here of the valley that the survey calls 0.
    pub(super) fn append<D>(&mut self, survey: &Survey<D>) -> u32 {
        let first = self.firsts[self.firsts.len().saturating_sub(2)];
        memory::reserve(&mut self.starts, survey.starts.len());
        self.starts.extend(&survey.starts);
        memory::reserve(&mut self.firsts, survey.ends.len());
        self.firsts.extend(survey.ends.iter().map(|end| first + end));
        first
    }
}

/// The valleys of one band, numbered from those of the row above it.
#[derive(Default)]
pub(super) struct Survey<D> {
    /// Each of its own valleys' first column, and each valley's first cell to open.
    starts: Vec<u32>,
    bottoms: Vec<u32>,
    /// For each of its own rows, the number after that of its last valley.
    ends: Vec<u32>,
    /// Room for the touches, of which the first `touched` are in use.
    touches: Vec<Pass<D>>,
    touched: usize,
    count: u32,
    above: Vec<D>,
    /// The columns at which the valleys of the row above, and of this one, start and end.
    borders: [Vec<u32>; 2],
    /// For each of the same valleys, a day by which it is linked to the next.
    links: [Vec<D>; 2],
    /// Those of a row, and of its cells with the ones above, above right and above left of them.
    /// Each has an empty word at both ends.
    falls: [Vec<u64>; 4],
}

impl<D: RawDay> Survey<D> {
    pub(super) fn clear(&mut self) {
        self.starts.clear();
        self.bottoms.clear();
        self.ends.clear();
        self.count = 0;
    }

    /// The last row's touches with the row above, and then within it. Also the bottoms.
    pub(super) fn take_touches(&mut self) -> (&mut [Pass<D>], &mut [u32]) {
        (&mut self.touches[..std::mem::take(&mut self.touched)], &mut self.bottoms)
    }

    pub(super) fn add_row(&mut self, row: usize, is_own: bool, days: &[D], moves: Moves) {
        self.borders.swap(0, 1);
        self.links.swap(0, 1);
        dispatch!(wave::level(), simd => {
            self.split(simd, days);
            if is_own {
                self.add_valleys(simd, row, days, moves);
            }
        });
        self.count += self.borders[1].len() as u32 - 1;
        if is_own {
            memory::push(&mut self.ends, self.count);
        } else {
            self.bottoms = memory::filled(UNKNOWN, self.count as usize);
        }
        self.above.clear();
        memory::reserve(&mut self.above, days.len());
        self.above.extend(days);
    }

    /// Finds the borders of a row, in which a valley starts at each fall that follows no other. Of
    /// two cells of one day the right one opens later, so that is a rise.
    #[inline(always)]
    fn split<S: Simd>(&mut self, simd: S, days: &[D]) {
        let (borders, all_falls) = (&mut self.borders[1], &mut self.falls[0]);
        // Between two starts there is a fall and a rise.
        restart(borders, days.len() / 2 + 2);
        restart(all_falls, days.len() / 64 + 3);
        all_falls.push(0);
        borders.push(0);
        let mut last_fall = 1;
        for start in (1..days.len()).step_by(64) {
            let mut spare = None;
            let [left, right] = windows(days, start, &mut spare);
            let falls = bitmask(simd, |lane| right[lane] < left[lane]);
            all_falls.push(falls);
            for bit in
                ones(&[falls & !(falls << 1 | std::mem::replace(&mut last_fall, falls >> 63))])
            {
                borders.push((start + bit) as u32);
            }
        }
        all_falls.push(0);
        borders.push(days.len() as u32);
        restart(&mut self.links[1], borders.len());
        self.links[1].extend(borders[1..].iter().map(|&end| days[end as usize - 1]));
    }

    #[inline(always)]
    fn add_valleys<S: Simd>(&mut self, simd: S, row: usize, here: &[D], moves: Moves) {
        let room = 6 * (self.borders[0].len() + self.borders[1].len());
        if let Some(more) = room.checked_sub(self.touches.len()) {
            memory::reserve(&mut self.touches, more);
            self.touches.resize(room, Pass::default());
        }
        if row > 0 {
            self.touch_rows(simd, row, here, moves);
        }
        let (borders, falls, links) =
            (&self.borders[1][..], &self.falls[0][..], &self.links[1][..]);
        memory::reserve(&mut self.starts, links.len());
        self.starts.extend(&borders[..links.len()]);
        memory::reserve(&mut self.bottoms, links.len());
        let first_cell = (row * here.len()) as u32;
        for ends in borders.windows(2) {
            self.bottoms
                .push(first_cell + lowest(falls, ends[0] as usize, ends[1] as usize) as u32);
        }
        let (touches, mut touched) = (&mut self.touches[..], self.touched);
        for (index, (&start, &link)) in borders[1..links.len()].iter().zip(links).enumerate() {
            // The fall that starts a valley is from the higher cell.
            let (day, left) = (here[start as usize - 1], self.count + index as u32);
            touches[touched] = Pass { day, cell: first_cell + start - 1, sides: [left, left + 1] };
            touched += usize::from(day == link);
        }
        self.touched = touched;
    }

    /// Looks at each stretch of columns in which one valley lies over one valley.
    #[inline(always)]
    fn touch_rows<S: Simd>(&mut self, simd: S, row: usize, here: &[D], moves: Moves) {
        let (above, cols, is_eight) =
            (&self.above[..here.len()], here.len(), moves == Moves::Eight);
        let [_, straight, from_right, from_left] = &mut self.falls;
        falls_of_the_later(simd, above, here, straight);
        if is_eight {
            falls_of_the_later(simd, &above[1..], &here[..cols - 1], from_right);
            falls_of_the_later(simd, &above[..cols - 1], &here[1..], from_left);
        }
        let (straight, [uppers, lowers]) =
            (&straight[..], self.borders.each_ref().map(|it| &it[1..]));
        let [upper_links, lower_links] = self.links.each_mut().map(|it| &mut it[..]);
        let (touches, mut touched) = (&mut self.touches[..], self.touched);
        let firsts = [self.count - uppers.len() as u32, self.count];
        // Notes a touch, unless its valleys are `linked` earlier, and gives its day. It has no
        // branch, as noise would make any a guess, and is no closure, as that would not be inlined.
        macro_rules! touch {
            ($valleys:expr, $cols:expr, $linked:expr) => {{
                let ([upper, lower], [over, under]) = ($valleys, $cols);
                let day = above[over].max(here[under]);
                let cell = select_unpredictable(above[over] > here[under], over, cols + under);
                let sides = [firsts[0] + upper as u32, firsts[1] + lower as u32];
                touches[touched] = Pass { day, cell: ((row - 1) * cols + cell) as u32, sides };
                touched += usize::from(day <= $linked);
                day
            }};
        }
        let (mut upper, mut lower, mut start) = (0, 0, 0);
        // The days by which the last stretch's lower valley is linked to this one's two valleys.
        let (mut to_upper, mut to_lower, mut last_lower) = (D::NEVER, D::default(), 0);
        loop {
            let ends = [uppers[upper] as usize, lowers[lower] as usize];
            let (end, round_about) = (ends[0].min(ends[1]), to_upper.max(to_lower));
            let mut day = touch!([upper, lower], [lowest(straight, start, end); 2], round_about);
            if is_eight && end - start > 1 {
                let [right, left] =
                    [lowest(from_right, start, end - 1), lowest(from_left, start, end - 1)];
                day = day.min(touch!([upper, lower], [right + 1, right], round_about.min(day)));
                day = day.min(touch!([upper, lower], [left, left + 1], round_about.min(day)));
            }
            let link = select_unpredictable(last_lower == lower, D::NEVER, to_upper.max(day));
            lower_links[last_lower] = lower_links[last_lower].min(link);
            if end == cols {
                self.touched = touched;
                return;
            }
            let (linked, has_ended) = (round_about.min(day), [ends[0] == end, ends[1] == end]);
            to_upper = linked.max(select_unpredictable(has_ended[0], upper_links[upper], linked));
            to_lower = select_unpredictable(has_ended[1], here[end - 1], D::default());
            let next = [upper + usize::from(has_ended[0]), lower + usize::from(has_ended[1])];
            if is_eight {
                touch!([upper, next[1]], [end - 1, end], linked.max(to_lower));
                touch!([next[0], lower], [end, end - 1], to_upper);
            }
            (last_lower, [upper, lower], start) = (lower, next, end);
        }
    }
}

#[inline(always)]
fn restart<T>(items: &mut Vec<T>, room: usize) {
    items.clear();
    memory::reserve(items, room);
}

/// The 64 days from the one before `start`, and from `start`. Past the row's end they stay level.
#[inline(always)]
fn windows<'a, D: RawDay>(
    days: &'a [D],
    start: usize,
    spare: &'a mut Option<[D; 65]>,
) -> [&'a [D]; 2] {
    let window = days[start - 1..].first_chunk().unwrap_or_else(|| {
        let last = spare.insert([days[days.len() - 1]; 65]);
        last[..days.len() - start + 1].copy_from_slice(&days[start - 1..]);
        last
    });
    // If the compiler sees that they overlap, it shares their loads lane by lane, which is slow.
    [&window[..64], &black_box(window)[1..]]
}

/// Sets bit `c` if both cells of column `c + 1` open before one of column `c`. The upper row is first.
#[inline(always)]
fn falls_of_the_later<S: Simd, D: RawDay>(simd: S, these: &[D], those: &[D], falls: &mut Vec<u64>) {
    restart(falls, these.len() / 64 + 3);
    falls.push(0);
    for start in (1..these.len()).step_by(64) {
        let mut spares = (None, None);
        let (a, b) = (windows(these, start, &mut spares.0), windows(those, start, &mut spares.1));
        falls.push(bitmask(simd, |lane| {
            let (upper, lower) = (a[1][lane], b[1][lane]);
            (upper.max(lower) < a[0][lane]) | ((lower < b[0][lane]) & (upper <= b[0][lane]))
        }));
    }
    falls.push(0);
}

/// The first of the columns `start..end` with the lowest day, where the days fall and then rise.
#[inline(always)]
fn lowest(falls: &[u64], start: usize, end: usize) -> usize {
    let mut col = end - 1;
    loop {
        // The 64 bits before `col`, which nearly always settle it.
        let pair = u128::from(falls[col / 64 + 1]) << 64 | u128::from(falls[col / 64]);
        let word = (pair >> (col % 64)) as u64;
        col = col.saturating_sub(word.leading_zeros() as usize);
        if (word != 0) | (col <= start) {
            return start.max(col);
        }
    }
}

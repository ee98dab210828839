//! Which patch each set cell is in, by *labelling runs*.
//!
//! A *run* is a stretch of set cells in a row. Runs are numbered in reading order, so counting the
//! starts up to a cell gives its run. Two runs that touch do so where the later of them starts.
//!
//! ```text
//! above       0 0 . 1 1 1 . 2
//! here        . 3 3 3 . . . 4
//! they touch    ^   ^       ^     so 0, 1 and 3 are one patch, and 2 and 4 another
//! ```
//!
//! Bands of rows are labelled side by side, each as if it were alone. So a patch may have several
//! labels, which the seams between the bands then put in one set.

use fearless_simd::dispatch;

use crate::grid::{DisjointSets, Moves};
use crate::{BitGrid, Pos, memory, parallel};

/// A band has at least so many words, and a power of two of rows.
const BAND_WORDS: usize = if cfg!(test) { 4 } else { 1 << 13 };

/// The labels of one grid's cells. Its methods must be given that grid.
pub(crate) struct Labels {
    /// A band has 2 to this power of rows.
    power: u32,
    bands: Vec<Band>,
}

#[derive(Default)]
struct Band {
    /// For each word, how many of the band's runs start before it.
    runs_before: Vec<u32>,
    /// For each run, its label less `first`.
    labels: Vec<u32>,
    first: u32,
    count: usize,
}

/// The labels of some cells, and the sets of labels that are one patch.
pub(crate) type Patches = (Labels, DisjointSets);

pub(crate) fn patches(open: &BitGrid, moves: Moves) -> Patches {
    let (stride, height) = (open.stride(), BAND_WORDS.div_ceil(open.stride()).next_power_of_two());
    let mut bands = Vec::from_iter((0..open.rows()).step_by(height).map(|_| Band::default()));
    let jobs = bands.iter_mut().zip(open.words().chunks(height * stride));
    parallel::each(parallel::threads_for(16 * open.words().len()), jobs, |(band, words)| {
        *band = dispatch!(super::level(), _ => Band::of(words, stride, moves));
    });
    let mut sets = DisjointSets::new(0);
    for band in &mut bands {
        band.first = sets.members() as u32;
        sets.extend(band.count);
    }
    dispatch!(super::level(), _ => for (top, pair) in (1..).zip(bands.windows(2)) {
        let rows = [open.row(top * height - 1), open.row(top * height)];
        let runs_before = [&pair[0].runs_before[(height - 1) * stride..], &pair[1].runs_before];
        touches(rows, runs_before, moves, |upper, lower| {
            sets.join(pair[0].label(upper), pair[1].label(lower));
        });
    });
    (Labels { power: height.ilog2(), bands }, sets)
}

impl Labels {
    /// The label of an `open` cell.
    #[inline(always)]
    pub(crate) fn at(&self, open: &BitGrid, Pos { row, col }: Pos) -> u32 {
        let (band, words, word) = (&self.bands[row >> self.power], open.row(row), col / 64);
        let before = band.runs_before[row % (1 << self.power) * words.len() + word];
        let previous = if word > 0 { words[word - 1] } else { 0 };
        band.label(run_at(before, starts(words[word], previous), col as u32 % 64))
    }
}

impl Band {
    #[inline(always)]
    fn of(words: &[u64], stride: usize, moves: Moves) -> Self {
        let (mut runs_before, mut runs) = (memory::zeros(words.len()), 0);
        for (row, counts) in words.chunks_exact(stride).zip(runs_before.chunks_exact_mut(stride)) {
            let mut previous = 0;
            for (&word, count) in row.iter().zip(counts) {
                *count = runs;
                runs += starts(word, previous).count_ones();
                previous = word;
            }
        }
        let mut sets = DisjointSets::new(runs as usize);
        for lower in (stride..words.len()).step_by(stride) {
            let (upper, counts) = (lower - stride, &runs_before);
            let rows = [&words[upper..lower], &words[lower..][..stride]];
            touches(
                rows,
                [&counts[upper..], &counts[lower..]],
                moves,
                #[inline(always)]
                |upper, lower| _ = sets.join(upper, lower),
            );
        }
        let (labels, count) = sets.into_numbers();
        Self { runs_before, labels, first: 0, count }
    }

    #[inline(always)]
    fn label(&self, run: u32) -> u32 {
        self.first + self.labels[run as usize]
    }
}

/// Tells `touch` of each two runs that touch, one in each of the `rows`.
#[inline(always)]
fn touches(
    rows: [&[u64]; 2],
    runs_before: [&[u32]; 2],
    moves: Moves,
    mut touch: impl FnMut(u32, u32),
) {
    let (corners, mut previous) = (if moves == Moves::Eight { u64::MAX } else { 0 }, [0; 2]);
    for (word, (&upper, &lower)) in rows[0].iter().zip(rows[1]).enumerate() {
        let (upper_starts, lower_starts) = (starts(upper, previous[0]), starts(lower, previous[1]));
        if upper_starts | lower_starts != 0 {
            // By its corner a run reaches one cell past its end.
            let reach = |cells: u64, previous: u64| cells | (cells << 1 | previous >> 63) & corners;
            let both = reach(upper, previous[0]) & reach(lower, previous[1]);
            let mut places = both & (upper_starts | lower_starts);
            while places != 0 {
                let bit = places.trailing_zeros();
                touch(
                    run_at(runs_before[0][word], upper_starts, bit),
                    run_at(runs_before[1][word], lower_starts, bit),
                );
                places &= places - 1;
            }
        }
        previous = [upper, lower];
    }
}

#[inline(always)]
fn starts(word: u64, previous: u64) -> u64 {
    word & !(word << 1 | previous >> 63)
}

/// The last run that starts at `bit` or before it.
#[inline(always)]
fn run_at(runs_before: u32, starts: u64, bit: u32) -> u32 {
    runs_before + (starts << (63 - bit)).count_ones() - 1
}

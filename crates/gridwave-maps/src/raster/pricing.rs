//! Each cell's cost, found as the samples stream past. It takes 2 bytes a cell, however many costs
//! there are.

use gridwave::patches::CostGrid;
use gridwave::{BitGrid, Error};
use gridwave_base::memory;

use super::cost::Cost;
use super::sample::{Patterns, SampleType, by_width, pattern};
use super::scale::Scale;
use super::selection::Run;
use crate::warning::{PatchesDoubt, ValuesSeen, Warning};

/// The class of the cells that cost 1 as a matter of course, such as sources. The options' costs
/// come next, and then a class for each of the first values that none of them names.
const PLAIN: u16 = 0;
/// Those that a note lists, and the most that are told apart: a mask may hide some.
const UNNAMED_SHOWN: usize = 20;
const MOST_UNNAMED: usize = 64;
const RECENT_BITS: u32 = 12;

pub struct Pricing {
    size: [usize; 2],
    is_transposed: bool,
    sample: SampleType,
    /// Ranges of patterns, by their first, each of which has one class or none.
    starts: Vec<u64>,
    classes: Vec<Option<u16>>,
    cost_count: usize,
    unnamed: Vec<u64>,
    /// The classes of the last patterns that were seen.
    recent: Box<[Option<(u64, u16)>; 1 << RECENT_BITS]>,
    cells: Vec<u16>,
}

impl Pricing {
    /// `size` is that of the samples. Of several `costs`, the last counts. `plain` values need none.
    pub fn new(
        size: [usize; 2],
        is_transposed: bool,
        sample: SampleType,
        costs: &[Patterns],
        plain: &Patterns,
    ) -> Result<Self, Error> {
        if costs.len() >= CostGrid::MAX_CLASSES {
            let (what, rule) = ("the number of costs", "at most 65535");
            return Err(Error::BadNumber { what, rule, value: costs.len() as f64 });
        }
        let ranges = || {
            let lists = [plain].into_iter().chain(costs).zip(PLAIN..=u16::MAX);
            lists.flat_map(|(list, class)| list.ranges().iter().map(move |&range| (range, class)))
        };
        let mut starts = Vec::from_iter(
            ranges().flat_map(|((first, last), _)| [0, first, last.wrapping_add(1)]),
        );
        starts.push(0);
        starts.sort_unstable();
        starts.dedup();
        let mut classes = vec![None; starts.len()];
        for ((first, last), class) in ranges() {
            let [first, last] =
                [first, last].map(|end| starts.partition_point(|&it| it <= end) - 1);
            classes[first..=last].fill(Some(class));
        }
        let (recent, cells) =
            (Box::new([None; 1 << RECENT_BITS]), memory::try_zeros(size[0] * size[1])?);
        let (cost_count, unnamed) = (costs.len(), Vec::new());
        Ok(Self {
            size,
            is_transposed,
            sample,
            starts,
            classes,
            cost_count,
            unnamed,
            recent,
            cells,
        })
    }

    /// Takes the little-endian samples of a run.
    pub fn put(&mut self, run: Run, samples: &[u8]) {
        by_width!(self.sample.bytes(), Self::put_samples(self, run, samples));
    }

    fn put_samples<const N: usize>(&mut self, run: Run, samples: &[u8]) {
        let (first, step) = (self.index(run.start.row, run.start.col), self.index(0, run.step));
        for (at, &sample) in samples.as_chunks::<N>().0.iter().enumerate() {
            let pattern = pattern(sample);
            let slot = if N == 1 {
                pattern
            } else {
                pattern.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - RECENT_BITS)
            };
            self.cells[first + at * step] = match self.recent[slot as usize] {
                Some((known, class)) if known == pattern => class,
                _ => self.look_up(pattern, slot as usize),
            };
        }
    }

    #[inline(never)]
    fn look_up(&mut self, pattern: u64, slot: usize) -> u16 {
        let class = self.classes[self.starts.partition_point(|&it| it <= pattern) - 1]
            .unwrap_or_else(|| {
                let place =
                    self.unnamed.iter().position(|&it| it == pattern).unwrap_or(self.unnamed.len());
                if place == self.unnamed.len() && place < MOST_UNNAMED {
                    self.unnamed.push(pattern);
                }
                u16::try_from(1 + self.cost_count + place).unwrap_or(PLAIN)
            });
        self.recent[slot] = Some((pattern, class));
        class
    }

    fn index(&self, row: usize, col: usize) -> usize {
        if self.is_transposed { col * self.size[0] + row } else { row * self.size[1] + col }
    }

    /// Gives cells the cost at this place in the options, or else none, whatever their samples.
    pub fn overrule(&mut self, cells: &BitGrid, cost: Option<usize>) {
        for cell in cells.iter() {
            let index = self.index(cell.row, cell.col);
            self.cells[index] = cost.map_or(PLAIN, |place| place as u16 + 1);
        }
    }

    /// Warns of the `costs` that no cell has, and notes the values that have none.
    pub fn finish(
        self,
        costs: &[Cost],
        scale: Scale,
        warnings: &mut Vec<Warning>,
    ) -> Result<CostGrid, Error> {
        let mut is_used = vec![false; CostGrid::MAX_CLASSES];
        self.cells.iter().for_each(|&class| is_used[usize::from(class)] = true);
        let (named, rest) = is_used[1..].split_at(costs.len());
        let unused = costs.iter().zip(named).filter(|(_, is_used)| !**is_used);
        warnings.extend(unused.map(|(cost, _)| PatchesDoubt::CostUnused(cost.to_string()).into()));

        let mut unnamed =
            Vec::from_iter(self.unnamed.iter().zip(rest).filter(|it| *it.1).map(|it| *it.0));
        unnamed.sort_by(|&a, &b| self.sample.value(a).total_cmp(&self.sample.value(b)));
        if !unnamed.is_empty() {
            let values =
                unnamed.iter().take(UNNAMED_SHOWN).map(|&it| scale.show(it, self.sample)).collect();
            let are_many = unnamed.len() > UNNAMED_SHOWN || rest.get(MOST_UNNAMED) == Some(&true);
            warnings.push(PatchesDoubt::ValuesUnpriced(ValuesSeen { values, are_many }).into());
        }
        let count = 1 + costs.len() + rest.iter().rposition(|&it| it).map_or(0, |last| last + 1);
        let prices =
            [1.0].into_iter().chain(costs.iter().map(|it| it.cost)).chain(std::iter::repeat(1.0));
        let [rows, cols] =
            if self.is_transposed { [self.size[1], self.size[0]] } else { self.size };
        CostGrid::of_classes(rows, cols, self.cells, prices.take(count).collect())
    }
}

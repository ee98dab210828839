//! What a study keeps of a map besides its sources and barriers: its numbers, its ids, or a picture.

use std::collections::HashMap;

use gridwave::{BitGrid, Error, Pos};
use gridwave_base::memory;

use super::sample::{SampleType, by_width, pattern};
use super::scale::Scale;
use super::selection::Run;

/// Each but the first keeps the nodata too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keep {
    #[default]
    Nothing,
    Nodata,
    Overview,
    Numbers,
    Ids,
}

/// Cells are in reading order.
#[derive(Debug, Default)]
pub struct Kept {
    /// `None` if every cell has data.
    pub nodata: Option<BitGrid>,
    pub overview: Option<Overview>,
    /// Empty unless they were asked for.
    pub numbers: Vec<f32>,
    pub ids: Ids,
}

#[derive(Debug, Default)]
pub struct Ids {
    /// For each cell, its value's place from 1; or 0 if the value is 0, or there is no data.
    pub cells: Vec<u32>,
    /// As a user would write them. Some may be in no cell.
    pub values: Vec<String>,
}

/// The value of one cell in each block of cells.
#[derive(Debug)]
pub struct Overview {
    block: [usize; 2],
    cols: usize,
    values: Vec<f32>,
}

impl Overview {
    /// The most blocks on a side.
    pub const SIDE: usize = 2000;

    pub fn near(&self, pos: Pos) -> f32 {
        self.values[pos.row / self.block[0] * self.cols + pos.col / self.block[1]]
    }
}

pub struct Keeper {
    keep: Keep,
    /// The map's own.
    cols: usize,
    is_transposed: bool,
    sample: SampleType,
    scale: Scale,
    kept: Kept,
    places: HashMap<u64, u32>,
}

impl Keeper {
    /// `size` is that of the samples.
    pub fn new(
        keep: Keep,
        mut size: [usize; 2],
        is_transposed: bool,
        sample: SampleType,
        scale: Scale,
    ) -> Result<Self, Error> {
        size.rotate_left(is_transposed.into());
        let ([rows, cols], mut kept) = (size, Kept::default());
        match keep {
            Keep::Nothing | Keep::Nodata => {}
            Keep::Overview => {
                let block = size.map(|side| side.div_ceil(Overview::SIDE));
                let [rows, cols] = [rows.div_ceil(block[0]), cols.div_ceil(block[1])];
                kept.overview =
                    Some(Overview { block, cols, values: memory::try_zeros(rows * cols)? });
            }
            Keep::Numbers => kept.numbers = memory::try_zeros(rows * cols)?,
            Keep::Ids => kept.ids.cells = memory::try_zeros(rows * cols)?,
        }
        Ok(Self { keep, cols, is_transposed, sample, scale, kept, places: HashMap::new() })
    }

    /// Takes the little-endian samples of a run.
    pub fn put(&mut self, run: Run, samples: &[u8]) {
        by_width!(self.sample.bytes(), Self::put_samples(self, run, samples));
    }

    fn put_samples<const N: usize>(&mut self, run: Run, samples: &[u8]) {
        let (sample, scale, cols, is_transposed) =
            (self.sample, self.scale, self.cols, self.is_transposed);
        let patterns = samples.as_chunks::<N>().0.iter().map(|&it| pattern(it));
        let value = |pattern: u64| sample.value(pattern) * scale.factor + scale.offset;
        let pos = |at: usize| match (run.start.row, run.start.col + at * run.step) {
            (row, col) if is_transposed => Pos::new(col, row),
            (row, col) => Pos::new(row, col),
        };
        let index = |at: usize| pos(at).row * cols + pos(at).col;
        let (first, step) = (index(0), index(1) - index(0));
        match self.keep {
            Keep::Nothing | Keep::Nodata => {}
            Keep::Numbers if step == 1 && sample == SampleType::F32 && scale == Scale::NONE => {
                let cells = self.kept.numbers[first..].iter_mut();
                cells
                    .zip(patterns)
                    .for_each(|(cell, pattern)| *cell = f32::from_bits(pattern as u32));
            }
            Keep::Numbers => {
                let cells = self.kept.numbers[first..].iter_mut().step_by(step);
                cells.zip(patterns).for_each(|(cell, pattern)| *cell = value(pattern) as f32);
            }
            Keep::Ids => {
                let (Ids { cells, values }, mut last) = (&mut self.kept.ids, (0, 0));
                // The memory of a cell with no id is never touched.
                for (at, pattern) in patterns.enumerate().filter(|it| it.1 != 0) {
                    if pattern != last.0 {
                        let place = self.places.entry(pattern).or_insert_with(|| {
                            memory::push(values, scale.show(pattern, sample));
                            if value(pattern) == 0.0 { 0 } else { values.len() as u32 }
                        });
                        last = (pattern, *place);
                    }
                    cells[first + at * step] = last.1;
                }
            }
            Keep::Overview => {
                let Some(Overview { block, cols, values }) = &mut self.kept.overview else {
                    return;
                };
                if run.start.row.is_multiple_of(block[usize::from(is_transposed)]) {
                    for (Pos { row, col }, pattern) in
                        patterns.enumerate().map(|it| (pos(it.0), it.1))
                    {
                        if row % block[0] == 0 && col % block[1] == 0 {
                            values[row / block[0] * *cols + col / block[1]] = value(pattern) as f32;
                        }
                    }
                }
            }
        }
    }

    /// The `missing` cells lie as the samples do.
    pub fn finish(mut self, missing: Option<&BitGrid>) -> Kept {
        let missing = missing.filter(|_| self.keep != Keep::Nothing);
        let nodata =
            missing.map(|it| if self.is_transposed { it.transposed() } else { it.clone() });
        for pos in nodata.iter().filter(|_| self.keep == Keep::Ids).flat_map(BitGrid::iter) {
            if let cell @ 1.. = &mut self.kept.ids.cells[pos.row * self.cols + pos.col] {
                *cell = 0;
            }
        }
        Kept { nodata, ..self.kept }
    }
}

//! A grid of numbers on its way to a file, in the one form that every writer takes.

use gridwave::connect::Days;
use gridwave::connect::outline::JoiningDays;
use gridwave_base::memory;
use gridwave_base::parallel::{Turn, in_turns, threads_for};
use zerocopy::{FromZeros, IntoBytes};

use crate::raster::limits::BLOCK_BYTES;

/// Each thread holds a block, so on a vast map there are fewer of them.
const BYTES_IN_HAND: usize = 64 << 20;

/// Writes the values of a row.
type ReadRow<'a, T> = dyn Fn(usize, &mut [T]) + Sync + 'a;

/// They are made as they are written, since the whole may not fit in memory.
enum Samples<'a> {
    Days(&'a dyn JoiningDays),
    Ids(&'a ReadRow<'a, u32>),
    Costs(&'a ReadRow<'a, f32>),
}

/// One unsigned integer or float a cell, in reading order and in this machine's byte order.
pub struct Band<'a> {
    pub rows: usize,
    pub cols: usize,
    samples: Samples<'a>,
    /// So many rows are made together, as a *block*.
    height: usize,
    /// The bytes of one sample.
    pub width: usize,
    pub are_floats: bool,
    /// The value of a cell without data, in decimal.
    pub nodata: String,
}

impl<'a> Band<'a> {
    /// Never, which is the type's maximum, becomes nodata.
    pub fn of_days(days: &'a dyn JoiningDays, [rows, cols]: [usize; 2]) -> Self {
        let (height, some) = days.layout();
        let (width, nodata) = match some {
            Days::U16(_) => (2, u16::MAX.to_string()),
            Days::U32(_) => (4, u32::MAX.to_string()),
            Days::F32(_) => (4, format!("{:e}", f64::from(f32::MAX))),
            _ => unreachable!("the three metrics give no other type"),
        };
        let are_floats = matches!(some, Days::F32(_));
        Self { rows, cols, samples: Samples::Days(days), height, width, are_floats, nodata }
    }

    /// No patch, which is 0, becomes nodata.
    pub fn of_ids(read_row: &'a ReadRow<'a, u32>, [rows, cols]: [usize; 2]) -> Self {
        let (samples, height) = (Samples::Ids(read_row), cached_rows(4 * cols));
        Self { rows, cols, samples, height, width: 4, are_floats: false, nodata: "0".to_owned() }
    }

    /// NaN is nodata.
    pub fn of_costs(read_row: &'a ReadRow<'a, f32>, [rows, cols]: [usize; 2]) -> Self {
        let (samples, height) = (Samples::Costs(read_row), cached_rows(4 * cols));
        Self { rows, cols, samples, height, width: 4, are_floats: true, nodata: "nan".to_owned() }
    }

    /// The rows of a strip, which stays in the cache. A block is a whole number of strips.
    pub fn strip_rows(&self) -> usize {
        let most = cached_rows(self.cols * self.width).min(self.height);
        (1..=most).rfind(|&rows| self.height.is_multiple_of(rows)).unwrap_or(1)
    }

    /// Makes the blocks on all cores, and gives `job` each one's bytes and its turn at `out`.
    pub fn in_blocks<S: Send, E: Send>(
        &self,
        out: S,
        job: impl Fn(&[u8], &mut Turn<S, E>) -> Result<(), E> + Sync,
    ) -> Result<S, E> {
        let fitting = BYTES_IN_HAND / (self.height * self.cols * self.width);
        let threads = threads_for(self.rows * self.cols * self.width).min(fitting.max(2));
        let make =
            |(scratch, held): &mut (_, Option<Days>), block: usize, turn: &mut Turn<_, _>| {
                match self.samples {
                    Samples::Days(days) => {
                        let held = held.get_or_insert_with(|| self.room_for_days());
                        days.band(block, scratch, held);
                        match held {
                            Days::U16(days) => job(days.drain(..).as_slice().as_bytes(), turn),
                            Days::U32(days) => job(days.drain(..).as_slice().as_bytes(), turn),
                            Days::F32(days) => job(days.drain(..).as_slice().as_bytes(), turn),
                            _ => unreachable!("the room has one of those types"),
                        }
                    }
                    Samples::Ids(read_row) => job(self.made(read_row, block).as_bytes(), turn),
                    Samples::Costs(read_row) => job(self.made(read_row, block).as_bytes(), turn),
                }
            };
        in_turns(threads, self.rows.div_ceil(self.height), out, make)
    }

    fn room_for_days(&self) -> Days {
        let cells = self.height * self.cols;
        match (self.are_floats, self.width) {
            (true, _) => Days::F32(memory::with_capacity(cells)),
            (false, 2) => Days::U16(memory::with_capacity(cells)),
            (false, _) => Days::U32(memory::with_capacity(cells)),
        }
    }

    fn made<T: FromZeros>(&self, read_row: &ReadRow<T>, block: usize) -> Vec<T> {
        let rows = block * self.height..self.rows.min((block + 1) * self.height);
        let mut values = memory::zeros(rows.len() * self.cols);
        rows.zip(values.chunks_mut(self.cols)).for_each(|(row, values)| read_row(row, values));
        values
    }
}

fn cached_rows(row_bytes: usize) -> usize {
    (BLOCK_BYTES / row_bytes).max(1)
}

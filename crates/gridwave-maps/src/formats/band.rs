//! A grid of numbers on its way to a file, in the one form that every writer takes.

use std::borrow::Cow;
use std::ops::Range;

use gridwave::connect::Days;
use gridwave_base::memory;
use zerocopy::{FromZeros, Immutable, IntoBytes};

use crate::raster::limits::BLOCK_BYTES;

/// Writes the values of a row.
type ReadRow<'a, T> = dyn Fn(usize, &mut [T]) + Sync + 'a;

enum Samples<'a> {
    Held(&'a [u8]),
    /// They are made as they are written, since the whole may not fit in memory.
    Ids(&'a ReadRow<'a, u32>),
    Costs(&'a ReadRow<'a, f32>),
}

/// One unsigned integer or float a cell, in reading order and in this machine's byte order.
pub struct Band<'a> {
    pub rows: usize,
    pub cols: usize,
    samples: Samples<'a>,
    /// The bytes of one sample.
    pub width: usize,
    pub are_floats: bool,
    /// The value of a cell without data, in decimal.
    pub nodata: String,
}

impl<'a> Band<'a> {
    /// Never, which is the type's maximum, becomes nodata.
    pub fn of_days(days: &'a Days, rows: usize, cols: usize) -> Self {
        let (bytes, width, nodata) = match days {
            Days::U16(days) => (days.as_bytes(), 2, u16::MAX.to_string()),
            Days::U32(days) => (days.as_bytes(), 4, u32::MAX.to_string()),
            Days::F32(days) => (days.as_bytes(), 4, format!("{:e}", f64::from(f32::MAX))),
            _ => unreachable!("the three metrics give no other type"),
        };
        let are_floats = matches!(days, Days::F32(_));
        Self { rows, cols, samples: Samples::Held(bytes), width, are_floats, nodata }
    }

    /// No patch, which is 0, becomes nodata.
    pub fn of_ids(read_row: &'a ReadRow<'a, u32>, [rows, cols]: [usize; 2]) -> Self {
        let (samples, nodata) = (Samples::Ids(read_row), "0".to_owned());
        Self { rows, cols, samples, width: 4, are_floats: false, nodata }
    }

    /// NaN is nodata.
    pub fn of_costs(read_row: &'a ReadRow<'a, f32>, [rows, cols]: [usize; 2]) -> Self {
        let (samples, nodata) = (Samples::Costs(read_row), "nan".to_owned());
        Self { rows, cols, samples, width: 4, are_floats: true, nodata }
    }

    /// The rows, in strips that stay in the cache.
    pub fn strips(&self) -> Vec<Range<usize>> {
        let height = (BLOCK_BYTES / (self.cols * self.width)).max(1);
        (0..self.rows).step_by(height).map(|top| top..self.rows.min(top + height)).collect()
    }

    pub fn bytes(&self, rows: Range<usize>) -> Cow<'a, [u8]> {
        let row_bytes = self.cols * self.width;
        match self.samples {
            Samples::Held(bytes) => bytes[rows.start * row_bytes..rows.end * row_bytes].into(),
            Samples::Ids(read_row) => self.made(read_row, rows).into(),
            Samples::Costs(read_row) => self.made(read_row, rows).into(),
        }
    }

    fn made<T: FromZeros + Immutable + IntoBytes>(
        &self,
        read_row: &ReadRow<T>,
        rows: Range<usize>,
    ) -> Vec<u8> {
        let mut values: Vec<T> = memory::zeros(rows.len() * self.cols);
        rows.zip(values.chunks_mut(self.cols)).for_each(|(row, values)| read_row(row, values));
        values.as_bytes().to_vec()
    }
}

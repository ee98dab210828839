//! A grid of numbers on its way to a file, in the one form that every writer takes.

use gridwave::connect::Days;
use zerocopy::IntoBytes;

/// One unsigned integer or float a cell, in reading order and in this machine's byte order.
pub struct Band<'a> {
    pub rows: usize,
    pub cols: usize,
    pub bytes: &'a [u8],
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
        Self { rows, cols, bytes, width, are_floats: matches!(days, Days::F32(_)), nodata }
    }
}

//! From a stored row of a TIFF to one value a cell: the first band, or a colour's brightness.

use super::layout::Layout;
use crate::formats::pixels::{Unpacker, brightness};
use crate::raster::sample::{Patterns, SampleType, by_width, pattern};

/// The value of a colour whose three bands are all nodata. No brightness is as high.
const NO_COLOUR: u16 = 256;

pub struct Bands {
    stored: SampleType,
    bits: usize,
    interleaved: usize,
    is_colour: bool,
    nodata: Patterns,
    /// The quick way through one band of 1, 2 or 4 bits.
    unpacker: Option<Unpacker>,
    values: Vec<u8>,
}

impl Bands {
    pub fn new(layout: &Layout, nodata: Patterns) -> Self {
        let &Layout { sample: stored, bits, interleaved, is_colour, .. } = layout;
        let is_packed = matches!(bits, 1 | 2 | 4) && interleaved == 1;
        let unpacker = is_packed.then(|| Unpacker::new(bits, |value| value));
        Self { stored, bits, interleaved, is_colour, nodata, unpacker, values: Vec::new() }
    }

    /// The type of what [`Self::values`] gives.
    pub fn sample(&self) -> SampleType {
        if self.is_colour { SampleType::U16 } else { self.stored }
    }

    /// The values that mark a cell without data.
    pub fn nodata(&self) -> Patterns {
        match self.nodata.first() {
            Some(_) if self.is_colour => self.sample().between([f64::from(NO_COLOUR).into(); 2]),
            _ => self.nodata.clone(),
        }
    }

    /// Fills a row that a sparse file left out: with nodata if there is one, or else with 0.
    pub fn fill_sparse(&self, row: &mut [u8]) {
        let fill = self.nodata.first().unwrap_or(0);
        if fill == 0 {
            row.fill(0);
        } else if self.bits.is_multiple_of(8) {
            let sample = &fill.to_le_bytes()[..self.bits / 8];
            row.iter_mut().zip(sample.iter().cycle()).for_each(|(byte, fill)| *byte = *fill);
        } else {
            let mut bits = (0..self.bits).rev().cycle().map(|place| (fill >> place & 1) as u8);
            row.fill_with(|| bits.by_ref().take(8).fold(0, |byte, bit| byte << 1 | bit));
        }
    }

    /// The values of a row's first `cols` cells. `planes` has the row that holds each of the first
    /// three bands.
    pub fn values<'a>(&'a mut self, planes: [&'a [u8]; 3], cols: usize) -> &'a [u8] {
        let (row, width) = (planes[0], self.stored.bytes());
        let stride = self.interleaved * width;
        self.values.clear();
        if self.is_colour {
            by_width!(width, Self::push_brightness(self, planes, cols));
        } else if let Some(unpacker) = &self.unpacker {
            unpacker.unpack(row, &mut self.values);
        } else if !self.bits.is_multiple_of(8) {
            for col in 0..cols {
                let value = bits_at(row, col * self.interleaved * self.bits, self.bits);
                self.values.extend(value.to_le_bytes().into_iter().take(width));
            }
        } else if self.interleaved > 1 {
            self.values.extend(row.chunks_exact(stride).flat_map(|pixel| &pixel[..width]));
        } else {
            return &row[..cols * width];
        }
        &self.values[..cols * self.sample().bytes()]
    }

    fn push_brightness<const N: usize>(&mut self, planes: [&[u8]; 3], cols: usize) {
        let (stride, nodata) = (self.interleaved, self.nodata.first());
        let [red, green, blue] = [0, 1, 2]
            .map(|band| &planes[band].as_chunks::<N>().0[if stride == 1 { 0 } else { band }..]);
        self.values.resize(2 * cols, 0);
        for (col, value) in self.values.as_chunks_mut().0.iter_mut().enumerate() {
            let (red, green, blue) = (red[col * stride], green[col * stride], blue[col * stride]);
            let is_nodata = nodata == Some(pattern(red)) && red == green && red == blue;
            let level = brightness([red[N - 1], green[N - 1], blue[N - 1]]);
            *value = if is_nodata { NO_COLOUR } else { level.into() }.to_le_bytes();
        }
    }
}

/// The number in `count` bits from bit `first`, where each byte's highest bit comes first.
fn bits_at(row: &[u8], first: usize, count: usize) -> u64 {
    let end = first + count;
    let bytes = &row[first / 8..end.div_ceil(8)];
    let window = bytes.iter().fold(0, |window, &byte| window << 8 | u64::from(byte));
    window >> (end.next_multiple_of(8) - end) & ((1 << count) - 1)
}

//! What PNG and TIFF share: samples packed into bytes, and colours.

use crate::raster::sample::{by_width, first};

/// The brightness of a colour, with the weights of ITU-R BT.601, rounded as Pillow rounds it.
#[inline]
pub fn brightness([red, green, blue]: [u8; 3]) -> u8 {
    let sum = 19_595 * u32::from(red) + 38_470 * u32::from(green) + 7_471 * u32::from(blue);
    ((sum + (1 << 15)) >> 16) as u8
}

/// Expands samples of 1, 2, 4 or 8 bits to a byte each, with one look-up for a whole packed byte.
pub struct Unpacker {
    per_byte: usize,
    table: Box<[[u8; 8]; 256]>,
}

impl Unpacker {
    /// `value` gives the byte that a sample stands for.
    pub fn new(bits: usize, value: impl Fn(u8) -> u8) -> Self {
        let expand = |byte: usize| {
            std::array::from_fn(|place| value((byte << (place * bits % 8)) as u8 >> (8 - bits)))
        };
        Self { per_byte: 8 / bits, table: Box::new(std::array::from_fn(expand)) }
    }

    /// Fills `values` with one byte for each sample, those that pad the last byte too.
    pub fn unpack(&self, packed: &[u8], values: &mut Vec<u8>) {
        values.resize(packed.len() * self.per_byte, 0);
        by_width!(self.per_byte, Self::expand(self, packed, values));
    }

    fn expand<const N: usize>(&self, packed: &[u8], values: &mut [u8]) {
        for (values, &byte) in values.as_chunks_mut::<N>().0.iter_mut().zip(packed) {
            *values = first(&self.table[usize::from(byte)]);
        }
    }
}

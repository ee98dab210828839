//! What PNG and TIFF share: samples that are interleaved or packed into bytes, and colours.

use gridwave_base::memory;

use crate::raster::sample::{by_width, first};

/// The brightness of a colour, with the weights of ITU-R BT.601, rounded as Pillow rounds it.
#[inline]
pub fn brightness([red, green, blue]: [u8; 3]) -> u8 {
    let sum = 19_595 * u32::from(red) + 38_470 * u32::from(green) + 7_471 * u32::from(blue);
    ((sum + (1 << 15)) >> 16) as u8
}

/// One band of a stored row: the row, and the band's place in each of its pixels.
pub type Lane<'a> = (&'a [u8], usize);

/// Picks one sample a cell out of stored rows, whose whole bytes are in little-endian order.
pub struct Picker {
    bits: usize,
    /// The bytes of a sample once it is picked.
    width: usize,
    interleaved: usize,
    /// The quick way through one band of a few bits.
    unpacker: Option<Unpacker>,
    samples: Vec<u8>,
}

impl Picker {
    pub fn new(bits: usize, width: usize, interleaved: usize) -> Self {
        let is_packed = matches!(bits, 1 | 2 | 4) && interleaved == 1;
        let unpacker = is_packed.then(|| Unpacker::new(bits, |sample| sample));
        Self { bits, width, interleaved, unpacker, samples: Vec::new() }
    }

    /// For one band of 1, 2, 4 or 8 bits, each of whose samples stands for the byte `value` of it.
    pub fn through(bits: usize, value: impl Fn(u8) -> u8) -> Self {
        Self { unpacker: Some(Unpacker::new(bits, value)), ..Self::new(bits, 1, 1) }
    }

    /// The samples of a lane's first `cols` cells.
    pub fn band<'a>(&'a mut self, (row, place): Lane<'a>, cols: usize) -> &'a [u8] {
        let (bits, width) = (self.bits, self.width);
        if self.unpacker.is_none() && bits.is_multiple_of(8) && self.interleaved == 1 {
            return &row[..cols * width];
        }
        // The unpacker also gives the samples that pad the last byte.
        resize(&mut self.samples, cols.next_multiple_of(8) * width);
        if let Some(unpacker) = &self.unpacker {
            by_width!(8 / bits, Unpacker::expand(unpacker, row, &mut self.samples));
        } else if bits.is_multiple_of(8) {
            by_width!(width, Self::gather(self, &row[place * width..]));
        } else {
            for (col, sample) in self.samples.chunks_exact_mut(width).take(cols).enumerate() {
                let value = bits_at(row, (col * self.interleaved + place) * bits, bits);
                sample.copy_from_slice(&value.to_le_bytes()[..width]);
            }
        }
        &self.samples[..cols * width]
    }

    /// The brightness of the first `cols` cells, from the highest byte of each of three lanes.
    pub fn brightness(&mut self, lanes: [Lane; 3], cols: usize) -> &[u8] {
        let (width, stride) = (self.width, self.interleaved * self.width);
        let [red, green, blue] = lanes.map(|(row, place)| &row[place * width + width - 1..]);
        resize(&mut self.samples, cols);
        for (at, level) in (0..).step_by(stride).zip(&mut self.samples) {
            *level = brightness([red[at], green[at], blue[at]]);
        }
        &self.samples
    }

    fn gather<const N: usize>(&mut self, row: &[u8]) {
        let stored = row.as_chunks::<N>().0.iter().step_by(self.interleaved);
        self.samples.as_chunks_mut().0.iter_mut().zip(stored).for_each(|(to, from)| *to = *from);
    }
}

/// `Vec::resize`, for a row that may be too long for the memory that is left.
pub fn resize(bytes: &mut Vec<u8>, length: usize) {
    memory::reserve(bytes, length.saturating_sub(bytes.len()));
    bytes.resize(length, 0);
}

/// Expands samples of 1, 2, 4 or 8 bits to a byte each, with one look-up for a whole packed byte.
struct Unpacker(Box<[[u8; 8]; 256]>);

impl Unpacker {
    fn new(bits: usize, value: impl Fn(u8) -> u8) -> Self {
        let expand = |byte: usize| {
            std::array::from_fn(|place| value((byte << (place * bits % 8)) as u8 >> (8 - bits)))
        };
        Self(Box::new(std::array::from_fn(expand)))
    }

    fn expand<const N: usize>(&self, packed: &[u8], values: &mut [u8]) {
        for (values, &byte) in values.as_chunks_mut::<N>().0.iter_mut().zip(packed) {
            *values = first(&self.0[usize::from(byte)]);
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

//! Bytes as they arrive, through one small buffer that is used again and again: touching fresh
//! memory costs as much as checking what is in it. UTF-16 becomes UTF-8 on the way in.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8};

/// Bytes past the end of the input that a vector may load, and must then mask.
pub(crate) const PADDING: usize = 64;

/// Holds a contest's garden, so that small inputs never pay for the full buffer.
const FIRST_CAPACITY: usize = 8 << 10;
const CAPACITY: usize = 64 << 10;

pub(crate) struct Source<'a> {
    reader: &'a mut dyn Read,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    ended: bool,
    utf16: Option<Box<Decoder>>,
    has_bom: bool,
}

impl<'a> Source<'a> {
    pub(crate) fn open(reader: &'a mut dyn Read) -> io::Result<Self> {
        let buffer = vec![0; FIRST_CAPACITY + PADDING];
        let mut source =
            Self { reader, buffer, start: 0, end: 0, ended: false, utf16: None, has_bom: false };
        if let Some((encoding, length)) = Encoding::for_bom(source.want(3)?) {
            source.has_bom = true;
            source.consume(length);
            if encoding != UTF_8 {
                let raw = source.bytes().to_vec();
                source.utf16 = Some(Box::new(encoding.new_decoder_without_bom_handling()));
                source.buffer.resize(CAPACITY + PADDING, 0);
                source.end = source.start;
                source.transcode(&raw);
            }
        }
        Ok(source)
    }

    pub(crate) fn has_bom(&self) -> bool {
        self.has_bom
    }

    /// What has arrived and is not yet consumed.
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// [`Self::bytes`], then [`PADDING`] bytes that mean nothing.
    pub(crate) fn padded(&self) -> &[u8] {
        &self.buffer[self.start..self.end + PADDING]
    }

    pub(crate) fn consume(&mut self, count: usize) {
        self.start += count;
    }

    /// At least `count` bytes, unless the input ends first. They must fit in half the buffer.
    pub(crate) fn want(&mut self, count: usize) -> io::Result<&[u8]> {
        debug_assert!(count <= CAPACITY / 2);
        while self.end - self.start < count && !self.ended {
            self.refill()?;
        }
        Ok(self.bytes())
    }

    fn refill(&mut self) -> io::Result<()> {
        if self.end + PADDING == self.buffer.len() {
            self.buffer.resize(CAPACITY + PADDING, 0);
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let limit = self.buffer.len() - PADDING;
        if self.utf16.is_some() {
            let mut raw = vec![0; FIRST_CAPACITY];
            let count = read(self.reader, &mut raw)?;
            self.ended = count == 0;
            self.transcode(&raw[..count]);
        } else {
            let count = read(self.reader, &mut self.buffer[self.end..limit])?;
            self.ended = count == 0;
            self.end += count;
        }
        Ok(())
    }

    /// Half the buffer is free, which is more than `raw` can grow to.
    fn transcode(&mut self, raw: &[u8]) {
        if let Some(decoder) = &mut self.utf16 {
            let (_, _, written, _) =
                decoder.decode_to_utf8(raw, &mut self.buffer[self.end..], self.ended);
            self.end += written;
        }
    }
}

fn read(reader: &mut dyn Read, into: &mut [u8]) -> io::Result<usize> {
    loop {
        match reader.read(into) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

//! Bytes as they arrive, through one small buffer that is used again and again: touching fresh
//! memory costs as much as checking what is in it.

use std::io::{ErrorKind::Interrupted, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::{ParseError, Result};

/// Bytes past the end of the input that a vector may load, and must then mask.
pub const PADDING: usize = 64;
/// Holds a contest's garden, so that small inputs never pay for the full buffer.
const FIRST_CAPACITY: usize = 8 << 10;
const CAPACITY: usize = 64 << 10;

pub(super) struct Source<'a> {
    reader: DecodeReaderBytes<&'a mut dyn Read, Vec<u8>>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    ended: bool,
}

impl<'a> Source<'a> {
    /// Unless it must be `exact`, UTF-16 arrives as UTF-8, so that its rows stream too.
    pub(super) fn new(input: &'a mut dyn Read, exact: bool) -> Self {
        let mut builder = DecodeReaderBytesBuilder::new();
        let reader = builder.utf8_passthru(true).bom_sniffing(!exact).strip_bom(!exact);
        let buffer = vec![0; FIRST_CAPACITY + PADDING];
        Self { reader: reader.build(input), buffer, start: 0, end: 0, ended: false }
    }

    /// What is not yet consumed: `count` bytes or more, if the input and half the buffer have them.
    pub(super) fn ahead(&mut self, count: usize) -> Result<&[u8]> {
        while self.end - self.start < count.min(CAPACITY / 2) && !self.ended {
            if self.end + PADDING == self.buffer.len() {
                self.buffer.resize(CAPACITY + PADDING, 0);
            }
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
            let room = self.end..self.buffer.len() - PADDING;
            match self.reader.read(&mut self.buffer[room]) {
                Ok(count) => (self.end, self.ended) = (self.end + count, count == 0),
                Err(error) if error.kind() == Interrupted => {}
                Err(error) => return Err(ParseError::io(error)),
            }
        }
        Ok(&self.buffer[self.start..self.end])
    }

    /// What is not yet consumed, then [`PADDING`] bytes that mean nothing.
    pub(super) fn padded(&self) -> &[u8] {
        &self.buffer[self.start..self.end + PADDING]
    }

    pub(super) fn consume(&mut self, count: usize) {
        self.start += count;
    }
}

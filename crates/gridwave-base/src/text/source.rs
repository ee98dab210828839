//! The input's bytes. While they are in the contest's format they pass through one small buffer,
//! since touching fresh memory costs as much as checking it. After that it holds all the rest.

use std::io::{ErrorKind::Interrupted, Read};

use super::clean::PADDING;
use super::decode::{Origin, decode};
use super::error::{ErrorKind::Io, Fault, Result, fault};
use crate::memory;

/// The first holds a contest's garden, so that small inputs never pay for the full buffer.
const CAPACITIES: [usize; 2] = [8 << 10, 64 << 10];
/// How much of the input's start is kept: ten rows or more of any contest.
pub const HEAD: usize = 32 << 10;
/// The most that is read after the first deviation.
pub const MAX_REST: usize = 64 << 20;

#[derive(Default)]
pub struct Source {
    /// What is not yet consumed is `start..end`. At least [`PADDING`] bytes follow it.
    pub buffer: Vec<u8>,
    pub start: usize,
    pub end: usize,
    pub head: Vec<u8>,
    has_ended: bool,
    /// Once it is decoded, the buffer never changes, so its reader may go back.
    pub is_decoded: bool,
    /// Whether the input goes on past what was decoded, and what to say of a guessed encoding.
    pub is_cut: bool,
    pub advice: Option<String>,
}

impl Source {
    /// A text that needs no decoding, so that an offset in the buffer is one in the text.
    pub fn of(text: &str) -> Self {
        let (buffer, end) = ([text.as_bytes(), &[0; PADDING]].concat(), text.len());
        Self { buffer, end, has_ended: true, is_decoded: true, ..Self::default() }
    }

    /// What is not yet consumed: `count` bytes or more, if the input and half the buffer have them.
    pub fn ahead(&mut self, reader: &mut dyn Read, count: usize) -> Result<&[u8]> {
        while self.end - self.start < count.min(CAPACITIES[1] / 2) && !self.has_ended {
            if self.end + PADDING >= self.buffer.len() {
                self.buffer.resize(CAPACITIES[usize::from(self.end > 0)] + PADDING, 0);
            }
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
            let room = self.end..self.buffer.len() - PADDING;
            let count = match reader.read(&mut self.buffer[room]) {
                Ok(count) => count,
                Err(error) if error.kind() == Interrupted => continue,
                Err(error) => return Err(Fault { cause: Some(error), ..fault!(Io, "io") }),
            };
            self.head.extend(&self.buffer[self.end..][..count.min(HEAD - self.head.len())]);
            (self.end, self.has_ended) = (self.end + count, count == 0);
        }
        Ok(&self.buffer[self.start..self.end])
    }

    /// Replaces the buffer with all that is not yet consumed, as UTF-8, unless it has.
    pub fn decode_rest(&mut self, reader: &mut dyn Read) -> Result {
        if self.is_decoded {
            return Ok(());
        }
        let mut rest = Vec::new();
        while let count @ 1.. = self.ahead(reader, 1)?.len().min(MAX_REST - rest.len()) {
            let room = (rest.len() + count).next_power_of_two() - rest.len();
            memory::try_reserve(&mut rest, room)?;
            rest.extend_from_slice(&self.buffer[self.start..][..count]);
            self.start += count;
        }
        // Decoding can't be refused memory, and may triple what is not ASCII.
        memory::require(rest.len() * if rest.is_ascii() { 1 } else { 4 })?;
        let decoded = decode(&rest, Origin::Korea);
        (self.is_cut, self.advice) = (!self.has_ended, decoded.advice());
        self.buffer = [decoded.text.as_bytes(), &[0; PADDING]].concat();
        (self.start, self.end) = (0, decoded.text.len());
        (self.is_decoded, self.has_ended) = (true, true);
        Ok(())
    }
}

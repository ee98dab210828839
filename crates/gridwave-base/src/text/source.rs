//! The input's bytes. While they are in the contest's format they pass through one small buffer,
//! since touching fresh memory costs as much as checking it. After that it holds all the rest.

use std::io::{ErrorKind::Interrupted, Read};

use super::error::{ErrorKind::Io, Fault, Result, fault};
use crate::memory;

/// Bytes past the end of the input that a vector may load, and must then mask.
pub const PADDING: usize = 64;
/// The first holds a contest's garden, so that small inputs never pay for the full buffer.
const CAPACITIES: [usize; 2] = [8 << 10, 64 << 10];
/// How much of the input's start is kept: ten rows or more of any contest.
pub const HEAD: usize = 32 << 10;

pub struct Source<'r> {
    reader: &'r mut dyn Read,
    /// What is not yet consumed is `start..end`. At least [`PADDING`] bytes follow it.
    buffer: Vec<u8>,
    pub start: usize,
    end: usize,
    /// How many lines are consumed, and how many columns of the next.
    pub origin: (usize, usize),
    pub head: Vec<u8>,
    has_ended: bool,
}

impl<'r> Source<'r> {
    pub fn new(reader: &'r mut dyn Read) -> Self {
        let (buffer, start, end, origin, head, has_ended) = Default::default();
        Self { reader, buffer, start, end, origin, head, has_ended }
    }

    /// What is not yet consumed, and the padding: `count` bytes or more, if the input has them.
    pub fn ahead(&mut self, count: usize) -> Result<&[u8]> {
        while self.end - self.start < count && !self.has_ended {
            // The first bytes stay until many are consumed, so that a header can be read again.
            if self.end + PADDING >= self.buffer.len() && self.start > CAPACITIES[0] {
                self.buffer.copy_within(self.start..self.end, 0);
                (self.start, self.end) = (0, self.end - self.start);
            } else if self.end + PADDING >= self.buffer.len() {
                let needed = self.start + count;
                let size =
                    CAPACITIES[usize::from(self.end > 0)].max(needed.min(2 * self.end)) + PADDING;
                memory::try_reserve(&mut self.buffer, size - self.end)?;
                self.buffer.resize(size, 0);
            }
            let room = self.end..self.buffer.len() - PADDING;
            let read = match self.reader.read(&mut self.buffer[room]) {
                Err(error) if error.kind() == Interrupted => continue,
                read => read.map_err(|it| Fault { cause: Some(it), ..fault!(Io, "io") })?,
            };
            self.head.extend(&self.buffer[self.end..][..read.min(HEAD - self.head.len())]);
            (self.end, self.has_ended) = (self.end + read, read == 0);
        }
        Ok(&self.buffer[self.start..self.end + PADDING])
    }
}

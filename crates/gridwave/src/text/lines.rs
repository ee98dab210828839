//! The lines that are not blank, with one of look-ahead, and with a bound on endless input.

use std::io::Read;

use super::error::Place;
use super::line::Line;
use super::source::Source;
use super::{ErrorKind, ParseError};

/// The longest line that is held whole. Clean rows never are, so they may be longer.
const MAX_LINE: usize = 16 << 20;
/// The most text that is passed over in one stretch.
const MAX_PASSED: u64 = 16 << 20;
/// What a line adds to that beyond its bytes, so that endless short lines end as soon.
const LINE_COST: usize = 64;

pub(super) struct Lines<'a> {
    source: Source<'a>,
    /// The line that the source is in, and how many of its columns are consumed.
    number: usize,
    skipped: usize,
    peeked: Option<Line>,
    cost: u64,
}

/// A point in the input, from which to measure how much has been passed over.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    line: usize,
    cost: u64,
}

impl<'a> Lines<'a> {
    pub(super) fn open(reader: &'a mut dyn Read) -> Result<Self, ParseError> {
        let source = Source::open(reader).map_err(ParseError::io)?;
        Ok(Self { source, number: 1, skipped: 0, peeked: None, cost: 0 })
    }

    pub(super) fn has_bom(&self) -> bool {
        self.source.has_bom()
    }

    /// The number of lines that have been read, blank ones too.
    pub(super) fn count(&self) -> usize {
        self.number - 1
    }

    pub(super) fn next(&mut self) -> Result<Option<Line>, ParseError> {
        if self.peeked.is_some() {
            return Ok(self.peeked.take());
        }
        let (start, mut follows_fence) = (self.mark(), false);
        while let Some(line) = self.read_line()? {
            if !line.is_blank() {
                return Ok(Some(Line { follows_fence, ..line }));
            }
            follows_fence |= line.text.contains("```");
            self.limit(start, "white space")?;
        }
        Ok(None)
    }

    pub(super) fn peek(&mut self) -> Result<Option<&Line>, ParseError> {
        self.peeked = self.next()?;
        Ok(self.peeked.as_ref())
    }

    pub(super) fn put_back(&mut self, line: Line) {
        debug_assert!(self.peeked.is_none());
        self.peeked = Some(line);
    }

    /// The bytes ahead, at least `count` if there are as many, and their padding; `None` if the
    /// next line has already been read.
    pub(super) fn raw(&mut self, count: usize) -> Result<Option<&[u8]>, ParseError> {
        if self.peeked.is_some() {
            return Ok(None);
        }
        self.source.want(count).map_err(ParseError::io)?;
        Ok(Some(self.source.padded()))
    }

    /// Consumes raw bytes that make whole lines.
    pub(super) fn skip_lines(&mut self, lines: usize, bytes: usize) {
        self.source.consume(bytes);
        if lines > 0 {
            (self.number, self.skipped) = (self.number + lines, 0);
        }
    }

    /// Consumes raw ASCII bytes within a line.
    pub(super) fn skip_columns(&mut self, bytes: usize) {
        self.source.consume(bytes);
        self.skipped += bytes;
    }

    /// The next raw bytes as if they were a line, without consuming them.
    pub(super) fn piece(&self, bytes: usize) -> Line {
        Line::new(self.number, self.skipped, self.source.bytes()[..bytes].to_vec(), "")
    }

    /// Consumes the empty lines that are buffered.
    pub(super) fn skip_empty(&mut self) {
        while let (None, 0, [b'\n', ..] | [b'\r', b'\n', ..]) =
            (&self.peeked, self.skipped, self.source.bytes())
        {
            self.skip_lines(1, if self.source.bytes()[0] == b'\n' { 1 } else { 2 });
        }
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { line: self.number, cost: self.cost }
    }

    /// Refuses to go on if too much of `what` has been read since `start`.
    pub(super) fn limit(&self, start: Mark, what: &str) -> Result<(), ParseError> {
        if self.cost - start.cost <= MAX_PASSED {
            return Ok(());
        }
        let lines = super::counted(self.number - start.line, "line");
        Err(ParseError::new(
            ErrorKind::TooLarge,
            format!("too much to pass over: {lines} of {what}"),
        )
        .at(Place::start_of(start.line), "")
        .with_help("check that this is the right input, and remove what is not its grid"))
    }

    fn read_line(&mut self) -> Result<Option<Line>, ParseError> {
        let mut bytes = Vec::new();
        let end = loop {
            let ahead = self.source.want(1).map_err(ParseError::io)?;
            let stop = memchr::memchr3(b'\n', b'\r', 0, ahead);
            let length = stop.unwrap_or(ahead.len());
            if bytes.len() + length > MAX_LINE {
                return Err(self.too_long());
            }
            bytes.extend_from_slice(&ahead[..length]);
            let stop = stop.map(|at| ahead[at]);
            self.source.consume(length);
            match stop {
                Some(b'\n') => break "\n",
                Some(b'\r')
                    if self.source.want(2).map_err(ParseError::io)?.starts_with(b"\r\n") =>
                {
                    break "\r\n";
                }
                Some(b'\r') => break "\r",
                Some(_) => {
                    let line = Line::new(self.number, self.skipped, bytes, "");
                    return Err(binary(line.place_of_byte(line.text.len()), '\0'));
                }
                None if length == 0 && bytes.is_empty() => return Ok(None),
                None if length == 0 => break "",
                None => {}
            }
        };
        self.cost += (bytes.len() + LINE_COST) as u64;
        let line = Line::new(self.number, self.skipped, bytes, end);
        self.skip_lines(1, end.len());
        Ok(Some(line))
    }

    fn too_long(&self) -> ParseError {
        let message = format!("this line is longer than {} MiB", MAX_LINE >> 20);
        ParseError::new(ErrorKind::TooLarge, message)
            .at(Place { column: self.skipped + 1, ..Place::start_of(self.number) }, "")
            .with_help("a grid this large needs a header, and each row on a line of its own")
    }
}

pub(super) fn binary(place: Place, control: char) -> ParseError {
    let code = u32::from(control);
    let message = format!("the input is binary, not text: it holds the byte 0x{code:02X}");
    ParseError::new(ErrorKind::Binary, message)
        .at(Place { excerpt: None, ..place }, "")
        .with_help("unpack it if it is an archive, or save it as plain text or CSV, in UTF-8")
}

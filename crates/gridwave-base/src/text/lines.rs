//! The lines that are not blank, with one of look-ahead, and with a bound on endless input.

use super::decode::{Origin, decode_by_sample};
use super::error::{ErrorKind::TooLarge, ParseError, Place, Result, counted};
use super::line::Line;
use super::source::Source;
use super::syntax::Syntax;

/// The longest line that is held whole. Clean rows never are, so they may be longer.
const MAX_LINE: usize = 16 << 20;
/// The most text that is passed over in one stretch.
const MAX_PASSED: u64 = 16 << 20;
/// What a line adds to that beyond its bytes, so that endless short lines end as soon.
const LINE_COST: usize = 64;
/// The bytes of a line that tell its encoding: a whole title, or enough of a long row.
const SAMPLE: usize = 128;

pub(super) struct Lines<'a> {
    pub(super) source: Source<'a>,
    pub(super) at: Cursor,
    pub(super) peeked: Option<Line>,
    /// What to say of the first line that was not Unicode.
    pub(super) advice: Option<String>,
    pub(super) syntax: &'static Syntax,
}

/// How far the source has been consumed.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    /// The whole lines, and the columns of the next.
    pub(super) lines: usize,
    pub(super) columns: usize,
    cost: u64,
}

impl<'a> Lines<'a> {
    pub(super) fn new(source: Source<'a>, syntax: &'static Syntax) -> Self {
        Self { source, at: Cursor::default(), peeked: None, advice: None, syntax }
    }

    pub(super) fn next(&mut self) -> Result<Option<Line>> {
        let (start, mut follows_fence) = (self.at, false);
        while self.peeked.is_none() {
            let Some(line) = self.read_line()? else { break };
            if !line.marks.is_empty() {
                return Ok(Some(Line { follows_fence, ..line }));
            }
            follows_fence |= line.text.contains("```");
            self.limit(start, "white space")?;
        }
        Ok(self.peeked.take())
    }

    pub(super) fn peek(&mut self) -> Result<Option<&Line>> {
        self.peeked = self.next()?;
        Ok(self.peeked.as_ref())
    }

    pub(super) fn skip_empty(&mut self) -> Result {
        let start = self.at;
        while let [b'\n' | b'\r', ..] = self.source.ahead(1)? {
            self.read_line()?;
            self.limit(start, "white space")?;
        }
        Ok(())
    }

    /// Consumes `bytes` that end `lines` lines.
    pub(super) fn end_lines(&mut self, lines: usize, bytes: usize) {
        self.source.consume(bytes);
        (self.at.lines, self.at.columns) = (self.at.lines + lines, 0);
    }

    /// Refuses to go on if too much of `what` has been read since `start`.
    pub(super) fn limit(&self, start: Cursor, what: &str) -> Result {
        if self.at.cost - start.cost <= MAX_PASSED {
            return Ok(());
        }
        let lines = counted(self.at.lines - start.lines, "line");
        let message = format!("too much to pass over: {lines} of {what}");
        let help = "check that this is the right input, and remove what is not its grid";
        Err(ParseError::new(TooLarge, message, help).at(Place::start_of(start.lines + 1), ""))
    }

    fn read_line(&mut self) -> Result<Option<Line>> {
        // With a byte before it, no line starts with what `decode` would take for a byte order mark.
        let (mut bytes, number) = (vec![b'\n'], self.at.lines + 1);
        let end = loop {
            let ahead = self.source.ahead(1)?;
            let length = memchr::memchr3(b'\n', b'\r', 0, ahead).unwrap_or(ahead.len());
            bytes.extend_from_slice(&ahead[..length]);
            self.source.consume(length);
            match self.source.ahead(2)? {
                _ if bytes.len() - 1 > MAX_LINE => return Err(self.too_long()),
                [b'\r', b'\n', ..] => break "\r\n",
                [b'\r', ..] => break "\r",
                [b'\n', ..] => break "\n",
                [0, ..] => break "\0",
                [] if bytes.len() == 1 => return Ok(None),
                [] => break "",
                _ => {}
            }
        };
        let decoded = decode_by_sample(&bytes, Origin::Korea, SAMPLE);
        self.advice = self.advice.take().or_else(|| decoded.advice());
        let line = Line::new(&decoded.text[1..], number, self.at.columns, self.syntax)?;
        if end == "\0" {
            return Err(line.binary(line.glyphs.len(), 0));
        }
        self.at.cost += (bytes.len() - 1 + LINE_COST) as u64;
        self.end_lines(1, end.len());
        Ok(Some(Line { end, ..line }))
    }

    fn too_long(&self) -> ParseError {
        let message = format!("this line is longer than {} MiB", MAX_LINE >> 20);
        let help = "a grid this large needs a header, and each row on a line of its own";
        let place = Place { line: self.at.lines + 1, column: self.at.columns + 1, excerpt: None };
        ParseError::new(TooLarge, message, help).at(place, "")
    }
}

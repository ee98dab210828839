//! The lines that are not blank. A line is in the contest's format if it is what the reader
//! understands of it, written out again. The first that is not has the rest decoded.

use std::io::Read;

use super::clean::{Batch, PADDING, RowEnd, Taken};
use super::error::{ErrorKind::*, Fault, Place, Result, fault, named};
use super::line::{Cursor, Line};
use super::row::Row;
use super::source::{MAX_REST, Source};
use super::syntax::Syntax;

const MAX_LINE: usize = 16 << 20;
/// The most lines that are read with no header to say how many there are.
const MAX_UNCOUNTED: usize = 1_000_000;
/// A very wide row is streamed in pieces of so many cells, until at most two are left.
const PIECE: usize = 4096;
/// The bytes that hold any exact header, and those that show whether a row follows it.
const HEADER: usize = 100;
const GLANCE: usize = 24;

/// What the contest would write next: a line of so many numbers, or cells.
#[derive(Clone, Copy)]
pub enum Due {
    Numbers(usize),
    Cells(usize),
}

pub struct Lines<'r> {
    pub reader: &'r mut dyn Read,
    pub source: Source,
    pub syntax: &'static Syntax,
    pub is_strict: bool,
    pub at: Cursor,
    /// For strict reading: the first deviation.
    pub forbidden: Option<Fault>,
}

impl Lines<'_> {
    /// Offers `take` the buffered text, as up to `rows` clean rows, and says if it took any.
    pub fn stream(
        &mut self,
        [rows, due]: [usize; 2],
        take: impl FnOnce(Batch) -> Result<Taken>,
    ) -> Result<bool> {
        let (cols, end, length) = self.window(due)?;
        let (padded, syntax) =
            (&self.source.buffer[self.source.start..][..length + PADDING], self.syntax);
        let taken = take(Batch { padded, syntax, cols, max_rows: rows.min(length / cols), end })?;
        self.pass(taken, end);
        Ok(taken.rows > 0)
    }

    /// Buffers the `due` cells of a row, or a piece of them. Gives how many cells that is, how they
    /// must end, and how many bytes may hold them.
    fn window(&mut self, due: usize) -> Result<(usize, RowEnd, usize)> {
        // Enough for tokens that all have two characters.
        let ahead = self.source.ahead(self.reader, 3 * due.min(2 * PIECE) + HEADER)?;
        let length = match self.syntax.gap {
            _ if due <= 2 * PIECE => None,
            "" => Some(PIECE),
            _ => memchr::memchr_iter(b' ', ahead).nth(PIECE - 1).map(|at| at + 1),
        };
        // A cell must follow a piece, so that what is left of the row is never blank.
        Ok(
            match length.filter(|&at| ahead.get(at).is_some_and(|&it| self.syntax.starts_token(it)))
            {
                Some(length) => (PIECE, RowEnd::Gap, length),
                None if self.is_strict => (due, RowEnd::LineFeed, ahead.len()),
                None => (due, RowEnd::AnyLineEnd, ahead.len()),
            },
        )
    }

    fn pass(&mut self, Taken { rows, bytes }: Taken, end: RowEnd) {
        self.source.start += bytes;
        match end {
            RowEnd::Gap => self.at.columns += bytes,
            _ if rows > 0 => (self.at.lines, self.at.columns) = (self.at.lines + rows, 0),
            _ => {}
        }
    }

    /// The start of the next line, from no more than so many of the buffered `bytes`.
    fn glance(&self, bytes: usize) -> Result<Line> {
        let ahead = &self.source.buffer[self.source.start..self.source.end];
        let ahead = &ahead[..bytes.min(ahead.len())];
        let line = &ahead[..memchr::memchr3(b'\n', b'\r', 0, ahead).unwrap_or(ahead.len())];
        Line::new(line, self.at, self.syntax)
    }

    pub fn next(&mut self, due: Due) -> Result<Option<Line>> {
        if self.source.is_decoded {
            return self.next_loose();
        }
        let (cols, end, length) = self.window(if let Due::Cells(due) = due { due } else { 1 })?;
        if length == 0 {
            return Ok(None);
        }
        // How much more happens to be buffered must not matter.
        let length = length.min(3 * cols.min(2 * PIECE) + HEADER);
        let line = self.glance(length)?;
        let (row, ahead) = (Row::of(&line), &self.source.buffer[self.source.start..][..length]);
        let plain = |word: Row| word.text("").trim_start_matches(['+', '0']).to_owned();
        let (exact, is_whole) = match due {
            Due::Numbers(count) => {
                let numbers = Vec::from_iter(row.numbers().take(count).map(plain));
                (numbers.join(" "), numbers.len() == count)
            }
            Due::Cells(_) => (
                row.split_at(row.width().min(cols + 1)).0.text(self.syntax.gap),
                row.width() == cols,
            ),
        };
        let rest = ahead.strip_prefix(exact.as_bytes()).filter(|_| is_whole && !exact.is_empty());
        if let Some(rest) = rest.and_then(|rest| end.strip(rest, self.syntax.gap)) {
            self.pass(Taken { rows: 1, bytes: length - rest.len() }, end);
            return Ok(Some(line));
        } else if self.is_strict {
            let same = exact.bytes().zip(ahead).take_while(|(one, other)| one == *other).count();
            let what = line.text[same..].chars().next().map(named).unwrap_or_default();
            let id = match ahead.get(same) {
                _ if encoding_rs::Encoding::for_bom(ahead).is_some() => "forbidden-mark",
                None => "forbidden-end",
                Some(b'\r') => "forbidden-return",
                Some(b'\n') => "forbidden-line",
                Some(_) => "forbidden",
            };
            self.forbidden = Some(fault!(NotContestFormat, id, what).at(line.place(same)));
        }
        self.next_loose()
    }

    /// The next line, whatever it is.
    pub fn next_loose(&mut self) -> Result<Option<Line>> {
        self.source.decode_rest(self.reader)?;
        let (above, mut follows_fence) = (self.at.lines, false);
        loop {
            let (start, ahead) = (self.at, &self.source.buffer[self.at.offset..self.source.end]);
            let (text, end) =
                ahead.split_at(memchr::memchr3(b'\n', b'\r', 0, ahead).unwrap_or(ahead.len()));
            if text.len() > MAX_LINE || self.source.is_cut && end.is_empty() {
                let (line, rest) = (MAX_LINE >> 20, MAX_REST >> 20);
                return Err(fault!(TooLarge, "long-text", line, rest).at(start.place()));
            } else if ahead.is_empty() {
                return Ok(None);
            }
            let offset = start.offset
                + text.len()
                + if end.starts_with(b"\r\n") { 2 } else { end.len().min(1) };
            self.at = Cursor { offset, lines: start.lines + 1, columns: 0, marks: 0 };
            let line = Line::new(text, start, self.syntax)?;
            if end.starts_with(&[0]) {
                return Err(
                    fault!(Binary, "binary").at(Place { excerpt: None, ..line.place(text.len()) })
                );
            } else if !line.marks.is_empty() && !line.is_fence() {
                return Ok(Some(Line { blanks: start.lines - above, follows_fence, ..line }));
            }
            follows_fence |= line.is_fence();
        }
    }

    /// The next line, or while streaming its start. It has no marks if there is none.
    pub fn peek(&mut self) -> Result<Line> {
        if !self.source.is_decoded {
            self.source.ahead(self.reader, GLANCE)?;
            let line = self.glance(GLANCE)?;
            // The glance may end within a token.
            let is_plain =
                line.text.len() < GLANCE || Row::of(&line).count_cells() + 1 >= line.marks.len();
            if is_plain && line.text.is_ascii() && !line.marks.is_empty() && !line.is_fence() {
                return Ok(line);
            }
        }
        let (at, line) = (self.at, self.next(Due::Cells(GLANCE))?);
        self.at = at;
        line.map_or_else(|| Line::new(&[], at, self.syntax), Ok)
    }

    /// Refuses to go on if it has come too far from `start`.
    pub fn limit(&self, start: Cursor) -> Result {
        let (most, is_within) = (MAX_UNCOUNTED, self.at.lines - start.lines <= MAX_UNCOUNTED);
        if is_within { Ok(()) } else { Err(fault!(TooLarge, "many-lines", most).at(start.place())) }
    }
}

//! The cells as they are stored. Memory grows with the rows that arrive, and not with those that
//! are promised, and running out of it is an error rather than an abort.

use fearless_simd::{Simd, dispatch};

use super::error::{ErrorKind, Fault, Result, fault, place};
use super::span::{Span, is_separator};
use super::syntax::{Role, Rules};
use super::{header::Header, source::PADDING};
use crate::{Pos, grid::Size, memory, messages::Term};

/// What is reserved, untouched, on the header's word alone.
const FIRST_RESERVE_BYTES: usize = 8 << 20;
/// What a large grid must leave free, for the lines that are still to be read.
const SPARE_BYTES: usize = 64 << 20;
/// The most counted cells that a message lists.
const LISTED: usize = 12;

/// What a problem stores its cells in. Each row starts a new unit, and so does each piece of one.
pub trait Unit {
    type Stored;
    /// How many cells a unit holds.
    const CELLS: usize;
    /// What it is called if a grid has the wrong number of a token.
    const WRONG_COUNT: ErrorKind = ErrorKind::TokenCount;

    /// Appends the `cols` exact cells that start `text`, and says how many bytes they were. It must
    /// decline any with a token whose count is checked. A vector may load 64 bytes past the text.
    fn push_exact<S: Simd>(
        simd: S,
        text: &[u8],
        cols: usize,
        rules: Rules,
        units: &mut Vec<Self::Stored>,
    ) -> Option<usize>;

    /// Appends a row of indexes into the syntax's tokens.
    fn push(cells: &[u8], units: &mut Vec<Self::Stored>);
}

/// A cell, the row or the piece that it was written in, and its index there.
type Counted = (Pos, Span, usize);

pub struct Grid<U: Unit> {
    pub header: Header,
    /// Of all the layers, one below the other.
    pub size: Size,
    pub units: Vec<U::Stored>,
    /// For each token that is counted: how many there are, and the first few.
    pub counted: Vec<(usize, Vec<Counted>)>,
    pub(super) next: Pos,
    /// How many cells were streamed, the text from the next on, and any remark below the last.
    pub(super) loose: Option<(usize, Span)>,
    pub(super) remark: Option<Span>,
    /// Whether the cells of any row so far touch.
    pub(super) is_packed: bool,
    /// The empty cells before each row, and whether tabs come in runs. In a row that differed, the
    /// cells would land in the wrong columns.
    pub(super) layout: (usize, bool),
    /// For a grid in layers: how much white space comes before each row.
    pub(super) spacings: Vec<u8>,
}

impl<U: Unit> Grid<U> {
    pub(super) fn new(header: Header) -> Result<Self> {
        let counted = vec![(0, Vec::new()); header.rules.syntax.tokens.len()];
        let (units, next, loose, remark, is_packed, layout, spacings) = Default::default();
        let size = header.size()?;
        Ok(Self { header, size, units, counted, next, loose, remark, is_packed, layout, spacings })
    }

    /// How many cells it has so far.
    pub(super) fn cells_read(&self) -> usize {
        self.size.index(self.next)
    }

    pub(super) fn rows_due(&self) -> usize {
        self.size.rows - self.next.row
    }

    /// The cells that the row in hand still needs.
    pub(super) fn due(&self) -> usize {
        self.size.cols - self.next.col
    }

    /// A fault whose message may use the sizes, and how many rows were read.
    pub(super) fn fault(&self, kind: ErrorKind, id: &'static str) -> Fault {
        let [rows, cols, layers] =
            [Role::Rows, Role::Cols, Role::Layers].map(|it| self.header.get(it));
        let (norm, read) = (if self.header.is_implied { "first" } else { "header" }, self.next.row);
        fault!(kind, id, rows, cols, layers, norm, read).with("row", read + 1)
    }

    /// Stores up to `most` exact rows, and says how many they were, and how many bytes.
    pub(super) fn push_exact(
        &mut self,
        padded: &[u8],
        [most, cols]: [usize; 2],
        past_end: impl Fn(usize) -> Option<usize>,
    ) -> Result<(usize, usize)> {
        self.make_room(most.min(padded.len() / cols), cols)?;
        let (rules, units) = (self.header.rules, &mut self.units);
        let (least, kept) = (cols * (1 + rules.syntax.gap.len()) + PADDING, units.len());
        let (rows, bytes) = dispatch!(crate::simd::level(), simd => {
            // As copies they stay in registers, and narrow rows don't wait for them.
            let (padded, most, cols, least, past_end) = (padded, most, cols, least, past_end);
            let (mut rows, mut at) = (0, 0);
            while rows < most && at + least <= padded.len() {
                let length = U::push_exact(simd, &padded[at..], cols, rules, units);
                let Some(end) = length.and_then(|it| past_end(at + it)) else { break };
                (rows, at) = (rows + 1, end);
            }
            (rows, at)
        });
        self.units.truncate(kept + rows * cols.div_ceil(U::CELLS));
        self.advance(rows * cols, rules.syntax.gap.is_empty() || cols == 1);
        Ok((rows, bytes))
    }

    /// Stores a sound row, or a piece of one.
    pub(super) fn push(&mut self, cells: &[u8], row: &Span) -> Result {
        self.make_room(1, cells.len())?;
        U::push(cells, &mut self.units);
        for (token, index) in self.header.rules.counted() {
            let (count, first) = &mut self.counted[usize::from(index)];
            for col in memchr::memchr_iter(index, cells) {
                *count += 1;
                if *count <= token.contest.end().saturating_add(LISTED) {
                    first.push((Pos::new(self.next.row, self.next.col + col), row.clone(), col));
                }
            }
        }
        self.advance(cells.len(), !row.contains(is_separator));
        Ok(())
    }

    fn advance(&mut self, cells: usize, are_packed: bool) {
        self.next = self.size.pos(self.cells_read() + cells);
        self.is_packed |= cells > 0 && are_packed;
    }

    fn make_room(&mut self, rows: usize, cols: usize) -> Result {
        let (length, more) = (self.units.len(), rows * cols.div_ceil(U::CELLS));
        if self.units.capacity() - length >= more {
            return Ok(());
        }
        let promised = self.size.rows * self.size.cols.div_ceil(U::CELLS);
        let wanted = (2 * length).max(FIRST_RESERVE_BYTES / size_of::<U::Stored>()).min(promised);
        memory::try_reserve(&mut self.units, wanted.max(length + more) - length)?;
        Ok(memory::require(if length > 0 { SPARE_BYTES } else { 0 })?)
    }

    /// Refuses a wrong number of a token that is counted.
    pub(super) fn check_counts(&self) -> Result {
        let mut found = self.header.rules.counted().map(|it| (it.0, &self.counted[it.1 as usize]));
        let wrong = found.find(|(it, found)| !it.contest.contains(&found.0));
        let Some((it, &(count, ref first))) = wrong else { return Ok(()) };
        let (most, token, thing) = (*it.contest.end(), it.text, Term(it.noun, it.meaning.1));
        let (kind, id) = match it.is_required {
            true => (U::WRONG_COUNT, "wrong-count"),
            false => (ErrorKind::OutsideContestLimits, "too-many-for-contest"),
        };
        let first = Vec::from_iter(first.iter().map(|(_, row, index)| row.mark(*index)));
        let places = Vec::from_iter(first.iter().take(LISTED).map(|it| place(it.position())));
        let places = places.join("; ") + if count > LISTED { "; …" } else { "" };
        let how = if count > most { "more" } else { "fewer" };
        let place = first.get(most).or(first.last()).unwrap_or(&self.header.words[0]);
        Err(fault!(kind, id, most, count, how, thing, token, places).at(place))
    }
}

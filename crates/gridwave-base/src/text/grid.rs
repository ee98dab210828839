//! The cells as they are stored. Memory grows with the rows that arrive, and not with those that
//! are promised, and running out of it is an error rather than an abort.

use super::clean::{Batch, Taken, Unit};
use super::error::{ErrorKind, Fault, Place, Result, fault};
use super::header::Header;
use super::line::Cursor;
use super::row::Row;
use crate::{Pos, memory, messages::Term};

/// What is reserved, untouched, on the header's word alone.
const FIRST_RESERVE_BYTES: usize = 8 << 20;
/// What a large grid must leave free, for the lines that are still to be read.
const SPARE_BYTES: usize = 64 << 20;
/// The most counted cells that a message lists.
const LISTED: usize = 12;

pub struct Grid<U: Unit> {
    pub header: Header,
    pub units: Vec<U::Stored>,
    /// For each token that is counted: how many there are, and where the first few are.
    pub counted: Vec<(usize, Vec<(Pos, Place)>)>,
    pub(super) next: Pos,
    /// The first cell that was not streamed, and where its line starts.
    pub(super) loose: Option<(Pos, Cursor)>,
    /// Whether separators part the cells of every row so far.
    pub(super) is_parted: bool,
    /// The empty cells before each row, and whether tabs come in runs. In a row that differed, the
    /// cells would land in the wrong columns.
    pub(super) layout: (usize, bool),
    /// For a grid in layers: how much white space comes before each row.
    pub(super) spacings: Vec<u8>,
}

impl<U: Unit> Grid<U> {
    pub(super) fn new(header: Header) -> Self {
        let counted = vec![(0, Vec::new()); header.syntax.tokens.len()];
        let (units, next, loose, layout, spacings) = Default::default();
        Self {
            is_parted: header.size.cols > 1,
            header,
            units,
            counted,
            next,
            loose,
            layout,
            spacings,
        }
    }

    /// The cells that the row in hand still needs.
    pub(super) fn due(&self) -> usize {
        self.header.size.cols - self.next.col
    }

    /// A fault whose message may use the sizes, and how many rows were read.
    pub(super) fn fault(&self, kind: ErrorKind, id: &'static str) -> Fault {
        self.header.fault(kind, id).with("read", self.next.row).with("row", self.next.row + 1)
    }

    pub(super) fn push_clean(&mut self, batch: Batch) -> Result<Taken> {
        self.make_room(batch.max_rows, batch.cols)?;
        let taken = U::push_clean(batch, &mut self.units);
        self.advance(taken.rows * batch.cols, batch.syntax.gap.is_empty());
        Ok(taken)
    }

    /// Stores a sound row, or a piece of one.
    pub(super) fn push(&mut self, row: Row) -> Result {
        let cells = Vec::from_iter(row.marks.iter().map(|mark| mark.token.unwrap_or(0)));
        self.make_room(1, cells.len())?;
        U::push(&cells, &mut self.units);
        let tokens = self.header.syntax.tokens.iter().zip(0..).zip(&mut self.counted);
        for ((token, index), (count, first)) in tokens.filter(|it| !it.0.0.noun.is_empty()) {
            for col in memchr::memchr_iter(index, &cells) {
                *count += 1;
                if *count <= token.contest.end().saturating_add(LISTED) {
                    first.push((Pos::new(self.next.row, self.next.col + col), row.place(col)));
                }
            }
        }
        self.advance(cells.len(), row.words().nth(1).is_none());
        Ok(())
    }

    fn advance(&mut self, cells: usize, are_packed: bool) {
        self.next = self.header.size.pos(self.header.size.index(self.next) + cells);
        self.is_parted &= cells == 0 || !are_packed;
    }

    fn make_room(&mut self, rows: usize, cols: usize) -> Result {
        let (length, more) = (self.units.len(), rows * cols.div_ceil(U::CELLS));
        if self.units.capacity() - length >= more {
            return Ok(());
        }
        let promised = self.header.size.rows * self.header.size.cols.div_ceil(U::CELLS);
        let wanted = (2 * length).max(FIRST_RESERVE_BYTES / size_of::<U::Stored>()).min(promised);
        memory::try_reserve(&mut self.units, wanted.max(length + more) - length)?;
        Ok(memory::require(if length > 0 { SPARE_BYTES } else { 0 })?)
    }

    /// Refuses a wrong number of a token that is counted.
    pub(super) fn check_counts(&self, is_strict: bool) -> Result {
        let tokens = self.header.syntax.tokens.iter().zip(&self.counted);
        let mut binding = tokens.filter(|(it, _)| it.is_required || is_strict);
        let wrong = binding.find(|(it, found)| !it.contest.contains(&found.0));
        let Some((it, &(count, ref first))) = wrong else { return Ok(()) };
        let (most, token, thing) = (*it.contest.end(), it.text, Term(it.noun, it.meaning.1));
        let (kind, id) = match it.is_required {
            true => (U::WRONG_COUNT, "wrong-count"),
            false => (ErrorKind::OutsideContestLimits, "too-many-for-contest"),
        };
        let places = Vec::from_iter(first.iter().take(LISTED).map(|it| it.1.to_string()));
        let places = places.join("; ") + if count > LISTED { "; …" } else { "" };
        let how = if count > most { "more" } else { "fewer" };
        let place = first.get(most).or(first.last()).map_or(&self.header.places[0], |it| &it.1);
        Err(fault!(kind, id, most, count, how, thing, token, places).at(place.clone()))
    }
}

//! The cells that have been read. Memory grows with the rows that have arrived, not with those
//! that are promised, and running out of it is an error rather than an abort.

use super::clean::{Batch, Taken, Unit};
use super::error::{ErrorKind, ParseError, Place, Result, counted, out_of_memory};
use super::header::Header;
use super::row::Row;
use super::syntax::Syntax;
use crate::grid::Size;
use crate::memory;
use crate::pos::Pos;

/// What is reserved, untouched, on the header's word alone.
const FIRST_RESERVE_BYTES: usize = 8 << 20;
/// What a large grid must leave free, for the lines that are still to be read.
const SPARE_BYTES: usize = 64 << 20;
/// The most landmarks that a message lists.
const LISTED: usize = 12;

pub struct Grid<U: Unit> {
    pub size: Size,
    pub units: Vec<U::Stored>,
    /// For each token that is counted, those in the rows that were not clean.
    pub landmarks: Vec<Landmarks>,
}

#[derive(Clone, Default)]
pub struct Landmarks {
    count: usize,
    /// The first few, in the grid and in the text.
    pub first: Vec<(Pos, Place)>,
}

impl<U: Unit> Grid<U> {
    pub(super) fn new(size: Size, syntax: &Syntax) -> Self {
        Self { size, units: Vec::new(), landmarks: vec![Landmarks::default(); syntax.tokens.len()] }
    }

    pub(super) fn push_clean(&mut self, batch: Batch) -> Result<Taken> {
        self.make_room(batch.max_rows, batch.cols)?;
        Ok(U::push_clean(batch, &mut self.units))
    }

    fn make_room(&mut self, rows: usize, cols: usize) -> Result {
        let (length, more) = (self.units.len(), rows * cols.div_ceil(U::CELLS));
        if self.units.capacity() - length >= more {
            return Ok(());
        }
        let promised = self.size.rows.saturating_mul(self.size.cols.div_ceil(U::CELLS));
        let wanted = (2 * length).max(FIRST_RESERVE_BYTES / size_of::<U::Stored>()).min(promised);
        let more = wanted.max(length + more) - length;
        memory::try_reserve(&mut self.units, more).map_err(out_of_memory)?;
        if length > 0 { memory::require(SPARE_BYTES).map_err(out_of_memory) } else { Ok(()) }
    }

    /// Stores a sound row, or a piece of one, whose first cell is at `start`.
    pub(super) fn push(&mut self, row: Row, start: Pos) -> Result {
        let cells: Vec<_> = row.marks.iter().map(|mark| mark.token.unwrap_or(0)).collect();
        self.make_room(1, cells.len())?;
        U::push(&cells, &mut self.units);
        let tokens = row.line.syntax.tokens.iter().zip(0..).zip(&mut self.landmarks);
        for ((token, index), found) in tokens.filter(|((token, _), _)| !token.noun.is_empty()) {
            for col in memchr::memchr_iter(index, &cells) {
                found.count += 1;
                if found.count <= token.contest.end().saturating_add(LISTED) {
                    found.first.push((Pos::new(start.row, start.col + col), row.place(col)));
                }
            }
        }
        Ok(())
    }

    /// Refuses, as a fault of `kind`, a wrong number of a token whose count is required.
    pub fn check_counts(
        &self,
        syntax: &Syntax,
        header: Option<&Header>,
        kind: ErrorKind,
    ) -> Result {
        let mut tokens = syntax.tokens.iter().zip(&self.landmarks);
        let wrong = tokens.find(|(it, found)| it.is_required && !it.contest.contains(&found.count));
        let Some((token, found)) = wrong else { return Ok(()) };
        let (needed, noun, text) = (*token.contest.end(), token.noun, token.text);
        let needs = match needed {
            2 => format!("two {noun}s"),
            _ => counted(needed, noun),
        };
        let has = match found.count {
            0 => "none".to_owned(),
            count => format!("{count}, at {}", found.list()),
        };
        let grid = if syntax.series.is_some() { "each grid" } else { syntax.noun };
        let message = format!("{grid} needs exactly {needs}, but this has {has}");
        let error = ParseError::new(
            kind,
            message,
            format!("mark each {noun} with `{text}`, and no other cell"),
        );
        Err(match (found.first.get(needed), found.first.last(), header) {
            (Some((_, extra)), _, _) => error.at(extra.clone(), "one too many"),
            (_, Some((_, last)), _) => error.at(last.clone(), format!("no {noun} follows this")),
            (_, _, Some(header)) => {
                error.at(header.places[0].clone(), format!("no `{text}` in this grid"))
            }
            _ => error,
        })
    }

    /// Refuses the first landmark that is more than the contest allows.
    pub(super) fn check_contest_counts(&self, syntax: &Syntax) -> Result {
        syntax.tokens.iter().zip(&self.landmarks).try_for_each(|(token, found)| {
            let (most, noun) = (*token.contest.end(), token.noun);
            let Some((_, place)) = found.first.get(most) else { return Ok(()) };
            let message = format!("the contest allows at most {}", counted(most, noun));
            let help = format!("the {noun}s are at {}", found.list());
            let error = ParseError::new(ErrorKind::OutsideContestLimits, message, help);
            Err(error.at(place.clone(), format!("{noun} {}", most + 1)))
        })
    }
}

impl Landmarks {
    fn list(&self) -> String {
        let places = self.first.iter().take(LISTED).map(|(_, place)| place.to_string());
        let mut places: Vec<_> = places.collect();
        places.extend((self.count > LISTED).then(|| format!("and {} more", self.count - LISTED)));
        places.join("; ")
    }
}

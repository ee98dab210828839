//! Rows in the contest's exact format. The header says where each must end, so nothing searches
//! for line ends: a row is checked and stored in one pass, and the first that fails is left to
//! the general code.

use super::error::ErrorKind;
use super::syntax::Syntax;

/// Bytes past the end of the input that a vector may load, and must then mask.
pub const PADDING: usize = 64;

/// What a problem stores its cells in. Each row starts a new unit, and so does each piece of a
/// very wide one.
pub trait Unit: Sized {
    type Stored;

    /// How many cells a unit holds.
    const CELLS: usize;
    /// What it is called if a grid has the wrong number of a token.
    const WRONG_COUNT: ErrorKind = ErrorKind::TokenCount;

    /// Appends the leading rows that are clean. It may stop at any row, and must at one with a
    /// token whose count is to be checked.
    fn push_clean(batch: Batch<'_>, units: &mut Vec<Self::Stored>) -> Taken;

    /// Appends a row of indexes into the syntax's tokens.
    fn push(cells: &[u8], units: &mut Vec<Self::Stored>);
}

/// What must follow a row's last cell.
#[derive(Clone, Copy, PartialEq)]
pub enum RowEnd {
    /// As strict reading needs.
    LineFeed,
    /// Also after the one space that a loop which prints cells leaves.
    AnyLineEnd,
    /// A gap that ends the batch: the "row" is a piece of a very wide one.
    Gap,
}

impl RowEnd {
    /// What follows this end, if `text` starts with it.
    #[inline(always)]
    pub(super) fn strip<'a>(self, text: &'a [u8], gap: &str) -> Option<&'a [u8]> {
        match (self, text) {
            (Self::Gap, _) => text.iter().eq(gap.as_bytes()).then_some(&[]),
            (_, [b'\n', rest @ ..]) => Some(rest),
            (Self::LineFeed, _) => None,
            (_, [b' ', rest @ ..] | rest) => match rest {
                [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some(rest),
                // With nothing after it, a carriage return may be half of a line end.
                _ => rest.strip_prefix(b"\r").filter(|rest| !rest.is_empty()),
            },
        }
    }
}

/// Buffered text that may start with clean rows.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    /// The text, and [`PADDING`] bytes more.
    pub padded: &'a [u8],
    pub syntax: &'a Syntax,
    pub cols: usize,
    /// No more than the text has room for.
    pub max_rows: usize,
    pub end: RowEnd,
}

/// How much of a [`Batch`] was clean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Taken {
    pub rows: usize,
    pub bytes: usize,
}

impl Batch<'_> {
    pub fn is_strict(self) -> bool {
        self.end == RowEnd::LineFeed
    }

    /// Offers each row to `take`, which appends its cells and says how many bytes they were, until
    /// it declines one or one ends badly. It is given a row's worth of bytes, and [`PADDING`] more.
    #[inline(always)]
    pub fn take_rows<U>(
        self,
        units: &mut Vec<U>,
        mut take: impl FnMut(&[u8], &mut Vec<U>) -> Option<usize>,
    ) -> Taken {
        let (text, gap) = (&self.padded[..self.padded.len() - PADDING], self.syntax.gap);
        let (mut taken, least) = (Taken::default(), self.cols * (1 + gap.len()));
        while taken.rows < self.max_rows && taken.bytes + least <= text.len() {
            let kept = units.len();
            let end = take(&self.padded[taken.bytes..], units).map(|bytes| taken.bytes + bytes);
            let Some(rest) = end.and_then(|end| self.end.strip(text.get(end..)?, gap)) else {
                units.truncate(kept);
                break;
            };
            taken = Taken { rows: taken.rows + 1, bytes: text.len() - rest.len() };
        }
        taken
    }
}

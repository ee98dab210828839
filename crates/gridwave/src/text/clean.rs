//! Rows in the contest's exact format. The header says where each must end, so nothing searches
//! for line ends: a row is checked and stored in one pass, and the first that fails is left to
//! the general code.

use super::source::PADDING;

/// What must follow a row's last cell.
#[derive(Clone, Copy)]
pub(crate) enum RowEnd {
    LineFeed,
    /// Also after the one space that a loop which prints cells leaves.
    AnyLineEnd,
    /// This many bytes, already checked: the "row" is a piece of a very wide one.
    Gap(usize),
}

/// Buffered text that may start with clean rows.
#[derive(Clone, Copy)]
pub(crate) struct Batch<'a> {
    /// The text, and [`PADDING`] bytes more.
    pub(crate) padded: &'a [u8],
    pub(crate) cols: usize,
    /// The length of a row, without what ends it.
    pub(crate) row_bytes: usize,
    pub(crate) max_rows: usize,
    pub(crate) end: RowEnd,
    /// Whether rows with landmarks may be taken, though nobody will note where those are.
    pub(crate) landmarks: bool,
}

/// How much of a [`Batch`] was clean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Taken {
    pub(crate) rows: usize,
    pub(crate) bytes: usize,
}

impl Batch<'_> {
    /// Offers each row that ends where it should to `take`, until it declines one. The row comes
    /// with at least [`PADDING`] bytes after it.
    #[inline(always)]
    pub(crate) fn take_rows(self, mut take: impl FnMut(&[u8]) -> bool) -> Taken {
        let text = &self.padded[..self.padded.len() - PADDING];
        let mut taken = Taken::default();
        while taken.rows < self.max_rows {
            let end = match (self.end, text.get(taken.bytes + self.row_bytes..)) {
                (RowEnd::Gap(bytes), Some(_)) => bytes,
                (_, Some([b'\n', ..])) => 1,
                (RowEnd::AnyLineEnd, Some([b'\r', next, ..])) => 1 + usize::from(*next == b'\n'),
                (RowEnd::AnyLineEnd, Some([b' ', b'\n', ..])) => 2,
                (RowEnd::AnyLineEnd, Some([b' ', b'\r', b'\n', ..])) => 3,
                _ => break,
            };
            if !take(&self.padded[taken.bytes..]) {
                break;
            }
            taken.rows += 1;
            taken.bytes += self.row_bytes + end;
        }
        taken
    }
}

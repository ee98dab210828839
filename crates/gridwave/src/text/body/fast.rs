//! Feeding the problem's fast code straight from the buffer: many rows at a time, or a very wide
//! row piece by piece.

use super::Body;
use crate::text::clean::RowEnd;
use crate::text::row::{Gaps, Row};
use crate::text::source::PADDING;
use crate::text::{Batch, Format, ParseError, Taken};

/// The cells in a piece. A row of up to two pieces is taken whole.
const PIECE: usize = 4096;

impl<F: Format> Body<'_, F> {
    /// Takes what clean rows are next, and says whether there were any.
    pub(super) fn take_clean(&mut self) -> Result<bool, ParseError> {
        // A clean row would be out of line, which is for the general code to say.
        if self.margin > 0 {
            return Ok(false);
        }
        let mut max_rows = self.size.rows - self.rows;
        if self.size.cols > 2 * PIECE {
            self.lines.skip_empty();
            while self.size.cols - self.partial > 2 * PIECE && self.take_piece()? {}
            max_rows = 1;
        }
        let cols = self.size.cols - self.partial;
        if cols > 2 * PIECE {
            return Ok(false);
        }
        let end = if self.is_strict { RowEnd::LineFeed } else { RowEnd::AnyLineEnd };
        let Taken { rows, bytes } = self.offer(cols, max_rows, end)?;
        if rows > 0 {
            self.lines.skip_lines(rows, bytes);
            let gaps = if cols > 1 { Gaps::of(F::SYNTAX.gap.as_bytes()) } else { Gaps::default() };
            self.widths.note(self.size.cols, rows);
            self.end_rows(rows, self.lines.count(), gaps);
        }
        Ok(rows > 0)
    }

    fn take_piece(&mut self) -> Result<bool, ParseError> {
        let gap = F::SYNTAX.gap.as_bytes();
        let bytes = PIECE * (1 + gap.len());
        let Some(padded) = self.lines.raw(bytes + 1)? else { return Ok(false) };
        // A cell must follow, so that what is left of the row is never blank.
        let text = &padded[..padded.len() - PADDING];
        if !text
            .get(bytes)
            .is_some_and(|&next| F::SYNTAX.is_cell(next) && text[..bytes].ends_with(gap))
        {
            return Ok(false);
        }
        if self.offer(PIECE, 1, RowEnd::Gap(gap.len()))?.rows == 0 {
            let line = self.lines.piece(bytes);
            let row = Row::of(&line, F::SYNTAX);
            if !(row.is_sound() && row.width() == PIECE && line.text.is_ascii()) {
                return Ok(false);
            }
            self.push(&row, PIECE)?;
        }
        self.lines.skip_columns(bytes);
        self.partial += PIECE;
        Ok(true)
    }

    fn offer(&mut self, cols: usize, max_rows: usize, end: RowEnd) -> Result<Taken, ParseError> {
        let row_bytes = F::SYNTAX.row_bytes(cols);
        let buffered = self.lines.raw(row_bytes + 3)?.map_or(0, |padded| padded.len() - PADDING);
        let max_rows = max_rows.min(buffered / (row_bytes + 1));
        self.make_room(max_rows * cols.div_ceil(F::CELLS_PER_UNIT))?;
        let Some(padded) = self.lines.raw(0)? else { return Ok(Taken::default()) };
        let batch = Batch { padded, cols, row_bytes, max_rows, end, landmarks: !self.is_strict };
        Ok(F::push_clean(batch, &mut self.units))
    }
}

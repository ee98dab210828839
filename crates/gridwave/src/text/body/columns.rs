//! Cells that would land in the wrong column: after a spreadsheet's empty cell, which is easily
//! taken for white space, or after a decimal comma.

use super::Body;
use crate::text::line::is_separator;
use crate::text::row::{Gaps, Row, tokens};
use crate::text::{ErrorKind, Format, ParseError, counted};

impl<F: Format> Body<'_, F> {
    /// Refuses a row whose empty cells are not where those of the rows above are.
    pub(super) fn check_empty_cells(&mut self, row: &Row) -> Result<(), ParseError> {
        let refuse = |message: String, cell, label: &str| {
            let help = format!("fill in every cell, and line the rows up: {}", F::SYNTAX.legend);
            let error = ParseError::new(ErrorKind::ShortRow, message);
            Err(error.at(row.place(cell), label).with_help(help))
        };
        let margin = margin(row);
        if self.rows == 0 {
            self.margin = margin;
        } else if margin != self.margin {
            let (number, cells) = (self.rows + 1, counted(margin, "empty cell"));
            let message =
                format!("row {number} starts with {cells}, but row 1 with {}", self.margin);
            return refuse(message, 0, "not in line with row 1");
        }
        let mut gaps = self.gaps;
        gaps.add(row.gaps);
        if gaps.includes(Gaps::TAB) && gaps.includes(Gaps::TABS) {
            let mut gaps = tokens(row.line, row.range.clone()).skip(1);
            let cell = gaps.position(|(_, gap)| gap == Gaps::TABS).map_or(0, |cell| cell + 1);
            let message = "some cells are parted by one tab and some by more, as if one were empty";
            return refuse(message.to_owned(), cell, "not in line");
        }
        Ok(())
    }

    /// Refuses numbers such as `2,0;1,0`, where something else than the comma parts the cells.
    pub(super) fn check_commas(&self, row: &Row) -> Result<(), ParseError> {
        let has = |gap| row.gaps.includes(gap);
        let is_long = self.partial + row.width() > self.size.cols;
        let has_other = has(Gaps::SEMICOLON) || has(Gaps::TAB) || has(Gaps::SPACE) && is_long;
        if !(has(Gaps::COMMA) && has_other && F::SYNTAX.has_numeric_cells() && row.is_cells()) {
            return Ok(());
        }
        let comma = tokens(row.line, row.range.clone()).skip(1).find(|it| it.1 == Gaps::COMMA);
        let message = "this row has commas among other separators, as if they were decimal commas";
        Err(ParseError::new(ErrorKind::StrayCharacter, message)
            .at(row.line.place(comma.map_or(0, |(at, _)| at - 1)), "a decimal comma?")
            .with_help("write whole numbers, `2` for `2,0`, with one kind of separator"))
    }
}

/// The empty cells before a row. Tabs are mere indentation, unless they part its cells too.
fn margin(row: &Row) -> usize {
    let first = tokens(row.line, row.range.clone()).next().map_or(0, |(at, _)| at);
    let before = &row.line.glyphs[..first];
    let gap = match before.iter().rposition(|&glyph| !is_separator(glyph)) {
        None => before,
        // Within a line, a space stands where the line end was: `2,1, ,1,2`.
        Some(at) => match (&before[at + 1..], Gaps::of(&before[at + 1..])) {
            (gap, Gaps::HOLE) if gap.contains(&b' ') => {
                gap.rsplit(|&glyph| glyph == b' ').next().unwrap_or_default()
            }
            _ => &[],
        },
    };
    let has_tabs = row.gaps.includes(Gaps::TAB);
    gap.iter().filter(|&&glyph| matches!(glyph, b',' | b';') || has_tabs && glyph == b'\t').count()
}

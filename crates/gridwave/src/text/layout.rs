//! How the rows so far were written. The next must be in line with them, and the expected output
//! or a remark below them must neither be taken for an extra row nor stand in for a missing one.

use super::error::ErrorKind::{LongRow, ShortRow, StrayCharacter};
use super::error::{ParseError, Place, Result, counted};
use super::line::{gap, is_separator};
use super::row::Row;

#[derive(Default)]
pub(super) struct Layout {
    pub(super) has_header: bool,
    pub(super) cols: usize,
    /// The whole rows that were read, and the cells of the next.
    pub(super) rows: usize,
    pub(super) partial: usize,
    /// The line of the last whole row, or of the header.
    pub(super) last_line: usize,
    /// Whether blank lines have stood between rows.
    pub(super) is_spread_out: bool,
    pub(super) gaps: u8,
    /// The empty cells before each row.
    pub(super) margin: usize,
    /// The rows that were measured, and their width if all have the same.
    pub(super) measured: usize,
    pub(super) common_width: Option<usize>,
    /// The rows that were cut: how many, the lines of the first few, and the first cut.
    pub(super) long_rows: usize,
    pub(super) long_lines: Vec<usize>,
    pub(super) first_cut: Option<Place>,
}

impl Layout {
    /// The cells that the row in hand still needs.
    pub(super) fn due(&self) -> usize {
        self.cols - self.partial
    }

    pub(super) fn measure(&mut self, rows: usize, width: usize) {
        self.common_width =
            (self.measured == 0 || self.common_width == Some(width)).then_some(width);
        self.measured += rows;
    }

    pub(super) fn end_rows(&mut self, count: usize, last_line: usize, gaps: u8) {
        self.is_spread_out |= self.rows > 0 && last_line > self.last_line + count;
        (self.rows, self.partial, self.last_line) = (self.rows + count, 0, last_line);
        self.gaps |= gaps;
    }

    /// Whether it alone follows a blank line, and it alone lacks separators, as `...` would.
    pub(super) fn stands_apart(&self, row: Row) -> bool {
        let lacks_gaps = row.gaps() == gap::NOTHING && self.gaps & gap::NOTHING == 0;
        self.rows > 1 && row.line.number > self.last_line + 1 && !self.is_spread_out && lacks_gaps
    }

    /// Refuses a row, or what is left of one, unless its cells are plain and fall in their columns.
    pub(super) fn check(&mut self, row: Row, is_strict: bool) -> Result {
        self.check_commas(row)?;
        row.check()?;
        self.check_empty_cells(row)?;
        self.check_width(row, is_strict)
    }

    /// Refuses numbers such as `2,0;1,0`, where something else than the comma parts the cells.
    fn check_commas(&self, row: Row) -> Result {
        let spaces = if row.width() > self.due() { gap::SPACE } else { 0 };
        let has_other = row.gaps() & (gap::SEMICOLON | gap::TAB | spaces) != 0;
        if has_other
            && row.line.syntax.has_numeric_cells()
            && row.is_cells()
            && let Some(next) = row.marks[1..].iter().find(|mark| mark.gap == gap::COMMA)
        {
            let message =
                "this row has commas among other separators, as if they were decimal commas";
            let help = "write whole numbers, `2` for `2,0`, with one kind of separator";
            let error = ParseError::new(StrayCharacter, message, help);
            return Err(error.at(row.line.place(next.at as usize - 1), "a decimal comma?"));
        }
        Ok(())
    }

    /// Refuses a spreadsheet's empty cells, unless they are where those of the rows above are.
    fn check_empty_cells(&mut self, row: Row) -> Result {
        let (margin, tabs) = (margin(row), gap::TAB | gap::TABS);
        if self.rows == 0 {
            self.margin = margin;
        }
        let (message, at) = if margin != self.margin {
            let (number, cells) = (self.rows + 1, counted(margin, "empty cell"));
            (format!("row {number} starts with {cells}, but row 1 with {}", self.margin), 0)
        } else if (self.gaps | row.gaps()) & tabs == tabs {
            let message = "some cells are parted by one tab and some by more, as if one were empty";
            let at = (1..row.width()).find(|&at| row.marks[at].gap == gap::TABS);
            (message.to_owned(), at.unwrap_or(0))
        } else {
            return Ok(());
        };
        let help =
            format!("fill in every cell, and line the rows up: {}", row.line.syntax.legend());
        Err(ParseError::new(ShortRow, message, help).at(row.place(at), "not in line"))
    }

    /// Refuses a short row, and a long one that can't be cut.
    fn check_width(&mut self, row: Row, is_strict: bool) -> Result {
        let (cols, width, due) = (self.cols, self.partial + row.width(), self.due());
        self.measure(1, width);
        if width == cols {
            return Ok(());
        }
        let norm = if self.has_header { "the header says" } else { "row 1 has" };
        let message =
            format!("row {} has {}, but {norm} {cols}", self.rows + 1, counted(width, "cell"));
        if width < cols {
            let help = "copy the row again, whole; or correct the number of columns";
            let error = ParseError::new(ShortRow, message, help);
            return Err(error.at(row.place(due), cells_are(cols - width, "missing")));
        }
        let (_, excess) = row.split_at(due);
        let (message, at, label) = match excess.landmark() {
            Some((at, noun)) if !is_strict => (
                format!("{message}, so a {noun} would be dropped"),
                at,
                format!("this {noun} would be dropped"),
            ),
            _ if is_strict || !self.has_header => (message, 0, cells_are(width - cols, "extra")),
            _ => {
                self.first_cut.get_or_insert_with(|| excess.place(0));
                self.long_rows += 1;
                self.long_lines.extend((self.long_rows <= 20).then_some(row.line.number));
                return Ok(());
            }
        };
        let help = "remove the extra cells, or correct the number of columns";
        Err(ParseError::new(LongRow, message, help).at(excess.place(at), label))
    }
}

/// The empty cells before a row. Tabs are mere indentation, unless they part its cells too.
fn margin(row: Row) -> usize {
    let before = row.line.glyphs[..row.marks[0].at as usize].iter().rev();
    let gap = before.clone().take_while(|glyph| is_separator(glyph));
    let starts_line = row.line.marks[0].at == row.marks[0].at;
    // Within a line, a space stands where the line end was: `2,1, ,1,2`.
    let follows_end = row.marks[0].gap == gap::HOLE && gap.clone().any(|&glyph| glyph == b' ');
    let has_tabs = row.gaps() & gap::TAB != 0;
    let margin = gap.take_while(|&&glyph| starts_line || follows_end && glyph != b' ');
    margin.filter(|&&glyph| matches!(glyph, b',' | b';') || has_tabs && glyph == b'\t').count()
}

/// "one cell is missing", "2 cells are extra".
pub(super) fn cells_are(count: usize, what: &str) -> String {
    if count == 1 { format!("one cell is {what}") } else { format!("{count} cells are {what}") }
}

//! An input of several grids: a line that counts them, and then each with its own header.

use super::below;
use super::error::ErrorKind::{BadHeader, Empty, MissingHeader, MissingRows, TooLarge};
use super::error::{ParseError, Place, Result};
use super::header::{self, Candidate, Header};
use super::layout::Layout;
use super::line::Line;
use super::lines::Lines;
use super::row::Row;
use super::strict;
use super::syntax::Field;

/// Each grid costs far more memory than a cell does.
const MOST_GRIDS: usize = 100_000;

pub(super) struct Series {
    pub(super) count: usize,
    field: &'static Field,
    place: Place,
    is_strict: bool,
    /// Of the grids so far.
    cells: usize,
}

impl Series {
    /// Reads as far as the count, below any titles: a lone number that a header follows.
    pub(super) fn find(lines: &mut Lines, field: &'static Field, is_strict: bool) -> Result<Self> {
        let (start, help, mut first) = (lines.at, lines.syntax.header_help(), None);
        while let Some(line) = lines.next()? {
            let (row, below) = (Row::of(&line), lines.peek()?.map(Row::of));
            row.check_line_ends()?;
            let is_number = row.words().count() == 1 && row.numbers().count() == 1;
            if is_number && (is_strict || below.and_then(Candidate::starting).is_some()) {
                return Self::read(row, field, first, is_strict);
            }
            if Candidate::starting(row).is_some() {
                let message = format!("the number of {} needs a line of its own", field.name);
                let error = ParseError::new(BadHeader, message, help);
                return Err(error.at(line.place(0), "expected it above this"));
            }
            first = first.or_else(|| Some(line.place(0)));
            lines.limit(start, "text with no header")?;
        }
        let Some(first) = first else {
            return Err(ParseError::new(Empty, "the input is empty", help));
        };
        let message = format!("found no number of {} that a header follows", field.name);
        Err(ParseError::new(MissingHeader, message, help).at(first, "expected that number"))
    }

    fn read(
        row: Row,
        field: &'static Field,
        title: Option<Place>,
        is_strict: bool,
    ) -> Result<Self> {
        let mut count = header::number(row, field, is_strict);
        if is_strict {
            if let Some(title) = title {
                let help = row.line.syntax.header_help();
                return strict::forbid("a title", title, "expected the header", &help);
            }
            strict::check_number(row.line.number, 1)?;
            let plain = [row.text().trim_start_matches(['+', '0'])].into_iter();
            count = strict::earliest(count, strict::check_line(row.line, plain, " "));
        }
        let series = Self { count: count?, field, place: row.place(0), is_strict, cells: 0 };
        match series.count {
            ..=MOST_GRIDS => Ok(series),
            _ => Err(series.too_large(format!("{MOST_GRIDS} {}", field.name))),
        }
    }

    /// The header that follows `done` grids, of which the last was laid out as `above`.
    pub(super) fn next_header(
        &mut self,
        lines: &mut Lines,
        done: usize,
        mut above: Option<&mut Layout>,
    ) -> Result<(Line, Header)> {
        let (start, syntax) = (lines.at, lines.syntax);
        while let Some(line) = lines.next()? {
            if self.is_strict {
                strict::check_number(line.number, above.as_ref().map_or(1, |it| it.last_line) + 1)?;
            }
            let row = Row::of(&line);
            if let Some(header) = Candidate::starting(row) {
                let header = header.read(self.is_strict)?;
                self.cells += header.size.cells();
                if self.cells > syntax.max_cells {
                    return Err(self.too_large(format!("{} cells in all", syntax.max_cells)));
                }
                return Ok((line, header));
            }
            let Some(layout) = above.as_deref_mut().filter(|_| row.numbers().next().is_none())
            else {
                let error = ParseError::new(BadHeader, "this is no header", syntax.header_help());
                return Err(error.at(line.place(0), format!("grid {} starts here", done + 1)));
            };
            below::pass_over(row, layout)?;
            lines.limit(start, "text between the grids")?;
        }
        let (count, name) = (self.count, self.field.name);
        let message = format!("the input ends after {done} of its {count} {name}");
        let help = format!("copy the input again, to its end; or correct the number of {name}");
        Err(ParseError::new(MissingRows, message, help).at(self.place.clone(), "promised here"))
    }

    fn too_large(&self, most: String) -> ParseError {
        let message = format!("the input is too large: the limit is {most}");
        let help = format!("give the {} in several inputs", self.field.name);
        ParseError::new(TooLarge, message, help).at(self.place.clone(), "too many")
    }
}

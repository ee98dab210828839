//! Where the input starts, below any titles.
//!
//! A header is a line of enough numbers that a row follows. A line that is passed over as a title
//! but might be a damaged header or row leaves a *doubt*: the error to give unless a true header
//! turns up. So no grid is ever read from its middle.

use super::error::Place;
use super::header::{self, Header, leading_numbers};
use super::line::Line;
use super::lines::{Lines, binary};
use super::row::Row;
use super::source::PADDING;
use super::{ErrorKind, ParseError, Syntax, counted, label, strict};

pub(super) enum Start {
    Header(Header),
    /// The first row of a grid that has no header, and whether titles came before it.
    Row(Line, bool),
}

enum Verdict {
    /// It starts at this glyph, after any label.
    Header(usize),
    FirstRow,
    Title,
}

pub(super) struct Search<'a> {
    syntax: &'a Syntax,
    lookalikes: &'a [&'a Syntax],
    doubt: Option<ParseError>,
}

impl<'a> Search<'a> {
    pub(super) fn new(syntax: &'a Syntax, lookalikes: &'a [&'a Syntax]) -> Self {
        Self { syntax, lookalikes, doubt: None }
    }

    pub(super) fn run(mut self, lines: &mut Lines, is_strict: bool) -> Result<Start, ParseError> {
        let (start, mut first_title) = (lines.mark(), None);
        if is_strict && lines.has_bom() {
            return Err(strict::fault("a byte-order mark", Place::start_of(1), "")
                .with_help("save the file as ASCII, or as UTF-8 without a BOM"));
        }
        while let Some(mut line) = lines.next()? {
            if is_strict && first_title.is_none() {
                strict::check_number(line.number, 1)?;
            }
            let verdict = match self.is_plain_header(&line, lines)? {
                true => Verdict::Header(0),
                false => self.judge(&line, lines.peek()?)?,
            };
            match (verdict, first_title.take()) {
                (Verdict::Title, first) => first_title = first.or_else(|| Some(line.place(0))),
                (_, Some(title)) if is_strict => {
                    return Err(strict::fault("a title", title, "expected the header")
                        .with_help(self.syntax.header_help()));
                }
                (Verdict::Header(start), _) => {
                    line.glyphs[..start].fill(b' ');
                    return Header::new(line, self.syntax, is_strict).map(Start::Header);
                }
                (Verdict::FirstRow, _) if is_strict => return Err(self.no_header(&line)),
                (Verdict::FirstRow, title) => return Ok(Start::Row(line, title.is_some())),
            }
            lines.limit(start, "text with no header").map_err(|error| self.or_doubt(error))?;
        }
        let error = match first_title {
            Some(title) => {
                let message = format!("found no {}: no header, and no rows", self.syntax.name);
                ParseError::new(ErrorKind::MissingHeader, message).at(title, "expected the header")
            }
            None => ParseError::new(ErrorKind::Empty, "the input is empty"),
        };
        Err(self.or_doubt(error.with_help(self.syntax.header_help())))
    }

    /// Knows the usual header from a glance at the next bytes, as the first row may be vast.
    fn is_plain_header(&self, line: &Line, lines: &mut Lines) -> Result<bool, ParseError> {
        const GLANCE: usize = 16;
        let (syntax, fields) = (self.syntax, self.syntax.fields.len());
        if leading_numbers(line).take(fields).count() < fields
            || line.words().nth(fields).is_some()
            || Row::of(line, syntax).is_sound()
        {
            return Ok(false);
        }
        let Some(padded) = lines.raw(2 * GLANCE)? else { return Ok(false) };
        let ahead = padded[..(padded.len() - PADDING).min(2 * GLANCE)].trim_ascii_start();
        Ok(ahead.get(..GLANCE).is_some_and(|ahead| {
            ahead.iter().all(|&byte| syntax.is_cell(byte) || syntax.gap.as_bytes() == [byte])
        }))
    }

    fn judge(&mut self, line: &Line, next: Option<&Line>) -> Result<Verdict, ParseError> {
        let syntax = self.syntax;
        let (row, below) = (Row::of(line, syntax), next.map(|next| Row::of(next, syntax)));
        let starts_grid = below.as_ref().is_some_and(|below| {
            row.is_sound()
                && below.is_sound()
                && (row.width(), row.gaps) == (below.width(), below.gaps)
        });
        self.note_lookalike(line, next);

        if let Some(rest) = after_header(line, syntax) {
            // `2 2 1 1` is a garden's header, and a row too; its four cells may share a line.
            let cells = field(line, 0).zip(field(line, 1)).and_then(|(a, b)| a.checked_mul(b));
            let is_row = starts_grid && (rest.width() > 0 || cells != Some(row.width()));
            let is_doubtful = self.doubt.as_ref().is_some_and(|doubt| {
                row.is_sound() && (rest.width() > 0 || doubt.kind() != ErrorKind::BadHeader)
            });
            if is_row || is_doubtful {
                return Err(self.or_doubt(self.no_header(line)));
            }
            if self.heads_rows(line, &rest, below.as_ref())? {
                return Ok(Verdict::Header(0));
            }
        } else if syntax.header_is_optional && row.is_sound() {
            let is_rule = !row.cells.contains(&syntax.landmark.0);
            let is_title = |below: &Row| {
                is_rule && !below.is_sound() || after_header(below.line, syntax).is_some()
            };
            match below.as_ref().filter(|below| is_title(below)) {
                Some(below) => self.suspect(|| below.check().err()),
                None => return self.doubt.take().map_or(Ok(Verdict::FirstRow), Err),
            }
        } else if starts_grid {
            return Err(self.or_doubt(self.no_header(line)));
        }

        let control = line.glyphs.iter().position(|glyph| matches!(glyph, 1..=8 | 14..=25));
        self.suspect(|| control.map(|at| binary(line.place(at), line.character(at))));
        self.suspect(|| row.check_line_ends().err());
        self.suspect(|| damaged_header(line, syntax));
        if self.doubt.is_none() {
            match label::find_header(line, below.as_ref(), syntax) {
                Ok(Some(start)) => return Ok(Verdict::Header(start)),
                outcome => self.doubt = outcome.err(),
            }
        }
        let has_remark =
            || below.as_ref().is_some_and(|below| row.without_remark(below.width()).is_some());
        if syntax.header_is_optional && (row.is_mostly_cells() || has_remark()) {
            self.suspect(|| row.check().err());
        }
        if syntax.header_is_optional {
            self.suspect(|| label::hidden_row(&row, below.as_ref()?, syntax));
        }
        Ok(Verdict::Title)
    }

    /// Whether a line that starts as a header does is one, given the `rest` of it.
    fn heads_rows(
        &mut self,
        line: &Line,
        rest: &Row,
        below: Option<&Row>,
    ) -> Result<bool, ParseError> {
        let cols = field(line, 1).unwrap_or(0);
        let has_full_row_below = below.is_some_and(|row| row.is_sound() && row.width() == cols);
        if rest.width() > 0 {
            let has_more_numbers = leading_numbers(line).nth(self.syntax.fields.len()).is_some();
            return Ok(match rest.holds_rows(cols) {
                true => rest.width() >= cols || !has_full_row_below,
                false => has_full_row_below && !has_more_numbers,
            });
        }
        let Some(below) = below else { return self.doubt.take().map_or(Ok(true), Err) };
        let is_better_header = !below.is_sound()
            && below.width() != cols
            && after_header(below.line, self.syntax).is_some_and(|rest| rest.width() == 0);
        if below.is_mostly_cells() && !is_better_header || below.without_remark(cols).is_some() {
            return Ok(true);
        }
        let legend = self.syntax.legend;
        let help = || format!("the rows must follow the header, and titles go above it; {legend}");
        self.suspect(|| Some(below.check().err()?.with_help(help())));
        Ok(false)
    }

    fn note_lookalike(&mut self, line: &Line, next: Option<&Line>) {
        if self.doubt.as_ref().is_some_and(|doubt| doubt.kind() == ErrorKind::WrongProblem) {
            return;
        }
        for other in self.lookalikes {
            let is_other = match after_header(line, other) {
                Some(rest) if rest.width() > 0 => rest.is_cells(),
                Some(_) => next.is_some_and(|next| Row::of(next, other).is_cells()),
                None => {
                    let row = Row::of(line, other);
                    let has_landmark = row.width() > 1 && row.cells.contains(&other.landmark.0);
                    let below = next.map(|next| Row::of(next, other));
                    other.header_is_optional && row.is_sound() && has_landmark
                        || matches!(label::find_header(line, below.as_ref(), other), Ok(Some(_)))
                }
            };
            if is_other {
                let (this, other) = (self.syntax.name, other.name);
                let message = format!("this is a {other}, not a {this}");
                let error = ParseError::new(ErrorKind::WrongProblem, message)
                    .at(line.place(0), format!("this belongs to a {other}"));
                self.doubt = Some(error.with_help(format!("use `gridwave {other}`")));
            }
        }
    }

    fn suspect(&mut self, doubt: impl FnOnce() -> Option<ParseError>) {
        self.doubt = self.doubt.take().or_else(doubt);
    }

    fn or_doubt(&mut self, error: ParseError) -> ParseError {
        self.doubt.take().unwrap_or(error)
    }

    fn no_header(&self, line: &Line) -> ParseError {
        ParseError::new(ErrorKind::MissingHeader, "the header is missing")
            .at(line.place(0), "this looks like a row")
            .with_help(self.syntax.header_help())
    }
}

/// What follows the numbers of a line that starts with enough of them for a header.
pub(super) fn after_header<'a>(line: &'a Line, syntax: &'a Syntax) -> Option<Row<'a>> {
    let last = leading_numbers(line).nth(syntax.fields.len() - 1)?;
    Some(Row::within(line, last.end..line.glyphs.len(), syntax))
}

fn field(line: &Line, index: usize) -> Option<usize> {
    header::text(line, &line.words().nth(index)?).parse().ok()
}

/// The error for a line of numbers alone, but not as many as a header has.
fn damaged_header(line: &Line, syntax: &Syntax) -> Option<ParseError> {
    let (count, needed) = (leading_numbers(line).count(), syntax.fields.len());
    // A lone number is more likely that of a problem or a sample, unless it could be half a header.
    let could_be_half = || field(line, 0).is_some_and(|it| syntax.fields[0].contest.contains(&it));
    let is_suspect = count > 1 || syntax.header_is_optional && could_be_half();
    (is_suspect && count != needed && line.words().nth(count).is_none()).then(|| {
        let message = format!("the header has {}, but needs {needed}", counted(count, "number"));
        let (at, label) = match line.words().nth(needed) {
            Some(extra) => (extra.start, "one too many".to_owned()),
            None => (line.glyphs.len(), format!("expected the {}", syntax.fields[count].name)),
        };
        let error = ParseError::new(ErrorKind::BadHeader, message);
        error.at(line.place(at), label).with_help(syntax.header_help())
    })
}

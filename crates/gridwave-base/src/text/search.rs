//! Where the input starts, below any titles.
//!
//! A header is a line of enough numbers that a row follows. A line that is passed over as a title
//! but might be a damaged header or row leaves a *doubt*: the error to give unless a true header
//! turns up. So no grid is ever read from its middle.

use super::error::ErrorKind::{BadHeader, Empty, MissingHeader, WrongProblem};
use super::error::{ParseError, Place, Result, counted};
use super::header::{Candidate, Header};
use super::line::Line;
use super::lines::Lines;
use super::row::Row;
use super::syntax::Syntax;
use super::{label, strict};

enum Verdict<'a> {
    Header(Candidate<'a>),
    FirstRow,
    Title,
}

pub(super) struct Search {
    /// The problem whose input people give to this one by mistake.
    lookalike: Option<&'static Syntax>,
    doubt: Option<ParseError>,
    pub(super) first_title: Option<Place>,
    /// The line of the last title that would be a header but for a letter or two.
    pub(super) mistyped: Option<usize>,
}

impl Search {
    pub(super) fn new(lookalike: Option<&'static Syntax>) -> Self {
        Self { lookalike, doubt: None, first_title: None, mistyped: None }
    }

    /// The header and its line, or else the first row.
    pub(super) fn run(
        &mut self,
        lines: &mut Lines,
        is_strict: bool,
    ) -> Result<(Line, Option<Header>)> {
        let (start, syntax) = (lines.at, lines.syntax);
        while let Some(line) = lines.next()? {
            if is_strict && self.first_title.is_none() {
                strict::check_number(line.number, 1)?;
            }
            let row = Row::of(&line);
            let verdict = match plain_header(row, lines)? {
                Some(header) => Verdict::Header(header),
                None => self.judge(row, lines.peek()?.map_or(row.split_at(0).0, Row::of))?,
            };
            match (verdict, &self.first_title) {
                (Verdict::Title, None) => self.first_title = Some(line.place(0)),
                (Verdict::Title, _) => {}
                (_, Some(title)) if is_strict => {
                    let help = syntax.header_help();
                    return strict::forbid("a title", title.clone(), "expected the header", &help);
                }
                (Verdict::Header(header), _) => {
                    return header.read(is_strict).map(|it| (line, Some(it)));
                }
                (Verdict::FirstRow, _) if is_strict => return Err(no_header(row)),
                (Verdict::FirstRow, _) => return Ok((line, None)),
            }
            self.mistyped = is_mistyped_header(row).then_some(line.number).or(self.mistyped);
            lines.limit(start, "text with no header").map_err(|error| self.or_doubt(error))?;
        }
        let Some(title) = self.first_title.take() else {
            return Err(ParseError::new(Empty, "the input is empty", syntax.header_help()));
        };
        let message = format!("found no header, and no rows of {}", syntax.noun);
        let error = ParseError::new(MissingHeader, message, syntax.header_help());
        Err(self.or_doubt(error.at(title, "expected the header")))
    }

    /// `below` is the next line, and is empty if there is none.
    fn judge<'a>(&mut self, row: Row<'a>, below: Row) -> Result<Verdict<'a>> {
        let header_is_optional = row.line.syntax.header_is_optional;
        let is_alike = (row.width(), row.gaps()) == (below.width(), below.gaps());
        let starts_grid = row.is_sound() && below.is_sound() && is_alike;
        self.note_lookalike(row, below)?;

        if let Some(header) = Candidate::starting(row) {
            // `2 2 1 1` is a garden's header, and a row too; its four cells may share a line.
            let has_rest = header.rest.width() > 0;
            let fits = !has_rest && [header.cols, header.cells()].contains(&row.width());
            let is_doubtful =
                self.doubt.as_ref().is_some_and(|it| has_rest || it.kind() != BadHeader);
            if starts_grid && !fits || row.is_sound() && is_doubtful {
                return Err(self.or_doubt(no_header(row)));
            }
            if self.heads_rows(&header, below)? {
                return Ok(Verdict::Header(header));
            }
        } else if header_is_optional && row.is_sound() {
            let is_rule = row.landmark().is_none() && below.width() > 0 && !below.is_sound();
            if !is_rule && Candidate::starting(below).is_none() {
                return self.doubt.take().map_or(Ok(Verdict::FirstRow), Err);
            }
            self.suspect(|| below.check().err());
        } else if starts_grid {
            return Err(self.or_doubt(no_header(row)));
        }

        let control = row.marks.iter().find(|mark| matches!(mark.glyph, 1..=8 | 14..=25));
        self.suspect(|| control.map(|mark| row.line.binary(mark.at as usize, mark.glyph)));
        self.suspect(|| row.check_line_ends().err().or_else(|| damaged_header(row)));
        if self.doubt.is_none() {
            match label::find_header(row, below) {
                Ok(Some(header)) => return Ok(Verdict::Header(header)),
                outcome => self.doubt = outcome.err(),
            }
        }
        if header_is_optional {
            let is_row = row.is_mostly_cells() || row.without_remark(below.width()).is_some();
            self.suspect(|| is_row.then(|| row.check().err()).flatten());
            self.suspect(|| label::hidden_row(row, below));
        }
        Ok(Verdict::Title)
    }

    /// Whether a line that starts as a header does is one.
    fn heads_rows(&mut self, header: &Candidate, below: Row) -> Result<bool> {
        let (rest, cols) = (header.rest, header.cols);
        let has_full_row_below = below.is_sound() && below.width() == cols;
        if rest.holds_rows(cols) {
            return Ok(rest.width() >= cols || !has_full_row_below);
        } else if rest.width() > 0 {
            return Ok(has_full_row_below && rest.numbers().next().is_none());
        } else if below.width() == 0 {
            return self.doubt.take().map_or(Ok(true), Err);
        }
        let is_bare_header = Candidate::starting(below).is_some_and(|it| it.rest.width() == 0);
        let is_row = below.is_sound() && below.words().count() > 1;
        let is_better_header = is_bare_header && !is_row && below.width() != cols;
        if below.is_mostly_cells() && !is_better_header || below.without_remark(cols).is_some() {
            return Ok(true);
        }
        let legend = rest.line.syntax.legend();
        let help = format!("the rows must follow the header, and titles go above it; {legend}");
        self.suspect(|| Some(below.check().err()?.with_help(help)));
        Ok(false)
    }

    fn note_lookalike(&mut self, row: Row, below: Row) -> Result {
        let Some(other) = self.lookalike else { return Ok(()) };
        // The start of a vast line says enough.
        let reread =
            |text: &str| Line::new(&text[..text.floor_char_boundary(1 << 20)], 0, 0, other);
        let line = reread(&row.line.text)?;
        let next = reread(if below.width() > 0 { &below.line.text } else { "" })?;
        let (theirs, below) = (Row::of(&line), Row::of(&next));
        let is_theirs = match Candidate::starting(theirs) {
            Some(header) if header.rest.width() > 0 => header.rest.is_cells(),
            Some(_) => below.is_cells(),
            None => {
                let is_row = theirs.is_sound() && theirs.width() > 1 && theirs.landmark().is_some();
                other.header_is_optional && is_row
                    || matches!(label::find_header(theirs, below), Ok(Some(_)))
            }
        };
        if is_theirs {
            let (help, noun) = (format!("use `gridwave {}`", other.name), other.noun);
            let message = format!("this is {noun}, not {}", row.line.syntax.noun);
            let error = ParseError::new(WrongProblem, message, help);
            self.doubt = Some(error.at(row.line.place(0), format!("this belongs to {noun}")));
            self.lookalike = None;
        }
        Ok(())
    }

    fn suspect(&mut self, doubt: impl FnOnce() -> Option<ParseError>) {
        self.doubt = self.doubt.take().or_else(doubt);
    }

    fn or_doubt(&mut self, error: ParseError) -> ParseError {
        self.doubt.take().unwrap_or(error)
    }
}

/// Knows the usual header from a glance at the next bytes, as the first row may be vast.
fn plain_header<'a>(row: Row<'a>, lines: &mut Lines) -> Result<Option<Candidate<'a>>> {
    const GLANCE: usize = 16;
    let (syntax, ahead) = (row.line.syntax, lines.source.ahead(2 * GLANCE)?);
    let glance = ahead[..ahead.len().min(2 * GLANCE)].trim_ascii_start().get(..GLANCE);
    let is_clean = |&byte: &u8| syntax.starts_token(byte) || syntax.gap.as_bytes() == [byte];
    let is_plain = glance.is_some_and(|glance| glance.iter().all(is_clean)) && !row.is_sound();
    Ok(Candidate::starting(row).filter(|header| is_plain && header.rest.width() == 0))
}

fn no_header(row: Row) -> ParseError {
    let error =
        ParseError::new(MissingHeader, "the header is missing", row.line.syntax.header_help());
    error.at(row.line.place(0), "this looks like a row")
}

/// The error for a line of numbers alone, but not as many as a header has.
fn damaged_header(row: Row) -> Option<ParseError> {
    let (syntax, count) = (row.line.syntax, row.numbers().count());
    let needed = syntax.fields.len();
    // A lone number is more likely that of a problem or a sample, unless it could be half a header.
    let could_be_half = row.text().parse().is_ok_and(|it| syntax.fields[0].contest.contains(&it));
    let is_suspect = count > 1 || syntax.header_is_optional && could_be_half;
    (is_suspect && count != needed && row.words().count() == count).then(|| {
        let message = format!("the header has {}, but needs {needed}", counted(count, "number"));
        let (place, label) = match (row.words().nth(needed), syntax.fields.get(count)) {
            (None, Some(next)) => {
                (row.line.place(usize::MAX), format!("expected the {}", next.name))
            }
            (extra, _) => (extra.unwrap_or(row).place(0), "one too many".to_owned()),
        };
        ParseError::new(BadHeader, message, syntax.header_help()).at(place, label)
    })
}

/// As `3 4 2 l` is. A grid that needs no header has a warning of its own.
fn is_mistyped_header(title: Row) -> bool {
    let (syntax, fields) = (title.line.syntax, title.line.syntax.fields.len());
    let slips = title.marks.iter().filter(|mark| !mark.glyph.is_ascii_digit()).count();
    let has_shape = ((fields - 1).max(2)..=fields).contains(&title.words().count());
    let is_heading = title.marks[0].glyph == b'#';
    has_shape && (1..=fields / 2).contains(&slips) && !is_heading && !syntax.header_is_optional
}

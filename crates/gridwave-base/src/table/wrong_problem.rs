//! Which problem a refused input was meant for. Many problems are written alike, so a glance can't
//! tell: the start of the input is read again as each of the others.

use std::io::{self, Read};

use super::model;
use crate::contest::lookalike;
use crate::text::ErrorKind::*;
use crate::text::syntax::Syntax;
use crate::text::table::Table;
use crate::text::{ParseError, Parsed, ReadOptions};

/// How much of the input is kept: ten rows or more of any contest.
const HEAD_BYTES: usize = 32 << 10;

/// Reads an input of any syntax, in the contest's format or [as people paste it](crate::text).
///
/// # Errors
/// If the reader fails, or the text is not one such input beyond doubt. If it is an input of one
/// of `others`, the error names that problem's command.
pub fn read_tables(
    reader: &mut dyn Read,
    syntax: &'static Syntax,
    others: &[&'static Syntax],
    options: &ReadOptions,
) -> Result<Parsed<Vec<Table>>, ParseError> {
    with_hint(reader, syntax, others, |reader| model::read(reader, syntax, options))
}

/// Runs `read`, which knows `syntax` and its lookalike. If that refuses the input, and
/// another of `others` would not, the error says so.
pub fn with_hint<T>(
    reader: &mut dyn Read,
    syntax: &Syntax,
    others: &[&'static Syntax],
    read: impl FnOnce(&mut dyn Read) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    let mut input = Recorder { reader, head: Vec::new(), has_ended: false };
    read(&mut input).map_err(|error| {
        let strict = match error.kind() {
            WrongProblem | MissingHeader | BadHeader | StrayCharacter => false,
            // A damaged input may be a loose one of another problem by chance, but not an exact one.
            BadSize | ShortRow | LongRow | MissingRows | ExtraRows | NotContestFormat => true,
            BrokenGuarantee | SwappedSizes => true,
            _ => return error,
        };
        let known = [Some(syntax), lookalike(syntax)];
        let others =
            others.iter().filter(|other| known.iter().flatten().all(|it| it.name != other.name));
        let mut suited = |strict| -> Vec<&Syntax> {
            others.clone().copied().filter(|it| input.suits(it, &ReadOptions { strict })).collect()
        };
        // Those that it suits exactly are the likelier.
        let mut found = suited(true);
        if found.is_empty() && !strict {
            found = suited(false);
        }
        match error.kind() {
            _ if found.is_empty() => error,
            // The input is written as this problem's are, so these stay the likelier cause.
            SwappedSizes | BrokenGuarantee => {
                let help = error.help().unwrap_or_default();
                let help = format!("{help}; or, for {}, use {}", nouns(&found), commands(&found));
                error.with_help(help)
            }
            _ => wrong_problem(&error, syntax, &found),
        }
    })
}

/// A reader that keeps the first [`HEAD_BYTES`].
struct Recorder<'a> {
    reader: &'a mut dyn Read,
    head: Vec<u8>,
    has_ended: bool,
}

impl Read for Recorder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.head.extend_from_slice(&buffer[..count.min(HEAD_BYTES - self.head.len())]);
        self.has_ended |= count == 0;
        Ok(count)
    }
}

impl Recorder<'_> {
    /// Whether the head of the input is written in `syntax`.
    fn suits(&mut self, syntax: &'static Syntax, options: &ReadOptions) -> bool {
        // A terminal that has given its end of input would wait if it were read again.
        let wanted = if self.has_ended { 0 } else { HEAD_BYTES - self.head.len() };
        if io::copy(&mut self.take(wanted as u64), &mut io::sink()).is_err() {
            return false;
        }
        let is_cut = self.head.len() == HEAD_BYTES;
        let whole_lines = memchr::memrchr(b'\n', &self.head).map_or(0, |end| end + 1);
        let mut head = if is_cut { &self.head[..whole_lines] } else { &self.head };
        match model::read(&mut head, syntax, options) {
            Ok(Parsed { value, warnings }) => {
                warnings.is_empty() && value.iter().all(|table| is_of_a_contest(syntax, table))
            }
            // The rows ran out with the head, so the error points at the header.
            Err(error) => {
                let is_at_header = error.line() == Some(1) || syntax.series.is_some();
                is_cut && error.kind() == MissingRows && is_at_header
            }
        }
    }
}

fn is_of_a_contest(syntax: &Syntax, table: &Table) -> bool {
    let mut numbers = table.header.iter().zip(syntax.fields);
    numbers.all(|(number, field)| field.contest.contains(number))
        && syntax.broken_guarantee(table, true).is_none()
}

/// It keeps the first refusal beside the caret, in case that was the true cause after all.
fn wrong_problem(refusal: &ParseError, this: &Syntax, others: &[&Syntax]) -> ParseError {
    let help = format!("use {}", commands(others));
    let message = format!("this is {}, not {}", nouns(others), this.noun);
    let label = if refusal.kind() == WrongProblem { "" } else { refusal.message() };
    let error = ParseError::new(WrongProblem, message, help);
    refusal.place().into_iter().fold(error, |error, place| error.at(place.clone(), label))
}

fn nouns(syntaxes: &[&Syntax]) -> String {
    Vec::from_iter(syntaxes.iter().map(|it| it.noun)).join(" or ")
}

fn commands(syntaxes: &[&Syntax]) -> String {
    let commands = syntaxes.iter().map(|it| match it.name {
        name @ ("lake" | "garden") => format!("`gridwave {name}`"),
        name => format!("`gridwave solve {name}`"),
    });
    Vec::from_iter(commands).join(" or ")
}

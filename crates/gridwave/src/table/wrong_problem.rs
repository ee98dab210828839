//! Which problem a refused input was meant for. Many problems are written alike, so a glance can't
//! tell: the start of the input is read again as each of the others.

use std::io::{self, Read};

use super::model::Table;
use crate::contest::lookalike;
use crate::text::ErrorKind::*;
use crate::text::syntax::Syntax;
use crate::text::{ParseError, Parsed, ReadOptions};

/// How much of the input is kept: ten rows or more of any contest.
const HEAD_BYTES: usize = 32 << 10;

/// Reads an input of any syntax, in the contest's format or [as people paste it](crate::text).
///
/// # Errors
/// If the reader fails, or the text is not one such input beyond doubt. If it is an input of one
/// of `others`, the error names that problem's command.
pub fn read_table(
    reader: &mut dyn Read,
    syntax: &'static Syntax,
    others: &[&'static Syntax],
    options: &ReadOptions,
) -> Result<Parsed<Table>, ParseError> {
    with_hint(reader, syntax, others, |reader| Table::read(reader, syntax, options))
}

/// Runs `read`, which knows `syntax` and its lookalike. If that refuses the input, and
/// another of `others` would not, the error says so.
pub(crate) fn with_hint<T>(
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
            _ => return error,
        };
        let known = [Some(syntax), lookalike(syntax)];
        let mut others =
            others.iter().filter(|other| known.iter().flatten().all(|it| it.name != other.name));
        match others.find(|other| input.suits(other, &ReadOptions { strict })) {
            Some(other) => wrong_problem(&error, syntax, other),
            None => error,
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
        match Table::read(&mut head, syntax, options) {
            Ok(Parsed { value, warnings }) => {
                let mut numbers = value.header.iter().zip(syntax.fields);
                warnings.is_empty() && numbers.all(|(number, field)| field.contest.contains(number))
            }
            // The rows ran out with the head, so the error points at the header.
            Err(error) => is_cut && error.kind() == MissingRows && error.line() == Some(1),
        }
    }
}

/// It keeps the first refusal beside the caret, in case that was the true cause after all.
fn wrong_problem(refusal: &ParseError, this: &Syntax, other: &Syntax) -> ParseError {
    let help = match other.name {
        name @ ("lake" | "garden") => format!("use `gridwave {name}`"),
        name => format!("use `gridwave solve {name}`"),
    };
    let message = format!("this is {}, not {}", other.noun, this.noun);
    let label = if refusal.kind() == WrongProblem { "" } else { refusal.message() };
    let error = ParseError::new(WrongProblem, message, help);
    refusal.place().into_iter().fold(error, |error, place| error.at(place.clone(), label))
}

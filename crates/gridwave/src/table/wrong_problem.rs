//! Which problem a refused input was meant for. Many problems are written alike, so a glance can't
//! tell: the start of the input is read again as each of the others.

use std::io::Read;

use super::model::Table;
use crate::text::ErrorKind::{self, *};
use crate::text::syntax::Syntax;
use crate::text::{ParseError, Parsed, ReadOptions};

/// How much of the input is kept: a dozen rows or more of any contest.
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
    with_hint(reader, &[syntax], others, |reader| Table::read(reader, syntax, options))
}

/// Runs `read`, which knows the syntaxes of `known`, its own first. If that refuses the input, and
/// another of `others` would not, the error says so.
pub(crate) fn with_hint<T>(
    reader: &mut dyn Read,
    known: &[&Syntax],
    others: &[&'static Syntax],
    read: impl FnOnce(&mut dyn Read) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    let mut head = Vec::with_capacity(HEAD_BYTES);
    reader.take(HEAD_BYTES as u64).read_to_end(&mut head).map_err(ParseError::io)?;
    let is_cut = head.len() == HEAD_BYTES;
    // A terminal that has given its end of input would wait if it were read again.
    let rest = reader.take(if is_cut { u64::MAX } else { 0 });
    read(&mut head.as_slice().chain(rest)).map_err(|error| {
        let mut others = others.iter().filter(|other| known.iter().all(|it| it.name != other.name));
        match others.find(|other| suits(&head, is_cut, other, error.kind())) {
            Some(other) => wrong_problem(&error, known[0], other),
            None => error,
        }
    })
}

/// Whether the `head` of an input, which was refused for `cause`, is written in `syntax`.
fn suits(head: &[u8], is_cut: bool, syntax: &'static Syntax, cause: ErrorKind) -> bool {
    let strict = match cause {
        WrongProblem | MissingHeader | BadHeader | StrayCharacter => false,
        // A damaged input may be a loose one of another problem by chance, but not an exact one.
        BadSize | ShortRow | LongRow | MissingRows | ExtraRows | NotContestFormat => true,
        _ => return false,
    };
    let whole_lines = memchr::memrchr(b'\n', head).map_or(0, |end| end + 1);
    let mut head = if is_cut { &head[..whole_lines] } else { head };
    match Table::read(&mut head, syntax, &ReadOptions { strict }) {
        Ok(Parsed { value, warnings }) => {
            let mut numbers = value.header.iter().zip(syntax.fields);
            warnings.is_empty() && numbers.all(|(number, field)| field.contest.contains(number))
        }
        // The rows ran out with the head, so the error points at the header.
        Err(error) => is_cut && error.kind() == MissingRows && error.line() == Some(1),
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

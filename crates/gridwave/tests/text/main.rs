//! Reading inputs: what is accepted, what is refused, and why.

mod disguises;
mod forms;
mod guesses;
mod limits;
mod mixes;
mod refusals;
mod strict;
mod tables;

use std::fmt::{Debug, Display};
use std::io::Read;

use gridwave::text::{ErrorKind, Parsed, ReadOptions};
use gridwave::{Garden, Lake, ParseError};

trait Problem: Sized + Debug + Display {
    fn read_with(reader: impl Read, options: &ReadOptions) -> Result<Parsed<Self>, ParseError>;

    fn lenient(text: impl AsRef<[u8]>) -> Result<Parsed<Self>, ParseError> {
        Self::read_with(text.as_ref(), &ReadOptions::default())
    }

    fn strict(text: impl AsRef<[u8]>) -> Result<Parsed<Self>, ParseError> {
        let mut options = ReadOptions::default();
        options.strict = true;
        Self::read_with(text.as_ref(), &options)
    }

    /// Asserts that `text` means `clean`, and gives the warnings.
    #[track_caller]
    fn warnings(text: impl AsRef<[u8]>, clean: &str) -> Vec<String> {
        let shown = String::from_utf8_lossy(text.as_ref()).into_owned();
        let parsed = Self::lenient(text).unwrap_or_else(|error| panic!("{error}: {shown:?}"));
        assert_eq!(parsed.value.to_string(), clean, "{shown:?}");
        parsed.warnings.iter().map(ToString::to_string).collect()
    }

    /// Asserts that `text` means `clean`, with no warning.
    #[track_caller]
    fn same(text: impl AsRef<[u8]>, clean: &str) {
        assert_eq!(Self::warnings(text, clean), [""; 0]);
    }

    /// Asserts why, and at which line and column, `text` is refused.
    #[track_caller]
    fn refuses(text: impl AsRef<[u8]>, kind: ErrorKind, place: (usize, usize)) -> ParseError {
        refusal(Self::lenient(text), kind, place)
    }
}

impl Problem for Lake {
    fn read_with(reader: impl Read, options: &ReadOptions) -> Result<Parsed<Self>, ParseError> {
        Self::read(reader, options)
    }
}

impl Problem for Garden {
    fn read_with(reader: impl Read, options: &ReadOptions) -> Result<Parsed<Self>, ParseError> {
        Self::read(reader, options)
    }
}

#[track_caller]
fn refusal<T: Debug>(
    outcome: Result<T, ParseError>,
    kind: ErrorKind,
    (line, column): (usize, usize),
) -> ParseError {
    let error = outcome.unwrap_err();
    let found = (error.kind(), error.line(), error.column());
    assert_eq!(found, (kind, Some(line), Some(column)), "{error}");
    assert!(error.help().is_some(), "no cure for: {error}");
    error
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(to_bytes).collect()
}

fn cp949(text: &str) -> Option<Vec<u8>> {
    let (bytes, _, is_lossy) = encoding_rs::EUC_KR.encode(text);
    (!is_lossy).then(|| bytes.into_owned())
}

fn full_width(character: char) -> char {
    match character {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(character) + 0xFEE0).unwrap(),
        _ => character,
    }
}

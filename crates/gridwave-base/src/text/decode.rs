//! Bytes to text, for every kind of file that people bring.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::message;
use crate::words::WORDS;

/// Where a file is likely to come from, which helps to guess its encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// What learners bring: inputs, sources, answers and compilers' messages.
    Korea,
    /// No country is more likely than another.
    Anywhere,
}

/// Text, and the encoding that it was read in.
#[derive(Clone, Debug)]
pub struct Decoded<'a> {
    /// The text without its byte order mark. Bytes that meant nothing are U+FFFD.
    pub text: Cow<'a, str>,
    /// The encoding that it was read in, unless the bytes were sound Unicode.
    guess: Option<&'static Encoding>,
}

/// Decodes by the byte order mark, or else by the likeliest encoding. UTF-8 is not copied.
pub fn decode(bytes: &[u8], origin: Origin) -> Decoded<'_> {
    let country = (origin == Origin::Korea).then_some(&b"kr"[..]);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, had_errors) = detector.guess(country, Utf8Detection::Allow).decode(bytes);
    let is_unicode = [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) && !had_errors;
    Decoded { text, guess: (!is_unicode).then_some(encoding) }
}

impl Decoded<'_> {
    /// The name of the encoding, if it was a guess; `None` for Unicode.
    pub fn guess(&self) -> Option<&'static str> {
        self.guess.map(Encoding::name)
    }

    /// What to add to a refusal or a warning if the encoding was a guess; `None` for Unicode.
    pub fn advice(&self) -> Option<String> {
        self.guess().map(|name| message!(WORDS, "guessed-encoding", name = name).into())
    }
}

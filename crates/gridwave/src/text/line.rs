//! A line as it was written, and as the parser sees it.
//!
//! The parser sees *glyphs*: one upper-case ASCII byte for each visible character, whatever web
//! pages and keyboards made of it. Only an error needs the way back from a glyph to its column.

use std::ops::Range;

use encoding_rs::{EUC_KR, WINDOWS_1252};

use super::error::{Excerpt, Place};

/// The glyph of every character that means nothing to the parser.
const OTHER: u8 = b'?';

pub(super) const SEPARATORS: [u8; 4] = *b" \t,;";

pub(super) struct Line {
    /// From 1.
    pub(super) number: usize,
    /// The columns before `text`, which were consumed as pieces of a very wide row.
    pub(super) skipped: usize,
    pub(super) text: String,
    /// What ended the line; empty if it was the end of the input.
    pub(super) end: &'static str,
    pub(super) glyphs: Vec<u8>,
    /// Whether a code fence lies between this line and the last that was not blank.
    pub(super) follows_fence: bool,
}

impl Line {
    pub(super) fn new(number: usize, skipped: usize, bytes: Vec<u8>, end: &'static str) -> Self {
        let text = String::from_utf8(bytes).unwrap_or_else(|error| legacy(error.as_bytes()));
        let mut glyphs = Vec::with_capacity(text.len());
        if text.is_ascii() {
            glyphs.extend(text.bytes().map(fold_ascii));
        } else {
            for (glyph, count) in text.chars().map(fold) {
                (0..count).for_each(|_| glyphs.push(glyph));
            }
        }
        blank_zero_fractions(&mut glyphs);
        Self { number, skipped, text, end, glyphs, follows_fence: false }
    }

    pub(super) fn all(&self) -> Range<usize> {
        0..self.glyphs.len()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.glyphs.iter().all(|&glyph| is_separator(glyph))
    }

    /// The runs of glyphs between separators.
    pub(super) fn words(&self) -> impl Iterator<Item = Range<usize>> {
        self.words_from(0)
    }

    pub(super) fn words_from(&self, mut start: usize) -> impl Iterator<Item = Range<usize>> {
        self.glyphs[start..].split(|&glyph| is_separator(glyph)).filter_map(move |word| {
            let range = start..start + word.len();
            start = range.end + 1;
            (!word.is_empty()).then_some(range)
        })
    }

    /// The character that gave a glyph.
    pub(super) fn character(&self, glyph: usize) -> char {
        self.text[self.offset(glyph)..].chars().next().unwrap_or('\n')
    }

    /// Where a glyph was written; the end of the line if there is no such glyph.
    pub(super) fn place(&self, glyph: usize) -> Place {
        self.place_of_byte(self.offset(glyph))
    }

    pub(super) fn place_of_byte(&self, offset: usize) -> Place {
        let (before, after) = self.text.split_at(offset.min(self.text.len()));
        let kept = before.char_indices().nth_back(Excerpt::REACH - 1).map_or(0, |(at, _)| at);
        let excerpt = Excerpt {
            before: before[kept..].to_owned(),
            after: after.chars().take(Excerpt::REACH).collect(),
        };
        let column = self.skipped + before.chars().count() + 1;
        Place { line: self.number, column, excerpt: Some(excerpt) }
    }

    fn offset(&self, glyph: usize) -> usize {
        if self.text.is_ascii() {
            return glyph.min(self.text.len());
        }
        let mut glyphs = 0;
        let found = self.text.char_indices().find(|&(_, character)| {
            glyphs += fold(character).1;
            glyphs > glyph
        });
        found.map_or(self.text.len(), |(offset, _)| offset)
    }
}

#[inline]
pub(super) fn is_separator(glyph: u8) -> bool {
    // Comparisons would become branches, which a random lake mispredicts.
    const TABLE: [bool; 256] = {
        let (mut table, mut index) = ([false; 256], 0);
        while index < SEPARATORS.len() {
            table[SEPARATORS[index] as usize] = true;
            index += 1;
        }
        table
    };
    TABLE[usize::from(glyph)]
}

/// Makes `2` of the `2.0` and `2E+00` that spreadsheets and NumPy write, moving no glyph.
fn blank_zero_fractions(glyphs: &mut [u8]) {
    let has_digit = || glyphs.iter().fold(false, |found, glyph| found | glyph.is_ascii_digit());
    if memchr::memchr2(b'.', b'E', glyphs).is_none() || !has_digit() {
        return;
    }
    for word in glyphs.split_mut(|&glyph| is_separator(glyph)) {
        let digits = word.iter().take_while(|glyph| glyph.is_ascii_digit()).count();
        let suffix = &mut word[digits..];
        let fraction = suffix.strip_suffix(b"E+00").unwrap_or(suffix);
        let is_zero = match fraction {
            [b'.', zeros @ ..] => !zeros.is_empty() && zeros.iter().all(|&digit| digit == b'0'),
            _ => fraction.is_empty(),
        };
        if digits > 0 && is_zero {
            suffix.fill(b' ');
        }
    }
}

/// Decodes what Korean Windows saves, or else what Western Windows does.
fn legacy(bytes: &[u8]) -> String {
    let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
    korean.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0).into_owned()
}

/// A character's glyph, and how many times it stands.
#[inline]
fn fold(character: char) -> (u8, usize) {
    match character {
        '\0'..='\x7F' => (fold_ascii(character as u8), 1),
        '！'..='～' => (fold_ascii((u32::from(character) - 0xFEE0) as u8), 1),
        '…' => (b'.', 3),
        '−' => (b'-', 1),
        // Soft hyphens, zero-width spaces and joiners, marks of direction and of byte order.
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => (OTHER, 0),
        '\u{2060}'..='\u{2069}' | '\u{FEFF}' => (OTHER, 0),
        _ if character.is_whitespace() => (b' ', 1),
        _ => (OTHER, 1),
    }
}

#[inline]
fn fold_ascii(byte: u8) -> u8 {
    match byte {
        // A spreadsheet's quotes, Markdown's backticks, and a page break.
        b'"' | b'`' | b'\x0C' => b' ',
        _ => byte.to_ascii_uppercase(),
    }
}

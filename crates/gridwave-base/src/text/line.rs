//! A line as it was written, and as the reader sees it.
//!
//! Each visible character is folded to a *glyph*: one upper-case ASCII byte, whatever web pages and
//! keyboards made of it. Each token, and each other glyph that is no separator, is a *mark*.

use std::mem::take;

use super::error::{Excerpt, Place, Result};
use super::syntax::Syntax;
use crate::memory;

/// The most characters that an excerpt keeps on each side.
const REACH: usize = 100;

/// The separators before a mark.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gap {
    pub spaces: u8,
    pub tabs: u8,
    pub commas: u8,
    pub semicolons: u8,
}

pub const TOUCHING: Gap = Gap { spaces: 0, tabs: 0, commas: 0, semicolons: 0 };

#[derive(Clone, Copy)]
pub struct Mark {
    /// Its first glyph, and the offset of that character in the line.
    pub glyph: u8,
    pub at: u32,
    pub gap: Gap,
    /// Its index in the syntax's tokens, if it is a cell.
    pub token: Option<u8>,
}

/// How much has been read: bytes of the decoded text, lines, and columns or marks of the next line.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub offset: usize,
    pub lines: usize,
    pub columns: usize,
    pub marks: usize,
}

impl Cursor {
    pub fn place(self) -> Place {
        Place { line: self.lines + 1, column: self.columns + 1, excerpt: None }
    }
}

pub struct Line {
    pub text: String,
    pub start: Cursor,
    /// Without those that had been read at its start.
    pub marks: Vec<Mark>,
    /// The blank lines just above it, and whether one was a code fence.
    pub blanks: usize,
    pub follows_fence: bool,
    pub syntax: &'static Syntax,
}

impl Line {
    pub fn new(bytes: &[u8], start: Cursor, syntax: &'static Syntax) -> Result<Self> {
        let text = encoding_rs::UTF_8.decode_without_bom_handling(bytes).0.into_owned();
        let (tokens, is_signed) = (syntax.tokens_by_byte(), syntax.starts_token(b'-'));
        let (mut marks, mut word, mut gap, mut is_quoted) = (Vec::new(), 0, TOUCHING, false);
        memory::try_reserve(&mut marks, text.len())?;
        // Cells that touch, as the contest writes them, need no folding.
        let plain = text.bytes().take_while(|&it| tokens[usize::from(it)].is_some()).count();
        let cell = |(at, &glyph): (usize, &u8)| Mark {
            glyph,
            at: at as u32,
            gap,
            token: tokens[usize::from(glyph)],
        };
        marks.extend(text.as_bytes()[..plain].iter().enumerate().map(cell));
        for (at, character) in text[plain..].char_indices() {
            match fold(character, is_signed) {
                (b' ', _) => gap.spaces = gap.spaces.saturating_add(1),
                (b'\t', _) => gap.tabs = gap.tabs.saturating_add(1),
                (b',', _) => gap.commas = gap.commas.saturating_add(1),
                (b';', _) => gap.semicolons = gap.semicolons.saturating_add(1),
                (b'"' | b'`', _) => is_quoted = true,
                (glyph, count) => {
                    for _ in 0..count {
                        gap.spaces |= u8::from(take(&mut is_quoted) && gap == TOUCHING);
                        if gap != TOUCHING {
                            word = end_word(&mut marks, word, syntax);
                        }
                        let (token, gap) = (tokens[usize::from(glyph)], take(&mut gap));
                        marks.push(Mark { glyph, at: (plain + at) as u32, gap, token });
                    }
                }
            }
        }
        end_word(&mut marks, word, syntax);
        marks.drain(..start.marks);
        Ok(Self { text, start, marks, blanks: 0, follows_fence: false, syntax })
    }

    /// The place after so many of its marks.
    pub fn after(&self, marks: usize) -> Cursor {
        Cursor { marks: self.start.marks + marks, ..self.start }
    }

    /// Whether it is a code fence, with or without the name of a language.
    pub fn is_fence(&self) -> bool {
        let is_name = || {
            self.marks.iter().all(|it| it.glyph.is_ascii_alphabetic())
                && self.marks.iter().any(|it| it.token.is_none())
        };
        let glyphs = self.text.chars().map(|it| fold(it, false).0).filter(|&it| it > b' ');
        glyphs.take(3).eq(*b"```") && (self.marks.is_empty() || is_name())
    }

    /// Where the byte at `offset` is.
    pub fn place(&self, offset: usize) -> Place {
        let (before, after) = self.text.split_at(offset.min(self.text.len()));
        let column = self.start.columns + before.chars().count() + 1;
        let kept = before.char_indices().nth_back(REACH - 1).map_or(0, |(at, _)| at);
        let (before, after) = (before[kept..].to_owned(), after.chars().take(REACH).collect());
        Place { line: self.start.lines + 1, column, excerpt: Some(Excerpt { before, after }) }
    }
}

/// A character's glyph, and how many of it. Where cells may be negative, any dash is a minus sign.
#[inline]
fn fold(character: char, is_signed: bool) -> (u8, usize) {
    match character {
        '\x0C' => (b' ', 1),
        '\0'..='\x7F' => (character.to_ascii_uppercase() as u8, 1),
        '！'..='～' => (((u32::from(character) - 0xFEE0) as u8).to_ascii_uppercase(), 1),
        '…' => (b'.', 3),
        '−' => (b'-', 1),
        '‐'..='―' if is_signed => (b'-', 1),
        // Soft hyphens, zero-width spaces and joiners, marks of direction and of byte order.
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => (0, 0),
        '\u{2060}'..='\u{2069}' | '\u{FEFF}' => (0, 0),
        _ if character.is_whitespace() => (b' ', 1),
        _ => (b'?', 1),
    }
}

/// Tidies the last word, from `start`, and says where the next starts. The `2.0` and `2E+00` of
/// spreadsheets become `2`, and a token such as `-1` becomes one mark.
fn end_word(marks: &mut Vec<Mark>, start: usize, syntax: &Syntax) -> usize {
    if let [Mark { glyph: b'0'..=b'9' | b'-', .. }, _, ..] = marks[start..] {
        let word = String::from_iter(marks[start..].iter().map(|it| char::from(it.glyph)));
        let number = word.strip_suffix("E+00").unwrap_or(&word);
        let (whole, fraction) = number.split_once('.').unwrap_or((number, "0"));
        if is_digits(whole.trim_start_matches('-')) && fraction.parse() == Ok(0_u8) {
            let token = syntax.tokens.iter().position(|it| it.text == whole);
            marks.truncate(start + token.map_or(whole.len(), |_| 1));
            marks[start].token = token.map(|it| it as u8).or(marks[start].token);
        }
    }
    marks.len()
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}

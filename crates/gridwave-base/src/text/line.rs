//! A line as it was written, and as the parser sees it.
//!
//! Each visible character becomes a *glyph*: one upper-case ASCII byte, whatever web pages and
//! keyboards made of it. Each token, and each other glyph that is no separator, is a *mark*.

use std::{iter, mem};

use super::error::{ErrorKind::Binary, Excerpt, ParseError, Place, Result, out_of_memory};
use super::syntax::Syntax;

/// The most characters that an excerpt keeps on each side.
const REACH: usize = 100;

/// The things that can stand between two marks, as the bits of a set.
pub(super) mod gap {
    /// The marks touch.
    pub const NOTHING: u8 = 1;
    pub const SPACE: u8 = 2;
    pub const TAB: u8 = 4;
    pub const TABS: u8 = 8;
    pub const COMMA: u8 = 16;
    pub const SEMICOLON: u8 = 32;
    /// Two commas or semicolons: a spreadsheet's empty cell.
    pub const HOLE: u8 = 64;
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    /// Its first glyph, and the index of that in the line.
    pub(super) glyph: u8,
    pub(super) at: u32,
    /// What stands before it.
    pub(super) gap: u8,
    /// Its index in the syntax's tokens, if it is a cell.
    pub(super) token: Option<u8>,
}

/// What a run of marks is made of.
#[derive(Clone, Copy)]
pub(super) struct Makeup {
    /// The set of the gaps between them.
    pub(super) gaps: u8,
    /// How many are not cells.
    pub(super) strays: usize,
}

impl Makeup {
    pub(super) fn of(marks: &[Mark]) -> Self {
        let gaps = marks.iter().skip(1).fold(0, |gaps, mark| gaps | mark.gap);
        Self { gaps, strays: marks.iter().filter(|mark| mark.token.is_none()).count() }
    }
}

pub(super) struct Line {
    /// From 1.
    pub(super) number: usize,
    /// The columns before `text`, which were consumed as pieces of a very wide row.
    pub(super) skipped: usize,
    pub(super) text: String,
    /// What ended the line; empty if it was the end of the input.
    pub(super) end: &'static str,
    /// Whether a code fence lies between this line and the last that was not blank.
    pub(super) follows_fence: bool,
    pub(super) glyphs: Vec<u8>,
    pub(super) marks: Vec<Mark>,
    pub(super) makeup: Makeup,
    pub(super) syntax: &'static Syntax,
}

impl Line {
    pub(super) fn new(
        text: &str,
        number: usize,
        skipped: usize,
        syntax: &'static Syntax,
    ) -> Result<Self> {
        let is_signed = syntax.starts_token(b'-');
        let mut glyphs = Vec::with_capacity(text.len());
        match text.is_ascii() {
            true => glyphs.extend(text.bytes().map(fold_ascii)),
            false => glyphs.extend(text.chars().flat_map(|it| fold(it, is_signed))),
        }
        if memchr::memchr(b'0', &glyphs).is_some() {
            glyphs.split_mut(is_separator).for_each(|word| blank_zero_fraction(word, is_signed));
        }
        let marks = marks_of(&glyphs, syntax)?;
        Ok(Self {
            number,
            skipped,
            text: text.to_owned(),
            end: "",
            follows_fence: false,
            glyphs,
            makeup: Makeup::of(&marks),
            marks,
            syntax,
        })
    }

    /// The text from the character that gave a glyph; empty if there is no such glyph.
    pub(super) fn text_from(&self, glyph: usize) -> &str {
        let mut offsets =
            self.text.char_indices().flat_map(|(at, it)| fold(it, false).map(move |_| at));
        &self.text[offsets.nth(glyph).unwrap_or(self.text.len())..]
    }

    pub(super) fn place(&self, glyph: usize) -> Place {
        self.place_of_byte(self.text.len() - self.text_from(glyph).len())
    }

    pub(super) fn place_of_byte(&self, offset: usize) -> Place {
        let (before, after) = self.text.split_at(offset.min(self.text.len()));
        let column = self.skipped + before.chars().count() + 1;
        let kept = before.char_indices().nth_back(REACH - 1).map_or(0, |(at, _)| at);
        let (before, after) = (before[kept..].to_owned(), after.chars().take(REACH).collect());
        Place { line: self.number, column, excerpt: Some(Excerpt { before, after }) }
    }

    pub(super) fn binary(&self, glyph: usize, byte: u8) -> ParseError {
        let message = format!("the input is binary, not text: it holds the byte 0x{byte:02X}");
        let help = "unpack it if it is an archive, or save it as plain text or CSV, in UTF-8";
        ParseError::new(Binary, message, help).at(Place { excerpt: None, ..self.place(glyph) }, "")
    }
}

fn marks_of(glyphs: &[u8], syntax: &Syntax) -> Result<Vec<Mark>> {
    let by_byte = syntax.tokens_by_byte();
    let long = Vec::from_iter(syntax.tokens.iter().zip(0..).filter(|it| it.0.text.len() > 1));
    let (mut marks, mut gap, mut at) = (Vec::new(), gap::NOTHING, 0);
    crate::memory::try_reserve(&mut marks, glyphs.len()).map_err(out_of_memory)?;
    while let Some(&glyph) = glyphs.get(at) {
        if is_separator(&glyph) {
            gap = match glyph {
                b',' | b';' if gap >= gap::COMMA => gap::HOLE,
                b',' => gap::COMMA,
                b';' => gap::SEMICOLON,
                b'\t' if gap == gap::TAB => gap::TABS,
                b'\t' => gap.max(gap::TAB),
                _ => gap.max(gap::SPACE),
            };
            at += 1;
            continue;
        }
        // A token of several glyphs counts only as a whole word.
        let is_word = |text: &str| {
            let rest = glyphs[at..].strip_prefix(text.as_bytes());
            (at == 0 || gap != gap::NOTHING)
                && rest.is_some_and(|it| it.first().is_none_or(is_separator))
        };
        let long = long.iter().find(|(token, _)| is_word(token.text));
        let token = long.map_or(by_byte[usize::from(glyph)], |&(_, index)| Some(index));
        marks.push(Mark { glyph, at: at as u32, gap: mem::replace(&mut gap, gap::NOTHING), token });
        at += long.map_or(1, |(token, _)| token.text.len());
    }
    Ok(marks)
}

pub(super) fn is_separator(glyph: &u8) -> bool {
    // A `match` would become branches, which a random lake mispredicts.
    b" \t,;".iter().fold(false, |found, separator| found | (separator == glyph))
}

/// A character's glyphs. Where cells may be negative, any dash is a minus sign.
#[inline]
fn fold(character: char, is_signed: bool) -> iter::RepeatN<u8> {
    let (byte, count) = match character {
        '\0'..='\x7F' => (character as u8, 1),
        '！'..='～' => ((u32::from(character) - 0xFEE0) as u8, 1),
        '…' => (b'.', 3),
        '−' => (b'-', 1),
        '‐'..='―' if is_signed => (b'-', 1),
        // Soft hyphens, zero-width spaces and joiners, marks of direction and of byte order.
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => (0, 0),
        '\u{2060}'..='\u{2069}' | '\u{FEFF}' => (0, 0),
        _ if character.is_whitespace() => (b' ', 1),
        _ => (b'?', 1),
    };
    iter::repeat_n(fold_ascii(byte), count)
}

fn fold_ascii(byte: u8) -> u8 {
    // A spreadsheet's quotes, Markdown's backticks, and a page break.
    if matches!(byte, b'"' | b'`' | b'\x0C') { b' ' } else { byte.to_ascii_uppercase() }
}

/// Makes `2` of the `2.0` and `2E+00` that spreadsheets and NumPy write, moving no glyph.
fn blank_zero_fraction(word: &mut [u8], is_signed: bool) {
    let whole =
        word.iter().take_while(|&&it| it.is_ascii_digit() || is_signed && it == b'-').count();
    let suffix = &mut word[whole..];
    let is_zero = match suffix.strip_suffix(b"E+00").unwrap_or(suffix) {
        [b'.', zeros @ ..] => !zeros.is_empty() && zeros.iter().all(|&digit| digit == b'0'),
        fraction => fraction.is_empty(),
    };
    if whole > 0 && is_zero {
        suffix.fill(b' ');
    }
}

//! Text as it was written, and as the reader sees it: folded to *glyphs*, which are upper-case ASCII
//! whatever web pages and keyboards made of them. Quotes vanish, and an unknown character is `?`.

use std::ops::{Deref, Range};
use std::rc::Rc;

use super::syntax::{Rules, Syntax};

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

pub fn is_separator(glyph: char) -> bool {
    matches!(glyph, '\n' | ' ' | '\t' | ',' | ';' | '`')
}

struct Text {
    written: String,
    /// They start with a line end, so that each line has one before it.
    glyphs: String,
    /// How many lines of the input come before it, and how many columns of its first line.
    origin: (usize, usize),
    rules: Rules,
}

/// Some glyphs of a text: a line, a row, a word or a mark.
#[derive(Clone)]
pub struct Span {
    text: Rc<Text>,
    pub range: Range<usize>,
}

impl Deref for Span {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text.glyphs[self.range.clone()]
    }
}

impl Span {
    pub fn new(written: &str, origin: (usize, usize), rules: Rules) -> Self {
        let mut glyphs = String::with_capacity(1 + written.len()) + "\n";
        for line in written.split_inclusive('\n') {
            // A row as the contest writes it needs no folding.
            let is_plain = |it| matches!(it, b'\n' | b' ' | b'#'..=b'Z');
            match line.bytes().fold(true, |all, it| all & is_plain(it)) {
                true => glyphs.push_str(line),
                false => glyphs.extend(fold(line, rules.syntax).map(|it| it.1)),
            }
        }
        let range = 1..glyphs.len();
        Self { text: Text { written: written.into(), glyphs, origin, rules }.into(), range }
    }

    pub fn rules(&self) -> Rules {
        self.text.rules
    }

    /// The span of `slice`, which is cut from the same text.
    pub fn part(&self, slice: &str) -> Self {
        let start = slice.as_ptr().addr() - self.text.glyphs.as_ptr().addr();
        Self { text: self.text.clone(), range: start..start + slice.len() }
    }

    /// What it has before `part`, without the separators between, and from there on.
    pub fn cut(&self, part: Option<Self>) -> (Self, Self) {
        let (left, right) =
            self.split_at(part.map_or(self.len(), |it| it.range.start - self.range.start));
        (self.part(left.trim_end_matches(is_separator)), self.part(right))
    }

    /// The separators just before it.
    pub fn gap(&self) -> &str {
        let before = &self.text.glyphs[..self.range.start];
        &before[before.trim_end_matches(is_separator).len()..]
    }

    /// Whether it goes on with a row whose first cells were streamed.
    pub fn follows_piece(&self) -> bool {
        self.text.origin.1 > 0 && self.range.start == 1
    }

    /// All the text from its start on.
    pub fn onwards(&self) -> Self {
        self.part(&self.text.glyphs[self.range.start..])
    }

    /// The bytes of the written text that each glyph of the whole text comes from.
    pub fn sources(&self) -> impl Iterator<Item = Range<usize>> {
        std::iter::once(0..0).chain(fold(&self.text.written, self.rules().syntax).map(|it| it.0))
    }

    /// Its line and column, from 1. This and `written` take as long as folding all before it.
    pub fn position(&self) -> (usize, usize) {
        let lines = self.text.glyphs[..self.range.start].matches('\n').count();
        let (above, left) = self.text.origin;
        (above + lines, self.written().0.chars().count() + 1 + if lines == 1 { left } else { 0 })
    }

    /// Its line as it was written: before it, and from it on. If empty, it follows a glyph closely.
    pub fn written(&self) -> (&str, &str) {
        let source = self.sources().nth(self.range.start - usize::from(self.is_empty()));
        let offset = source.map_or(0, |it| if self.is_empty() { it.end } else { it.start });
        let (before, after) = self.text.written.split_at(offset);
        (before.rsplit(LINE_ENDS).next().unwrap_or(""), after.split(LINE_ENDS).next().unwrap_or(""))
    }
}

/// The glyphs of `text`, with their bytes. Where cells may be negative, any dash is a minus sign.
fn fold(text: &str, syntax: &Syntax) -> impl Iterator<Item = (Range<usize>, char)> {
    let is_signed = syntax.starts_token(b'-');
    text.char_indices().flat_map(move |(at, character)| {
        let (glyph, count) = match character {
            '\n' | '\r' => ('\n', usize::from(character == '\r' || !text[..at].ends_with('\r'))),
            '\x0C' => (' ', 1),
            '"' | '＂' => ('"', 0),
            '\0'..='\x7F' => (character, 1),
            '！'..='～' => (char::from((u32::from(character) - 0xFEE0) as u8), 1),
            '…' => ('.', 3),
            '−' => ('-', 1),
            '‐'..='―' if is_signed => ('-', 1),
            // Soft hyphens, zero-width spaces and joiners, marks of direction and of byte order.
            '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => (' ', 0),
            '\u{2060}'..='\u{2069}' | '\u{FEFF}' => (' ', 0),
            _ if character.is_whitespace() => (' ', 1),
            _ => ('?', 1),
        };
        std::iter::repeat_n((at..at + character.len_utf8(), glyph.to_ascii_uppercase()), count)
    })
}

//! The tokens with their brackets paired, and what is written between them.

use std::ops::Range;

use crate::language::Language;
use crate::tokens::{Kind, Token, among};

/// The scanner calls itself for each bracket and each statement within another.
pub const DEEPEST: usize = 150;

pub struct Code<'a> {
    pub language: Language,
    pub tokens: Vec<Token<'a>>,
    partners: Vec<usize>,
    /// What is added before and after each token.
    additions: Vec<[String; 2]>,
}

impl<'a> Code<'a> {
    /// `None` unless the brackets pair.
    pub fn new(language: Language, tokens: Vec<Token<'a>>) -> Option<Self> {
        let (mut partners, mut open) = (Vec::from_iter(0..tokens.len()), Vec::new());
        for (at, token) in tokens.iter().enumerate() {
            if among(token.text, "( [ {") {
                open.push(at);
            } else if among(token.text, ") ] }") {
                let opener = open.pop().filter(|_| open.len() < DEEPEST)?;
                among(&[tokens[opener].text, token.text].concat(), "() [] {}").then_some(())?;
                partners.swap(opener, at);
            }
        }
        let additions = vec![Default::default(); tokens.len()];
        open.is_empty().then_some(Self { language, tokens, partners, additions })
    }

    /// Without the empty token at the end.
    pub fn len(&self) -> usize {
        self.tokens.len() - 1
    }

    fn token(&self, at: usize) -> &Token<'a> {
        &self.tokens[at.min(self.len())]
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.token(at).text
    }

    /// The text of the token before `at`.
    pub fn previous(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    pub fn is(&self, at: usize, words: &str) -> bool {
        among(self.text(at), words)
    }

    pub fn kind(&self, at: usize) -> Kind {
        self.token(at).kind
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.kind(at) == Kind::Word
    }

    pub fn line(&self, at: usize) -> usize {
        self.token(at).line
    }

    pub fn begins_a_line(&self, at: usize) -> bool {
        self.token(at).gap.contains('\n')
    }

    pub fn is_doubtful(&self, at: usize) -> bool {
        self.token(at).is_doubtful
    }

    /// The other bracket of a pair. Any other token is its own partner.
    pub fn partner(&self, at: usize) -> usize {
        self.partners.get(at).copied().unwrap_or(at)
    }

    pub fn inside(&self, opener: usize) -> Range<usize> {
        opener + 1..self.partner(opener).max(opener + 1)
    }

    pub fn has(&self, mut range: Range<usize>, words: &str) -> bool {
        range.any(|at| self.is(at, words))
    }

    /// The token after this one, past all that it opens.
    pub fn next(&self, at: usize) -> usize {
        // Only what follows tells `get<0>(a)` from a comparison.
        let is_used = |&end: &usize| self.is(end, "( :: { [");
        self.after_type_arguments(at).filter(is_used).unwrap_or(self.partner(at).max(at) + 1)
    }

    /// The tokens of `range` that are in no bracket.
    pub fn outer(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(range.start), |&at| Some(self.next(at)))
            .take_while(move |&at| at < range.end)
            .filter(|&at| self.text(at) != "<" || self.next(at) == at + 1)
    }

    pub fn find(&self, range: Range<usize>, words: &str) -> Option<usize> {
        self.outer(range).find(|&at| self.is(at, words))
    }

    pub fn split(&self, range: Range<usize>, words: &str) -> Vec<Range<usize>> {
        let ends = self.outer(range.clone()).filter(|&at| self.is(at, words)).chain([range.end]);
        let mut start = range.start;
        ends.map(|end| std::mem::replace(&mut start, end + 1)..end).collect()
    }

    /// Where `<int, int>` ends, if such a list may begin at `at`.
    pub fn after_type_arguments(&self, mut at: usize) -> Option<usize> {
        if self.text(at) != "<" || !matches!(self.language, Language::Cpp | Language::Java) {
            return None;
        }
        let mut depth = 0;
        loop {
            match self.text(at) {
                "<" => depth += 1,
                closers @ (">" | ">>" | ">>>") => depth -= closers.len() as i32,
                "?" if self.language == Language::Java => {}
                "and" | "or" => return None,
                "," | "::" | "." | "*" | "&" | "+" | "-" | "(" | "[" | "..." => {}
                _ if self.kind(at) == Kind::Sign => return None,
                _ => {}
            }
            at = self.partner(at) + 1;
            if depth <= 0 {
                return (depth == 0).then_some(at);
            }
        }
    }

    /// On one line, and without comments.
    pub fn quote(&self, range: Range<usize>) -> String {
        let spaced = |at| [if self.token(at).gap.is_empty() { "" } else { " " }, self.text(at)];
        String::from_iter(range.flat_map(spaced)).trim_start().into()
    }

    /// What is added later stands nearer to the token.
    pub fn before(&mut self, at: usize, text: &str) {
        let at = at.min(self.len());
        self.additions[at][0].extend([" ", text]);
    }

    /// Adds to the token before `end`. What is added later stands farther from it.
    pub fn after(&mut self, end: usize, text: &str) {
        let at = end.saturating_sub(1).min(self.len());
        self.additions[at][1] += text;
    }

    pub fn written(&self, range: Range<usize>) -> String {
        let parts = self.tokens[range.clone()].iter().zip(&self.additions[range]);
        parts.flat_map(|(token, [before, after])| [&token.gap, before, token.text, after]).collect()
    }
}

//! A source as tokens, which joined together give the source again.

use crate::language::Language;

/// The longest come first.
const SIGNS: &str = ">>>= === !== >>> <<= >>= ... <=> **= &&= ||= ??= \
                     == != <= >= && || ++ -- += -= *= /= %= &= |= ^= << >> -> :: => ?? ?.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    Literal,
    Sign,
    Directive,
}

#[derive(Clone)]
pub struct Token<'a> {
    /// All that stands before it and is no code.
    pub gap: String,
    pub text: &'a str,
    pub kind: Kind,
    pub line: usize,
    /// Whether an `#if` may hide it from the compiler.
    pub is_doubtful: bool,
}

/// Whether `word` is among `words`, which have spaces between them.
pub fn among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

/// The last token is empty, and has what ends the source.
pub fn tokens(language: Language, source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest, mut line) = (Vec::<Token>::new(), source, 1);
    loop {
        let (gap, code) = rest.split_at(gap_length(language, rest));
        let (kind, length) = first(language, code, tokens.last());
        let text = &code[..length];
        line += gap.matches('\n').count();
        tokens.push(Token { gap: gap.into(), text, kind, line, is_doubtful: false });
        if text.is_empty() {
            return tokens;
        }
        line += text.matches('\n').count();
        rest = &code[length..];
    }
}

fn gap_length(language: Language, text: &str) -> usize {
    let mut rest = text;
    loop {
        rest = rest.trim_start();
        if rest.starts_with("//") || rest.starts_with("#!") {
            rest = &rest[line_length(language, rest)..];
        } else if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |it| it.1);
        } else if rest.starts_with("\\\n") || rest.starts_with("\\\r") {
            rest = &rest[2..];
        } else {
            return text.len() - rest.len();
        }
    }
}

fn line_length(language: Language, text: &str) -> usize {
    let goes_on =
        |at: usize| language.is_c_family() && text[..at].trim_end_matches('\r').ends_with('\\');
    text.match_indices('\n').map(|it| it.0).find(|&at| !goes_on(at)).unwrap_or(text.len())
}

fn first(language: Language, text: &str, previous: Option<&Token>) -> (Kind, usize) {
    let is_script = language == Language::JavaScript;
    let is_in_word = |it: char| {
        it.is_alphanumeric() || "_$".contains(it) || (it > '\x7f' && !it.is_whitespace())
    };
    let word =
        |from: usize| text[from..].find(|it| !is_in_word(it)).map_or(text.len(), |it| it + from);
    let through = |from: usize, end: &str| {
        text[from..].find(end).map_or(text.len(), |at| from + at + end.len())
    };
    let takes_a_value = previous.is_none_or(|it| match it.kind {
        Kind::Sign => !among(it.text, ") ] ++ --"),
        _ => among(it.text, "return typeof case of in"),
    });
    match text.chars().next() {
        None => (Kind::Sign, 0),
        Some('#') if is_script => (Kind::Word, word(1)),
        Some('#') => (Kind::Directive, directive_length(language, text)),
        Some('"') if language == Language::Java && text.starts_with("\"\"\"") => {
            (Kind::Literal, through(3, "\"\"\""))
        }
        Some('R') if language == Language::Cpp && text.starts_with("R\"") => {
            let mark = text[2..].split('(').next().unwrap_or_default();
            (Kind::Literal, through(2, &format!("){mark}\"")))
        }
        Some('"' | '\'' | '`') => (Kind::Literal, quoted_length(text.as_bytes())),
        Some('/') if is_script && takes_a_value => {
            (Kind::Literal, word(quoted_length(text.as_bytes())))
        }
        Some('0'..='9') => {
            let end = text.find(|it: char| !it.is_ascii_alphanumeric() && !"._'".contains(it));
            (Kind::Literal, end.unwrap_or(text.len()))
        }
        Some(letter) if is_in_word(letter) => (Kind::Word, word(0)),
        Some(_) => {
            (Kind::Sign, SIGNS.split(' ').find(|it| text.starts_with(it)).map_or(1, str::len))
        }
    }
}

/// A comment that begins on its line is a part of it.
fn directive_length(language: Language, text: &str) -> usize {
    let line = &text[..line_length(language, text)];
    let code = line.split("//").next().unwrap_or(line);
    let open = code.rfind("/*").filter(|&at| !line[at..].contains("*/"));
    open.and_then(|at| Some(at + text[at..].find("*/")? + 2)).unwrap_or(line.len())
}

/// Of a string, a character, a template or a regular expression.
fn quoted_length(text: &[u8]) -> usize {
    // What would close each part that is open, with the innermost last.
    let (mut open, mut at) = (vec![text[0]], 1);
    while let (Some(&closer), Some(&byte)) = (open.last(), text.get(at)) {
        at += 1;
        match (closer, byte) {
            (_, b'\\') => at += 1,
            _ if byte == closer => drop(open.pop()),
            (b'/', b'[') => open.push(b']'),
            (b'`', b'{') if text[at - 2] == b'$' => open.push(b'}'),
            (b'}', b'{') => open.push(b'}'),
            (b'}', b'"' | b'\'' | b'`') => open.push(byte),
            (b'"' | b'\'' | b'/' | b']', b'\n') => return at - 1,
            _ => {}
        }
    }
    at.min(text.len())
}

//! The words of a source in a language of the C family.

pub fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// Words and single marks, without comments and literals.
pub fn tokens(mut source: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| source.starts_with(open)) {
            let mut rest = source[open.len()..].chars();
            while !rest.as_str().is_empty() && !rest.as_str().starts_with(close) {
                if rest.next() == Some('\\') && first != '/' {
                    rest.next();
                }
            }
            source = rest.as_str().strip_prefix(close).unwrap_or("");
            continue;
        }
        // C++ may write a number as 1'000.
        let goes_on = |it| is_in_word(it) || it == '\'' && first.is_ascii_digit();
        let word = source.find(|it| !goes_on(it)).unwrap_or(source.len());
        let token;
        (token, source) = source.split_at(word.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
    }
    tokens
}

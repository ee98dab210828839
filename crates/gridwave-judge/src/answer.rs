//! What a program must print.

use std::fmt::{self, Display};

/// A list of tokens, each a number or a word. It prints with a token on each line.
///
/// A word, such as `IMPOSSIBLE` or `-1`, says that there is no number, so it sorts after them all.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Answer(Vec<Token>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Token {
    Number(u64),
    Word(&'static str),
}

impl Answer {
    pub fn number(number: impl Into<u64>) -> Self {
        Self(vec![Token::Number(number.into())])
    }

    pub fn word(word: &'static str) -> Self {
        Self(vec![Token::Word(word)])
    }

    /// The one token that `text` is: a number, or one of the problem's `words`.
    pub(crate) fn token(text: &str, words: &[&'static str]) -> Option<Self> {
        let word = words.iter().copied().find(|&word| word == text).map(Self::word);
        word.or_else(|| text.parse::<u64>().ok().map(Self::number))
    }

    pub(crate) fn tokens(&self) -> usize {
        self.0.len()
    }

    pub fn has_a_word(&self) -> bool {
        self.0.iter().any(|token| matches!(token, Token::Word(_)))
    }

    /// The tokens on one line, for a sentence.
    pub fn inline(&self) -> String {
        self.to_string().replace('\n', " ")
    }

    /// The number, if the answer is that alone.
    pub fn as_number(&self) -> Option<u64> {
        if let [Token::Number(number)] = self.0[..] { Some(number) } else { None }
    }

    /// The answer with each number changed; `None` if one has no value.
    pub fn map_numbers(&self, change: impl Fn(u64) -> Option<u64>) -> Option<Self> {
        let tokens = self.0.iter().map(|&token| match token {
            Token::Number(number) => change(number).map(Token::Number),
            Token::Word(_) => Some(token),
        });
        tokens.collect::<Option<_>>().map(Self)
    }
}

/// One answer after another.
impl FromIterator<Answer> for Answer {
    fn from_iter<I: IntoIterator<Item = Answer>>(parts: I) -> Self {
        Self(parts.into_iter().flat_map(|part| part.0).collect())
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, token) in self.0.iter().enumerate() {
            f.write_str(if at == 0 { "" } else { "\n" })?;
            match token {
                Token::Number(number) => write!(f, "{number}")?,
                Token::Word(word) => f.write_str(word)?,
            }
        }
        Ok(())
    }
}

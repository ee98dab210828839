//! Finding the answer in a program's output, which may hold other text too. The answer must be in
//! the same place on every input, or any long enough output would hold it by chance.

use std::ops::Range;

use crate::answer::Answer;

/// How to take a program's outputs.
#[derive(Clone, Default)]
pub struct Reading {
    pub place: Place,
    /// What the program prints for the problem's word. It is empty if that is nothing at all.
    pub own_word: Option<String>,
}

/// Where an answer may be.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Place {
    /// It is the whole output, as it should be.
    #[default]
    Whole,
    First(Among),
    Last(Among),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Among {
    /// All the numbers and words of the output.
    Pieces,
    /// Those that have a line to themselves.
    Lines,
}

pub const AMID_OTHER_TEXT: [Place; 4] = [
    Place::Last(Among::Pieces),
    Place::First(Among::Pieces),
    Place::Last(Among::Lines),
    Place::First(Among::Lines),
];

impl Reading {
    pub fn at(place: Place) -> Self {
        Self { place, own_word: None }
    }

    /// The answer of `length` tokens that `output` holds, for a problem with these `words`.
    pub fn of(&self, output: &str, words: &[&'static str], length: usize) -> Option<Answer> {
        Some(self.find(output, words, length)?.into_iter().map(|it| it.1).collect())
    }

    /// The same, with the bytes of `output` that each token stands in.
    pub fn find(
        &self,
        output: &str,
        words: &[&'static str],
        length: usize,
    ) -> Option<Vec<(Range<usize>, Answer)>> {
        let token = |text: &str| {
            let answer = match self.own_word.as_deref() == Some(text) {
                true => words.first().copied().map(Answer::word),
                false => Answer::token(text, words),
            };
            let start = text.as_ptr().addr() - output.as_ptr().addr();
            Some((start..start + text.len(), answer?))
        };
        let tokens: Vec<_> = match self.place {
            _ if self.own_word.as_deref() == Some(output.trim()) => {
                Vec::from_iter(token(output.trim()))
            }
            Place::Whole => output.split_whitespace().map(token).collect::<Option<_>>()?,
            Place::First(Among::Pieces) | Place::Last(Among::Pieces) => {
                pieces(output).filter(|it| !it.is_empty()).filter_map(token).collect()
            }
            Place::First(Among::Lines) | Place::Last(Among::Lines) => {
                let lines = output.lines().map(str::trim).filter(|it| !it.is_empty());
                lines.filter_map(token).collect()
            }
        };
        let spare = tokens.len().checked_sub(length)?;
        let are_run_together = || {
            let words = Vec::from_iter(output.split_whitespace());
            words.len() < length
                && words.concat() == String::from_iter(tokens.iter().map(|it| it.1.inline()))
        };
        let skipped = match self.place {
            Place::Whole if spare > 0 => return None,
            // No other text is there, and all that is wrong is a missing line break.
            _ if are_run_together() => return None,
            Place::Whole | Place::First(_) => 0,
            Place::Last(_) => spare,
        };
        Some(tokens.into_iter().skip(skipped).take(length).collect())
    }
}

/// Runs of letters, and runs of what numbers are written with. Neither `-1` nor `1.5` holds a 1,
/// but `day=1.` does.
fn pieces(output: &str) -> impl Iterator<Item = &str> {
    let kind = |byte: &u8| (byte.is_ascii_alphabetic(), b"0123456789.-".contains(byte));
    let runs = output.as_bytes().chunk_by(move |one, other| kind(one) == kind(other));
    runs.filter_map(|run| str::from_utf8(run).ok()).map(|run| run.trim_end_matches('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_found_only_where_it_stands_whole() {
        let read = |place, output, length| {
            Reading::at(place)
                .of(output, &["NO"], length)
                .map(|it| it.to_string().replace('\n', " "))
        };
        let last = Place::Last(Among::Pieces);
        assert_eq!(read(Place::Whole, " 3\r\n", 1).as_deref(), Some("3"));
        assert_eq!(read(Place::Whole, "3 NO", 2).as_deref(), Some("3 NO"));
        assert_eq!(read(Place::Whole, "3 4", 1), None);
        assert_eq!(read(last, "7 날짜=1. 1.5 -1 NOPE", 1).as_deref(), Some("1"));
        assert_eq!(read(last, "7 8 answer:NO.", 2).as_deref(), Some("8 NO"));
        assert_eq!(read(last, "8NO", 2), None);
        assert_eq!(read(Place::First(Among::Lines), "day 7\n8\n9", 1).as_deref(), Some("8"));
    }
}

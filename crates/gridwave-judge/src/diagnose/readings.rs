//! Finding the answer in a program's output, which may hold debugging text too. The answer must be
//! in the same place on every input, or any long enough output would hold it by chance.

use crate::answer::Answer;

/// A place where an answer may be.
#[derive(Clone, Copy)]
pub enum Reading {
    /// It is the whole output, as it should be.
    Whole,
    First(Among),
    Last(Among),
}

#[derive(Clone, Copy)]
pub enum Among {
    /// All the numbers and words of the output.
    Pieces,
    /// Those that have a line to themselves.
    Lines,
}

pub const AMID_OTHER_TEXT: [Reading; 4] = [
    Reading::Last(Among::Pieces),
    Reading::First(Among::Pieces),
    Reading::Last(Among::Lines),
    Reading::First(Among::Lines),
];

impl Reading {
    /// The answer of `length` tokens that is in this place, for a problem with these `words`.
    pub fn of(self, output: &str, words: &[&'static str], length: usize) -> Option<Answer> {
        let token = |text: &str| Answer::token(text, words);
        let tokens: Vec<Answer> = match self {
            Self::Whole => output.split_whitespace().map(token).collect::<Option<_>>()?,
            Self::First(Among::Pieces) | Self::Last(Among::Pieces) => {
                pieces(output).filter_map(token).collect()
            }
            Self::First(Among::Lines) | Self::Last(Among::Lines) => {
                output.lines().map(str::trim).filter_map(token).collect()
            }
        };
        let spare = tokens.len().checked_sub(length)?;
        let are_run_together = || {
            let words = Vec::from_iter(output.split_whitespace());
            words.len() < length
                && words.concat() == String::from_iter(tokens.iter().map(Answer::inline))
        };
        let skipped = match self {
            Self::Whole if spare > 0 => return None,
            // No other text is there, and the fault is a missing line break.
            _ if are_run_together() => return None,
            Self::Whole | Self::First(_) => 0,
            Self::Last(_) => spare,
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
        let read = |reading: Reading, output, length| {
            reading.of(output, &["NO"], length).map(|it| it.to_string().replace('\n', " "))
        };
        let last = Reading::Last(Among::Pieces);
        assert_eq!(read(Reading::Whole, " 3\r\n", 1).as_deref(), Some("3"));
        assert_eq!(read(Reading::Whole, "3 NO", 2).as_deref(), Some("3 NO"));
        assert_eq!(read(Reading::Whole, "3 4", 1), None);
        assert_eq!(read(last, "7 날짜=1. 1.5 -1 NOPE", 1).as_deref(), Some("1"));
        assert_eq!(read(last, "7 8 answer:NO.", 2).as_deref(), Some("8 NO"));
        assert_eq!(read(last, "8NO", 2), None);
        assert_eq!(read(Reading::First(Among::Lines), "day 7\n8\n9", 1).as_deref(), Some("8"));
    }
}

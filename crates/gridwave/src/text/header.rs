//! The numbers at the start of an input, and whether they make sense.

use std::ops::Range;

use super::error::Place;
use super::line::Line;
use super::{ErrorKind, ParseError, Syntax, counted, strict};
use crate::grid::Size;

pub(crate) struct Header {
    pub(super) line: Line,
    words: Vec<Range<usize>>,
    /// One for each field, all above 0.
    pub(crate) numbers: Vec<usize>,
    pub(super) size: Size,
}

impl Header {
    /// Reads a line that starts with a number for each field.
    pub(super) fn new(line: Line, syntax: &Syntax, is_strict: bool) -> Result<Self, ParseError> {
        let words: Vec<_> = line.words().take(syntax.fields.len()).collect();
        let numbers = (0..words.len()).map(|field| number(&line, &words, field, syntax, is_strict));
        let mut numbers = numbers.collect::<Result<Vec<_>, _>>();
        if is_strict {
            let plain = words.iter().map(|word| text(&line, word).trim_start_matches(['+', '0']));
            let format = strict::check_line(&line, &plain.collect::<Vec<_>>().join(" "));
            numbers = strict::earliest(numbers, format);
        }
        let numbers = numbers?;
        let size = Size::new(numbers[0], numbers[1], syntax.max_cells).map_err(|error| {
            ParseError::new(ErrorKind::TooLarge, error.to_string())
                .at(line.place(words[0].start), "too large")
                .with_help("check the numbers of rows and of columns")
        })?;
        Ok(Self { line, words, numbers, size })
    }

    pub(crate) fn place(&self, field: usize) -> Place {
        self.line.place(self.words[field].start)
    }

    /// The glyphs after the numbers.
    pub(super) fn rest(&self) -> Range<usize> {
        self.words.last().map_or(0, |word| word.end)..self.line.glyphs.len()
    }

    pub(super) fn swapped(&self) -> ParseError {
        let Size { rows, cols } = self.size;
        let grid = format!("{} of {}", counted(cols, "row"), counted(rows, "cell"));
        let message = format!("the header's numbers look swapped: the grid has {grid}");
        ParseError::new(ErrorKind::SwappedSizes, message)
            .at(self.place(0), format!("this says {}", counted(rows, "row")))
            .with_help(format!("rows come before columns: write `{cols} {rows}`"))
    }
}

/// The words that start a line and look like numbers, valid or not.
pub(super) fn leading_numbers(line: &Line) -> impl Iterator<Item = Range<usize>> {
    numbers_from(line, 0)
}

pub(super) fn numbers_from(line: &Line, start: usize) -> impl Iterator<Item = Range<usize>> {
    line.words_from(start).take_while(|word| {
        let word = text(line, word);
        let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
        word.strip_prefix(['+', '-']).unwrap_or(word).splitn(2, '.').all(is_digits)
    })
}

pub(super) fn text<'a>(line: &'a Line, word: &Range<usize>) -> &'a str {
    str::from_utf8(&line.glyphs[word.clone()]).expect("glyphs are ASCII")
}

fn number(
    line: &Line,
    words: &[Range<usize>],
    field: usize,
    syntax: &Syntax,
    is_strict: bool,
) -> Result<usize, ParseError> {
    let (word, field) = (&words[field], &syntax.fields[field]);
    let refuse = |kind, fault: &str, label: &str| {
        Err(ParseError::new(kind, format!("the number of {} {fault}", field.name))
            .at(line.place(word.start), label)
            .with_help(syntax.header_help()))
    };
    let word = text(line, word);
    match word.parse() {
        _ if word.starts_with('-') => {
            refuse(ErrorKind::BadSize, "is negative", "must be at least 1")
        }
        _ if word.contains('.') => refuse(ErrorKind::BadSize, "has a point", "must be whole"),
        Ok(0) => refuse(ErrorKind::BadSize, "is zero", "must be at least 1"),
        Ok(number) if is_strict && !field.contest.contains(&number) => {
            let (least, most) = (field.contest.start(), field.contest.end());
            let fault = format!("is {number}, but the contest allows {least} to {most}");
            refuse(ErrorKind::OutsideContestLimits, &fault, "outside the limits")
                .map_err(|error| error.with_help(strict::LIMITS_HELP))
        }
        Ok(number) => Ok(number),
        Err(_) => refuse(ErrorKind::TooLarge, "is too large", "past every limit"),
    }
}

//! The numbers at the start of an input, and whether they make sense.

use super::error::ErrorKind::{BadSize, OutsideContestLimits, SwappedSizes, TooLarge};
use super::error::{ParseError, Place, Result, counted};
use super::row::Row;
use super::strict;
use super::syntax::{Field, Role, Syntax};
use crate::grid::Size;

/// Words that may be a header: a number, valid or not, for each field.
pub(super) struct Candidate<'a> {
    words: Vec<Row<'a>>,
    /// What follows them on their line.
    pub(super) rest: Row<'a>,
    /// The size that they give, with 0 for a side that is not valid. The rows are of all layers.
    pub(super) rows: usize,
    pub(super) cols: usize,
    layers: usize,
}

pub struct Header {
    /// One for each field, all above 0.
    pub numbers: Vec<usize>,
    pub places: Vec<Place>,
    /// Of all the layers, one below the other.
    pub(super) size: Size,
    pub layers: usize,
    /// The index of the first mark after it, on its line.
    pub(super) end: usize,
}

impl<'a> Candidate<'a> {
    pub(super) fn starting(row: Row<'a>) -> Option<Self> {
        let fields = row.line.syntax.fields;
        let words: Vec<_> = row.numbers().take(fields.len()).collect();
        let side = |role| match row.line.syntax.field_of(role) {
            Some(at) => words.get(at).and_then(|word| word.text().parse().ok()).unwrap_or(0),
            None => 1_usize,
        };
        let [rows, cols, layers] = [Role::Rows, Role::Cols, Role::Layers].map(side);
        let rows = rows.saturating_mul(layers);
        let (_, rest) = row.split_at(words.iter().map(|word| word.width()).sum());
        (words.len() == fields.len()).then_some(Self { words, rest, rows, cols, layers })
    }

    pub(super) fn cells(&self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    pub(super) fn read(&self, is_strict: bool) -> Result<Header> {
        let (line, words) = (self.rest.line, self.words.iter());
        let fields = words.clone().zip(line.syntax.fields);
        let mut numbers = fields.map(|(&word, field)| number(word, field, is_strict)).collect();
        if is_strict {
            let plain = words.clone().map(|word| word.text().trim_start_matches(['+', '0']));
            numbers = strict::earliest(numbers, strict::check_line(line, plain, " "));
        }
        let (numbers, places): (_, Vec<_>) = (numbers?, words.map(|it| it.place(0)).collect());
        let size = Size::new(self.rows, self.cols, line.syntax.max_cells).map_err(|error| {
            let help = match line.syntax.field_of(Role::Layers) {
                Some(_) => "check the numbers of rows, of columns and of layers",
                None => "check the numbers of rows and of columns",
            };
            ParseError::new(TooLarge, error, help).at(places[0].clone(), "too large")
        })?;
        let end = line.marks.len() - self.rest.width();
        Ok(Header { numbers, places, size, layers: self.layers, end })
    }
}

impl Header {
    /// Whether so many rows of so many cells are what it would give with its sides swapped.
    pub(super) fn is_swapped_for(&self, rows: usize, cols: usize) -> bool {
        let Size { rows: own_rows, cols: own_cols } = self.size;
        cols != own_cols && cols == own_rows / self.layers && rows == own_cols * self.layers
    }

    pub(super) fn swapped(&self, syntax: &Syntax) -> ParseError {
        let (Size { rows, cols }, [first, second]) = (self.size, [0, 1].map(|at| self.numbers[at]));
        let grid = format!(
            "{} of {}",
            counted(cols * self.layers, "row"),
            counted(rows / self.layers, "cell")
        );
        let message = format!("the header's numbers look swapped: the grid has {grid}");
        let [before, after] = [0, 1].map(|at| syntax.fields[at].name);
        let help = format!("{before} come before {after}: write `{second} {first}`");
        let label = format!("this is the number of {before}");
        ParseError::new(SwappedSizes, message, help).at(self.places[0].clone(), label)
    }
}

pub(super) fn number(word: Row, field: &Field, is_strict: bool) -> Result<usize> {
    let (text, mut help) = (word.text(), word.line.syntax.header_help());
    let (kind, fault, label) = match text.parse() {
        _ if text.starts_with('-') => (BadSize, "negative".into(), "must be at least 1"),
        _ if text.contains('.') => (BadSize, "a fraction".into(), "must be whole"),
        Ok(0) => (BadSize, "zero".into(), "must be at least 1"),
        Ok(number) if is_strict && !field.contest.contains(&number) => {
            let (least, most) = (field.contest.start(), field.contest.end());
            let fault = format!("{number}, but the contest allows {least} to {most}");
            help = "the contest's limits bind only strict reading".into();
            (OutsideContestLimits, fault, "outside the limits")
        }
        Ok(number) => return Ok(number),
        Err(_) => (TooLarge, "too large".into(), "past every limit"),
    };
    let message = format!("the number of {} is {fault}", field.name);
    Err(ParseError::new(kind, message, help).at(word.place(0), label))
}

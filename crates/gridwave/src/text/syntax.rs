//! How a problem's input is written: a header of numbers, then a grid of tokens.

use std::ops::RangeInclusive;

/// All that the parser knows of a problem.
#[derive(Debug)]
pub struct Syntax {
    /// The name that commands know the problem by: `lake`, `tomatoes`.
    pub name: &'static str,
    /// What messages call one input, with its article: "a lake", "a box of tomatoes".
    pub noun: &'static str,
    /// The header's numbers, in the order in which they are written.
    pub fields: &'static [Field],
    /// Whether the rows alone are a whole input.
    pub header_is_optional: bool,
    /// What a cell may be.
    pub tokens: &'static [Token],
    /// What the contest puts between cells: nothing, or a space.
    pub gap: &'static str,
    /// The most cells that are read, whatever the contest allows.
    pub max_cells: usize,
}

/// A number of the header, which is at least 1.
#[derive(Debug)]
pub struct Field {
    /// What it counts: "rows", "green doses".
    pub name: &'static str,
    /// What it says of the grid.
    pub role: Role,
    /// The values that the contest allows.
    pub contest: RangeInclusive<usize>,
}

/// What a number of the header says of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// How many rows it has.
    Rows,
    /// How many cells a row has.
    Cols,
    /// Nothing: the number is the problem's own.
    Number,
}

/// One thing that a cell may be.
#[derive(Debug)]
pub struct Token {
    /// How the contest writes it: one upper-case ASCII character, or a whole number.
    pub text: &'static str,
    /// What it stands for: "a swan", "water".
    pub meaning: &'static str,
    /// What one is called when they are counted: "swan". Empty if they never are.
    pub noun: &'static str,
    /// How many of them the contest allows.
    pub contest: RangeInclusive<usize>,
    /// Whether that count binds every input, and not only a contest's.
    pub is_required: bool,
}

impl Token {
    /// A token of which there may be any number.
    pub const fn new(text: &'static str, meaning: &'static str) -> Self {
        Self { text, meaning, noun: "", contest: 0..=usize::MAX, is_required: false }
    }

    /// Every input has just `count` of them.
    pub const fn exactly(self, count: usize, noun: &'static str) -> Self {
        Self { noun, contest: count..=count, is_required: true, ..self }
    }

    /// Strict reading allows at most `count` of them.
    pub const fn at_most_in_contest(self, count: usize, noun: &'static str) -> Self {
        Self { noun, contest: 0..=count, ..self }
    }
}

impl Syntax {
    /// For each byte, the index of the token that is that byte alone.
    pub(crate) fn tokens_by_byte(&self) -> [Option<u8>; 256] {
        let mut table = [None; 256];
        for (token, index) in self.tokens.iter().zip(0..).filter(|it| it.0.text.len() == 1) {
            table[usize::from(token.text.as_bytes()[0])] = Some(index);
        }
        table
    }

    pub(super) fn starts_token(&self, byte: u8) -> bool {
        self.tokens.iter().any(|token| token.text.as_bytes()[0] == byte)
    }

    pub(super) fn has_numeric_cells(&self) -> bool {
        self.starts_token(b'0')
    }

    pub(super) fn legend(&self) -> String {
        let entries = self.tokens.iter().map(|it| format!("`{}` is {}", it.text, it.meaning));
        entries.collect::<Vec<_>>().join(", ")
    }

    pub(super) fn header_help(&self) -> String {
        let names: Vec<_> = self.fields.iter().map(|field| field.name).collect();
        let (count, names) = (names.len(), names.join(", "));
        format!("{} starts with a line of {count} whole numbers: {names}", self.noun)
    }
}

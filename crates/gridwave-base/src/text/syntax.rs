//! How a problem's input is written: a header of numbers, then a grid of tokens.

use std::ops::RangeInclusive;

use super::error::counted;
use super::table::{Guarantee, Table};

/// All that the parser knows of a problem.
#[derive(Debug)]
pub struct Syntax {
    /// The name that commands know the problem by: `lake`, `tomatoes`.
    pub name: &'static str,
    /// What messages call one input, with its article: "a lake", "a box of tomatoes".
    pub noun: &'static str,
    /// If an input is several grids, each with a header: the number that comes first and counts them.
    pub series: Option<Field>,
    /// The header's numbers, in the order in which they are written.
    pub fields: &'static [Field],
    /// Whether the rows alone are a whole input.
    pub header_is_optional: bool,
    /// What a cell may be.
    pub tokens: &'static [Token],
    /// What else each grid must keep to.
    pub guarantees: &'static [Guarantee],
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
    /// Both of those: it is square.
    Side,
    /// How many layers it has, each with that many rows.
    Layers,
    /// Nothing: the number is the problem's own.
    Number,
}

impl Role {
    /// Whether a number in this role tells what one in the role `wanted` would.
    pub fn gives(self, wanted: Self) -> bool {
        self == wanted || self == Self::Side && matches!(wanted, Self::Rows | Self::Cols)
    }
}

/// One thing that a cell may be.
#[derive(Debug)]
pub struct Token {
    /// How the contest writes it: one upper-case ASCII character, or a whole number.
    pub text: &'static str,
    /// What it stands for: "a swan", "water". Neighbours with one meaning are its rising degrees.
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
    /// The place in the header of the number that gives `role`, if there is one.
    pub fn field_of(&self, role: Role) -> Option<usize> {
        self.fields.iter().position(|field| field.role.gives(role))
    }

    /// The first guarantee that `table` breaks. Unless `is_strict`, only required ones count.
    pub fn broken_guarantee(&self, table: &Table, is_strict: bool) -> Option<&Guarantee> {
        self.guarantees.iter().find(|it| (is_strict || it.is_required) && !(it.holds)(table))
    }

    /// The guarantees that a contest states.
    pub fn promises(&self) -> impl Iterator<Item = &'static Guarantee> + use<> {
        self.guarantees.iter().filter(|it| !it.holds_in_cpp.is_empty())
    }

    /// The tokens, in runs that have one meaning.
    pub fn kinds(&self) -> impl Iterator<Item = &'static [Token]> + use<> {
        self.tokens.chunk_by(|one, next| one.meaning == next.meaning)
    }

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
        let entries = self.kinds().map(|kind| match kind {
            [first, .., last] => format!("`{}` to `{}` is {}", first.text, last.text, last.meaning),
            _ => format!("`{}` is {}", kind[0].text, kind[0].meaning),
        });
        entries.collect::<Vec<_>>().join(", ")
    }

    pub(super) fn header_help(&self) -> String {
        let names: Vec<_> = self.fields.iter().map(|field| field.name).collect();
        let line =
            format!("a line of {}: {}", counted(names.len(), "whole number"), names.join(", "));
        match &self.series {
            None => format!("{} starts with {line}", self.noun),
            Some(it) => {
                format!("the number of {} comes first, and each starts with {line}", it.name)
            }
        }
    }
}

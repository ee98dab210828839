//! How a problem's input is written: a header of numbers, then a grid of tokens.

use std::ops::RangeInclusive;

use crate::message;
use crate::messages::{Message, Term};
use crate::words::WORDS;

/// All that the reader knows of a problem.
#[derive(Debug)]
pub struct Syntax {
    /// The name that commands know the problem by: `lake`, `tomatoes`.
    pub name: &'static str,
    /// What messages call one input, with its article: "a lake", "a box of tomatoes".
    pub noun: Term,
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

/// How one input is read.
#[derive(Clone, Copy)]
pub struct Rules {
    pub syntax: &'static Syntax,
    pub is_strict: bool,
}

impl Rules {
    /// The tokens whose number is checked, with their indexes.
    pub(super) fn counted(self) -> impl Iterator<Item = (&'static Token, u8)> {
        let is_counted = move |it: &Token| it.is_required || self.is_strict && !it.noun.is_empty();
        self.syntax.tokens.iter().zip(0..).filter(move |it| is_counted(it.0))
    }
}

/// A number of the header, which is at least 1.
#[derive(Debug)]
pub struct Field {
    /// What it counts: "rows", "green doses".
    pub name: Term,
    /// What it says of the grid.
    pub role: Role,
    /// The values that the contest allows.
    pub contest: RangeInclusive<usize>,
}

impl Field {
    /// A size of the grid.
    pub const fn size(role: Role, contest: RangeInclusive<usize>) -> Self {
        let name = match role {
            Role::Rows => Term("rows", "행의 수"),
            Role::Cols => Term("columns", "열의 수"),
            Role::Side => Term("cells on a side", "한 변의 칸 수"),
            Role::Layers => Term("layers", "층의 수"),
            Role::Number => panic!("a number of the problem's own needs a name"),
        };
        Self { name, role, contest }
    }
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

/// One thing that a cell may be.
#[derive(Debug)]
pub struct Token {
    /// How the contest writes it: one upper-case ASCII character, or a whole number.
    pub text: &'static str,
    /// What it stands for: "a swan", "water". Neighbours with one meaning are its rising degrees.
    pub meaning: Term,
    /// What one is called when they are counted: "swan". Empty if they never are.
    pub noun: &'static str,
    /// How many of them the contest allows.
    pub contest: RangeInclusive<usize>,
    /// Whether that count binds every input, and not only a contest's.
    pub is_required: bool,
}

impl Token {
    /// A token of which there may be any number.
    pub const fn new(text: &'static str, meaning: Term) -> Self {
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

/// One grid of an input, with its header.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// A number for each of the syntax's fields.
    pub header: Vec<usize>,
    /// The rows of a layer, and the cells of a row.
    pub rows: usize,
    pub cols: usize,
    /// Each cell's index in the syntax's tokens, in reading order, layer after layer.
    pub cells: Vec<u8>,
}

impl Table {
    pub fn count(&self, token: u8) -> usize {
        self.cells.iter().filter(|&&cell| cell == token).count()
    }
}

/// A rule for a grid that its tokens' counts can't state, such as that a route exists.
#[derive(Debug)]
pub struct Guarantee {
    /// The rule, as an English clause, "at least one cell holds a tomato", and a Korean sentence.
    pub rule: Term,
    /// Whether it binds every input, because there is no answer without it, or only a contest's.
    pub is_required: bool,
    pub holds: fn(&Table) -> bool,
    /// The same as an expression in C++, for a package's validator, which lists what it may use.
    /// Empty if it follows from another that binds only a contest's inputs.
    pub holds_in_cpp: &'static str,
    pub culprit: Culprit,
}

/// What to point at when a guarantee is broken.
#[derive(Debug)]
pub enum Culprit {
    Whole,
    /// The header's number at this index.
    Number(usize),
    /// The cell that this finds, by its index in the table.
    Cell(fn(&Table) -> Option<usize>),
}

impl Syntax {
    /// What most problems have in common: one grid under a header, with no rules of its own.
    pub const PLAIN: Self = Self {
        name: "",
        noun: Term("", ""),
        series: None,
        fields: &[],
        header_is_optional: false,
        tokens: &[],
        guarantees: &[],
        gap: "",
        max_cells: 25_000_000,
    };

    /// The place in the header of the number that gives `role`, if there is one.
    pub fn field_of(&self, role: Role) -> Option<usize> {
        let is_side = matches!(role, Role::Rows | Role::Cols);
        self.fields.iter().position(|it| it.role == role || is_side && it.role == Role::Side)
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

    /// A function from bytes to the index of the token that is written so.
    pub(super) fn token_finder(&self) -> impl Fn(&[u8]) -> Option<u8> + use<> {
        let (mut by_byte, tokens) = ([None; 256], self.tokens);
        for (token, index) in tokens.iter().zip(0..).filter(|it| it.0.text.len() == 1) {
            by_byte[usize::from(token.text.as_bytes()[0])] = Some(index);
        }
        move |text| match text {
            &[byte] => by_byte[usize::from(byte)],
            _ => tokens.iter().position(|it| it.text.as_bytes() == text).map(|at| at as u8),
        }
    }

    pub(super) fn starts_token(&self, byte: u8) -> bool {
        self.tokens.iter().any(|token| token.text.as_bytes()[0] == byte)
    }

    /// What a header's `numbers` say in a role; 1 if they say nothing.
    pub(super) fn size(&self, numbers: &[usize], role: Role) -> usize {
        self.field_of(role).map_or(1, |at| numbers[at])
    }

    /// The rows of all layers, and the columns.
    pub(super) fn sides(&self, numbers: &[usize]) -> [usize; 2] {
        let [rows, cols, layers] =
            [Role::Rows, Role::Cols, Role::Layers].map(|it| self.size(numbers, it));
        [rows.saturating_mul(layers), cols]
    }

    /// `message`, with the arguments that any refusal may use.
    pub(super) fn described(&self, message: Message) -> Message {
        let legend = Vec::from_iter(self.kinds().map(|kind| {
            let (first, last) = (kind[0].text, kind[kind.len() - 1].text);
            let legend = message!(WORDS, "legend", count = kind.len(), first = first, last = last);
            legend.with("meaning", kind[0].meaning).to_string()
        }));
        let fields = Vec::from_iter(self.fields.iter().map(|it| it.name.said()));
        let (kind, grids) =
            self.series.as_ref().map_or(("single", self.noun), |it| ("series", it.name));
        let message = message.with("noun", self.noun).with("kind", kind).with("series", grids);
        let message = message.with("numbers", fields.len()).with("fields", fields.join(", "));
        message.with("legend", legend.join(", "))
    }
}

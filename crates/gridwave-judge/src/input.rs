//! One input of any problem. It keeps the rules without which there is no answer, so solvers need
//! no checks, and it prints in the contest's format.

use std::fmt::{self, Debug, Display};
use std::io::Read;

use gridwave::internal::{self, Role, Syntax, Table};
use gridwave::text::{Parsed, ReadOptions};
use gridwave::{ParseError, Pos};

use crate::spec::Spec;

/// Cells are numbered in reading order, and each is an index into the syntax's tokens.
#[derive(Clone)]
pub struct Input {
    spec: &'static Spec,
    table: Table,
}

impl Input {
    /// `numbers` are those of the header besides the sides. `None` if that is no valid input.
    pub fn new(
        spec: &'static Spec,
        (rows, cols): (usize, usize),
        numbers: &[usize],
        cells: Vec<u8>,
    ) -> Option<Self> {
        assert_eq!(cells.len(), rows * cols, "the cells must fill the grid");
        let mut numbers = numbers.iter().copied();
        let header = spec.syntax.fields.iter().map(|field| match field.role {
            Role::Rows => rows,
            Role::Cols => cols,
            Role::Number => numbers.next().expect("each field of the header needs a number"),
        });
        let input = Self { spec, table: Table { header: header.collect(), rows, cols, cells } };
        (!input.table.header.contains(&0) && input.keeps_the_rules(false)).then_some(input)
    }

    /// Reads an input as people save it, or strictly. One of `others` gets a hint that says so.
    pub fn read(
        spec: &'static Spec,
        reader: &mut dyn Read,
        others: &[&'static Syntax],
        options: &ReadOptions,
    ) -> Result<Parsed<Self>, ParseError> {
        let parsed = internal::read_table(reader, spec.syntax, others, options)?;
        match spec.broken_guarantee(&parsed.value, options.strict) {
            None => Ok(parsed.map(|table| Self { spec, table })),
            Some(guarantee) => Err(internal::broken_guarantee(
                &format!("the input breaks the guarantee that {}", guarantee.rule),
                &format!("`gridwave problems {}` gives the rules", spec.name()),
            )),
        }
    }

    /// Reads an input of our own, in which `/` ends a line.
    pub fn inline(spec: &'static Spec, text: &str) -> Self {
        let lines = text.replace('/', "\n");
        let read = Self::read(spec, &mut lines.as_bytes(), &[], &ReadOptions::default());
        read.unwrap_or_else(|error| panic!("our own input {text:?} is not valid: {error}")).value
    }

    pub fn spec(&self) -> &'static Spec {
        self.spec
    }

    /// The rows and the columns.
    pub fn size(&self) -> (usize, usize) {
        (self.table.rows, self.table.cols)
    }

    /// The numbers of the header besides the sides.
    pub fn numbers(&self) -> Vec<usize> {
        let header = self.spec.syntax.fields.iter().zip(&self.table.header);
        header.filter(|(field, _)| field.role == Role::Number).map(|(_, &it)| it).collect()
    }

    pub fn cells(&self) -> &[u8] {
        &self.table.cells
    }

    /// The cells that hold `token`, in reading order.
    pub fn cells_of(&self, token: u8) -> impl Iterator<Item = usize> {
        (0..).zip(self.cells()).filter(move |&(_, &it)| it == token).map(|(cell, _)| cell)
    }

    pub fn pos(&self, cell: usize) -> Pos {
        Pos::new(cell / self.table.cols, cell % self.table.cols)
    }

    /// The number of the cell at `pos`.
    pub fn cell_at(&self, pos: Pos) -> usize {
        pos.row * self.table.cols + pos.col
    }

    /// Whether a contest could have this input.
    pub fn is_within_limits(&self) -> bool {
        let mut header = self.spec.syntax.fields.iter().zip(&self.table.header);
        header.all(|(field, number)| field.contest.contains(number)) && self.keeps_the_rules(true)
    }

    fn keeps_the_rules(&self, is_strict: bool) -> bool {
        let count = |token: u8| self.cells().iter().filter(|&&cell| cell == token).count();
        let tokens = (0..).zip(self.spec.syntax.tokens);
        let mut counted = tokens.filter(|(_, token)| is_strict || token.is_required);
        counted.all(|(index, token)| token.contest.contains(&count(index)))
            && self.spec.broken_guarantee(&self.table, is_strict).is_none()
    }

    /// The input of that size whose cells are this one's at `source`, if that is valid.
    pub fn resampled(&self, size: (usize, usize), source: impl Fn(Pos) -> Pos) -> Option<Self> {
        let positions = (0..size.0).flat_map(|row| (0..size.1).map(move |col| Pos::new(row, col)));
        let cells = positions.map(|pos| self.cells()[self.cell_at(source(pos))]);
        Self::new(self.spec, size, &self.numbers(), cells.collect())
    }

    /// The input with the token `old` changed to `new` in a range of cells, if that is valid.
    pub fn replaced(&self, range: std::ops::Range<usize>, old: u8, new: u8) -> Option<Self> {
        let mut cells = self.cells().to_vec();
        cells[range].iter_mut().filter(|cell| **cell == old).for_each(|cell| *cell = new);
        Self::new(self.spec, self.size(), &self.numbers(), cells)
    }
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        self.spec.number == other.spec.number && self.table == other.table
    }
}

impl Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Syntax { tokens, gap, .. } = self.spec.syntax;
        let header: Vec<String> = self.table.header.iter().map(usize::to_string).collect();
        writeln!(f, "{}", header.join(" "))?;
        self.cells().chunks(self.table.cols).try_for_each(|row| {
            let row: Vec<&str> = row.iter().map(|&cell| tokens[usize::from(cell)].text).collect();
            writeln!(f, "{}", row.join(gap))
        })
    }
}

impl Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.to_string().trim_end().replace('\n', "/"))
    }
}

//! One input of any problem. It keeps the rules without which there is no answer, so solvers need
//! no checks, and it prints in the contest's format.

use std::fmt::{self, Debug, Display};
use std::io::Read;
use std::ops::Range;
use std::sync::Arc;

use gridwave::text::{Parsed, ReadOptions};
use gridwave::{ParseError, Pos};
use gridwave_base::text::{Role, Syntax, Table, read_grids, table};

use crate::spec::Spec;

/// Cells are numbered in reading order, layer after layer, and each is an index into the syntax's
/// tokens. Most inputs are one grid. Of a series, whatever speaks of a grid means the first, so
/// take its [`grids`](Self::grids) apart.
#[derive(Clone)]
pub struct Input {
    spec: &'static Spec,
    table: Arc<Table>,
    later: Vec<Arc<Table>>,
}

impl Input {
    /// One grid, of as many layers as `cells` fills. `numbers` are the problem's own, of the header.
    /// `None` if that is no valid input.
    pub fn new(
        spec: &'static Spec,
        (rows, cols): (usize, usize),
        numbers: &[usize],
        cells: Vec<u8>,
    ) -> Option<Self> {
        let layers = cells.len().checked_div(rows * cols)?;
        assert_eq!(cells.len(), layers * rows * cols, "the cells must fill the grid");
        let mut numbers = numbers.iter().copied();
        let header = spec.syntax.fields.iter().map(|field| match field.role {
            Role::Rows => rows,
            Role::Cols => cols,
            Role::Side => {
                if rows == cols {
                    rows
                } else {
                    0
                }
            }
            Role::Layers => layers,
            Role::Number => numbers.next().expect("each field of the header needs a number"),
        });
        let table = Table { header: header.collect(), rows, cols, cells };
        let is_valid = (layers == 1 || spec.has(Role::Layers))
            && !table.header.contains(&0)
            && keeps_the_rules(spec.syntax, &table, false);
        is_valid.then(|| Self { spec, table: Arc::new(table), later: Vec::new() })
    }

    /// The grids of `parts`, one after another. `None` unless the syntax allows so many.
    pub fn series(parts: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut parts = parts.into_iter();
        let mut whole = parts.next()?;
        whole.later.extend(parts.flat_map(|part| [part.table].into_iter().chain(part.later)));
        (whole.later.is_empty() || whole.spec.syntax.series.is_some()).then_some(whole)
    }

    /// Reads an input as people save it, or strictly. One of `others` gets a hint that says so.
    pub fn read(
        spec: &'static Spec,
        reader: &mut dyn Read,
        others: &[&'static Syntax],
        options: &ReadOptions,
    ) -> Result<Parsed<Self>, ParseError> {
        Ok(read_grids(reader, spec.syntax, others, options, table)?.map(|tables| {
            let mut tables = tables.into_iter().map(Arc::new);
            let table = tables.next().expect("an input has a grid");
            Self { spec, table, later: tables.collect() }
        }))
    }

    /// Reads an input of our own, in which `/` ends a line.
    pub fn inline(spec: &'static Spec, text: &str) -> Self {
        let lines = text.replace('/', "\n");
        let read = Self::read(spec, &mut lines.as_bytes(), &[], &ReadOptions::default());
        read.unwrap_or_else(|error| panic!("our own input {text:?} is not valid: {error}")).value
    }

    pub fn samples(spec: &'static Spec) -> Vec<Self> {
        spec.samples.iter().map(|(text, _)| Self::inline(spec, text)).collect()
    }

    pub fn spec(&self) -> &'static Spec {
        self.spec
    }

    /// Each grid, as an input by itself.
    pub fn grids(&self) -> impl Iterator<Item = Self> {
        self.tables().map(|it| Self { spec: self.spec, table: Arc::clone(it), later: Vec::new() })
    }

    /// The input with each grid changed, if all are then valid.
    pub fn with_each_grid(&self, change: impl Fn(&Self) -> Option<Self>) -> Option<Self> {
        Self::series(self.grids().map(|grid| change(&grid)).collect::<Option<Vec<_>>>()?)
    }

    /// The number of cells in all of its grids.
    pub fn area(&self) -> usize {
        self.tables().map(|table| table.cells.len()).sum()
    }

    /// The rows and the columns of a layer.
    pub fn size(&self) -> (usize, usize) {
        (self.table.rows, self.table.cols)
    }

    pub fn layers(&self) -> usize {
        self.table.cells.len() / (self.table.rows * self.table.cols)
    }

    /// The problem's own numbers of the header.
    pub fn numbers(&self) -> Vec<usize> {
        let header = self.spec.syntax.fields.iter().zip(&self.table.header);
        header.filter(|(field, _)| field.role == Role::Number).map(|(_, &it)| it).collect()
    }

    #[inline]
    pub fn cells(&self) -> &[u8] {
        &self.table.cells
    }

    /// The cells that hold `token`, in reading order.
    pub fn cells_of(&self, token: u8) -> impl Iterator<Item = usize> {
        (0..).zip(self.cells()).filter(move |&(_, &it)| it == token).map(|(cell, _)| cell)
    }

    /// Where a cell is in its layer.
    pub fn pos(&self, cell: usize) -> Pos {
        Pos::new(cell / self.table.cols % self.table.rows, cell % self.table.cols)
    }

    /// The number of the cell at `pos`, in the first layer.
    pub fn cell_at(&self, pos: Pos) -> usize {
        pos.row * self.table.cols + pos.col
    }

    /// Whether a contest could have this input.
    pub fn is_within_limits(&self) -> bool {
        let syntax = self.spec.syntax;
        let fits = |table: &Arc<Table>| {
            let mut header = syntax.fields.iter().zip(&table.header);
            header.all(|(field, number)| field.contest.contains(number))
                && keeps_the_rules(syntax, table, true)
        };
        syntax.series.iter().all(|it| it.contest.contains(&self.tables().count()))
            && self.tables().all(fits)
    }

    /// The grid of that size whose cells are this one's at `source` in each layer, if that is valid.
    pub fn resampled(&self, size: (usize, usize), source: impl Fn(Pos) -> Pos) -> Option<Self> {
        let positions = (0..size.0).flat_map(|row| (0..size.1).map(move |col| Pos::new(row, col)));
        let mut cells = Vec::with_capacity(self.layers() * size.0 * size.1);
        for layer in self.cells().chunks(self.table.rows * self.table.cols) {
            cells.extend(positions.clone().map(|pos| layer[self.cell_at(source(pos))]));
        }
        Self::new(self.spec, size, &self.numbers(), cells)
    }

    /// The grid with the token `old` changed to `new` in a range of cells, if that is valid.
    pub fn replaced(&self, range: Range<usize>, old: u8, new: u8) -> Option<Self> {
        let mut cells = self.cells().to_vec();
        cells[range].iter_mut().filter(|cell| **cell == old).for_each(|cell| *cell = new);
        Self::new(self.spec, self.size(), &self.numbers(), cells)
    }

    /// Its text, if `spell` writes each grid from its header and its rows.
    pub(crate) fn spelt(&self, spell: impl Fn(&str, &[Vec<&str>]) -> String) -> String {
        let Syntax { series, tokens, .. } = self.spec.syntax;
        let count = series.as_ref().map(|_| format!("{}\n", self.tables().count()));
        let grids = self.tables().map(|table| {
            let header = Vec::from_iter(table.header.iter().map(usize::to_string));
            let texts = |row: &[u8]| row.iter().map(|&it| tokens[usize::from(it)].text).collect();
            spell(&header.join(" "), &Vec::from_iter(table.cells.chunks(table.cols).map(texts)))
        });
        count.into_iter().chain(grids).collect()
    }

    fn tables(&self) -> impl Iterator<Item = &Arc<Table>> {
        [&self.table].into_iter().chain(&self.later)
    }
}

fn keeps_the_rules(syntax: &Syntax, table: &Table, is_strict: bool) -> bool {
    let tokens = (0..).zip(syntax.tokens).filter(|(_, token)| !token.noun.is_empty());
    let mut counted = tokens.filter(|(_, token)| is_strict || token.is_required);
    counted.all(|(index, token)| token.contest.contains(&table.count(index)))
        && syntax.broken_guarantee(table, is_strict).is_none()
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        self.spec.number == other.spec.number && self.tables().eq(other.tables())
    }
}

impl Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Syntax { series, tokens, gap, .. } = self.spec.syntax;
        if series.is_some() {
            writeln!(f, "{}", self.tables().count())?;
        }
        self.tables().try_for_each(|table| {
            let header: Vec<String> = table.header.iter().map(usize::to_string).collect();
            writeln!(f, "{}", header.join(" "))?;
            table.cells.chunks(table.cols).try_for_each(|row| {
                let row = Vec::from_iter(row.iter().map(|&cell| tokens[usize::from(cell)].text));
                writeln!(f, "{}", row.join(gap))
            })
        })
    }
}

impl Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.to_string().trim_end().replace('\n', "/"))
    }
}

//! A grid of tokens, as any syntax describes it.

use std::io::Read;

use crate::contest::lookalike;
use crate::text::syntax::Syntax;
use crate::text::{self, ErrorKind, Grid, ParseError, Parsed, ReadOptions};

/// An input of any [`Syntax`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// A number for each of the syntax's fields.
    pub header: Vec<usize>,
    /// The number of rows.
    pub rows: usize,
    /// The number of cells in a row.
    pub cols: usize,
    /// Each cell's index in the syntax's tokens, in reading order.
    pub cells: Vec<u8>,
}

impl Table {
    pub(super) fn read(
        reader: &mut dyn Read,
        syntax: &'static Syntax,
        options: &ReadOptions,
    ) -> Result<Parsed<Self>, ParseError> {
        text::read(reader, syntax, lookalike(syntax), options, |grid: Grid<u8>, header| {
            grid.check_counts(syntax, header.as_ref(), ErrorKind::TokenCount)?;
            let (rows, cols) = (grid.size.rows, grid.size.cols);
            let side = |role| if role == text::syntax::Role::Rows { rows } else { cols };
            let sides = || syntax.fields.iter().map(|field| side(field.role)).collect();
            let header = header.map_or_else(sides, |header| header.numbers);
            Ok(Self { header, rows, cols, cells: grid.units })
        })
    }
}

/// The refusal of an input that breaks a rule which its [`Syntax`] can't state.
pub fn broken_guarantee(message: &str, help: &str) -> ParseError {
    ParseError::new(ErrorKind::BrokenGuarantee, message, help)
}

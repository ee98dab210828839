//! From text to the tables of any syntax.

use std::io::Read;

use crate::contest::lookalike;
use crate::text::syntax::{Role, Syntax};
use crate::text::table::Table;
use crate::text::{self, ErrorKind, Grid, Header, ParseError, Parsed, ReadOptions};

/// One table, or as many as a series counts.
pub(super) fn read(
    reader: &mut dyn Read,
    syntax: &'static Syntax,
    options: &ReadOptions,
) -> Result<Parsed<Vec<Table>>, ParseError> {
    let build = |grid, header| table(syntax, grid, header, options.strict);
    match &syntax.series {
        Some(field) => text::read_series(reader, syntax, field, options, build),
        None => {
            Ok(text::read(reader, syntax, lookalike(syntax), options, build)?.map(|it| vec![it]))
        }
    }
}

fn table(
    syntax: &Syntax,
    grid: Grid<u8>,
    header: Option<Header>,
    is_strict: bool,
) -> Result<Table, ParseError> {
    grid.check_counts(syntax, header.as_ref(), ErrorKind::TokenCount)?;
    let (rows, cols) = (grid.size.rows / header.as_ref().map_or(1, |it| it.layers), grid.size.cols);
    let side = |role| if role == Role::Rows { rows } else { cols };
    let sides = || syntax.fields.iter().map(|field| side(field.role)).collect();
    let header = header.map_or_else(sides, |header| header.numbers);
    let table = Table { header, rows, cols, cells: grid.units };
    let Some(guarantee) = syntax.broken_guarantee(&table, is_strict) else { return Ok(table) };
    let message = format!("the input breaks the guarantee that {}", guarantee.rule);
    let help = format!("`gridwave problems {}` gives the rules", syntax.name);
    Err(ParseError::new(ErrorKind::BrokenGuarantee, message, help))
}

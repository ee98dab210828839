//! The package's input validator: one C++ program for all problems, with the spec written into it.

use std::ops::RangeInclusive;

use gridwave_base::text::{Role, Syntax};

use crate::spec::Spec;

pub fn source(spec: &Spec) -> String {
    let Syntax { series, fields, tokens, gap, max_cells, .. } = spec.syntax;
    let bounds = |range: &RangeInclusive<usize>| {
        format!("{}, {}", range.start(), range.end().min(max_cells))
    };
    let field_lines = fields
        .iter()
        .map(|it| format!("    {{{}}},  // {}\n", bounds(&it.contest), it.name.english()));
    let token_lines = tokens.iter().map(|it| {
        format!(
            "    {{{:?}, {{{}}}}},  // {}\n",
            it.text,
            bounds(&it.contest),
            it.meaning.english()
        )
    });
    let checks = spec.syntax.promises().map(|it| {
        format!("    if (!({})) return false;  // {}\n", it.holds_in_cpp, it.rule.english())
    });
    let side =
        |role| spec.syntax.field_of(role).map_or("1".to_owned(), |at| format!("header[{at}]"));
    let grids =
        series.as_ref().map(|it| format!("read_number({{{}}}, \"\\n\")", bounds(&it.contest)));
    [
        ("@NOUN@", spec.syntax.noun.english().to_owned()),
        ("@FIELDS@\n", field_lines.collect()),
        ("@TOKENS@\n", token_lines.collect()),
        ("@ROWS@", side(Role::Rows)),
        ("@COLS@", side(Role::Cols)),
        ("@LAYERS@", side(Role::Layers)),
        ("@GRIDS@", grids.unwrap_or("1".to_owned())),
        ("@GAP@", format!("{gap:?}")),
        ("@GUARANTEES@\n", checks.collect()),
    ]
    .iter()
    .fold(include_str!("validator.cpp.in").to_owned(), |text, (gap, it)| text.replace(gap, it))
}

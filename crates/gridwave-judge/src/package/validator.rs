//! The package's input validator: one C++ program for all problems, with the spec written into it.

use std::ops::RangeInclusive;

use gridwave::internal::{Role, Syntax};

use crate::spec::Spec;

pub fn source(spec: &Spec) -> String {
    let Syntax { fields, tokens, gap, max_cells, .. } = spec.syntax;
    let bounds = |range: &RangeInclusive<usize>| {
        format!("{}, {}", range.start(), range.end().min(max_cells))
    };
    let field_lines =
        fields.iter().map(|it| format!("    {{{}}},  // {}\n", bounds(&it.contest), it.name));
    let token_lines = tokens.iter().map(|it| {
        format!("    {{{:?}, {{{}}}}},  // {}\n", it.text, bounds(&it.contest), it.meaning)
    });
    let guarantee = spec.guarantee.as_ref().map_or("return true;", |it| it.holds_in_cpp);
    [
        ("@NOUN@", spec.syntax.noun.to_owned()),
        ("@FIELDS@\n", field_lines.collect()),
        ("@TOKENS@\n", token_lines.collect()),
        ("@ROWS@", spec.field_of(Role::Rows).to_string()),
        ("@COLS@", spec.field_of(Role::Cols).to_string()),
        ("@GAP@", format!("{gap:?}")),
        ("@GUARANTEE@", guarantee.to_owned()),
    ]
    .iter()
    .fold(include_str!("validator.cpp.in").to_owned(), |text, (gap, it)| text.replace(gap, it))
}

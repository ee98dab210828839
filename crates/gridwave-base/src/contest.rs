//! How the contest writes a lake and a garden. They stand together because each reader knows the
//! other's input, to name the right command.

use std::ops::RangeInclusive;

use crate::grid::BitGrid;
use crate::text::syntax::{Field, Role, Syntax, Token};

pub const LAKE_SIDES: RangeInclusive<usize> = 1..=1500;
pub const GARDEN_SIDES: RangeInclusive<usize> = 2..=50;
pub const GARDEN_DOSES: RangeInclusive<usize> = 1..=5;
pub const GARDEN_MAX_SITES: usize = 10;

/// `R C`, then R rows of C characters.
pub const LAKE: Syntax = Syntax {
    name: "lake",
    noun: "a lake",
    series: None,
    fields: &[
        Field { name: "rows", role: Role::Rows, contest: LAKE_SIDES },
        Field { name: "columns", role: Role::Cols, contest: LAKE_SIDES },
    ],
    header_is_optional: true,
    tokens: &[
        Token::new(".", "water"),
        Token::new("X", "ice"),
        Token::new("L", "a swan").exactly(2, "swan"),
    ],
    guarantees: &[],
    gap: "",
    max_cells: BitGrid::MAX_CELLS,
};

/// `N M G R`, then N rows of M digits with spaces between them.
pub const GARDEN: Syntax = Syntax {
    name: "garden",
    noun: "a garden",
    series: None,
    fields: &[
        Field { name: "rows", role: Role::Rows, contest: GARDEN_SIDES },
        Field { name: "columns", role: Role::Cols, contest: GARDEN_SIDES },
        Field { name: "green doses", role: Role::Number, contest: GARDEN_DOSES },
        Field { name: "red doses", role: Role::Number, contest: GARDEN_DOSES },
    ],
    header_is_optional: false,
    tokens: &[
        Token::new("0", "a lake"),
        Token::new("1", "soil"),
        Token::new("2", "a site").at_most_in_contest(GARDEN_MAX_SITES, "site"),
    ],
    guarantees: &[],
    gap: " ",
    max_cells: 25_000_000,
};

/// The input that every reader of `syntax` looks out for among its titles.
pub fn lookalike(syntax: &Syntax) -> Option<&'static Syntax> {
    let mut pairs = [(&LAKE, &GARDEN), (&GARDEN, &LAKE)].into_iter();
    pairs.find(|(own, _)| own.name == syntax.name).map(|(_, other)| other)
}

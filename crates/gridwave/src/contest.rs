//! How the contest writes a lake and a garden. They stand together because each reader knows the
//! other's input, to name the right command.

use std::ops::RangeInclusive;

use gridwave_base::messages::Term;
use gridwave_base::text::{Field, Role, Syntax, Token};

use crate::grid::BitGrid;

pub(crate) const LAKE_SIDES: RangeInclusive<usize> = 1..=1500;
pub(crate) const GARDEN_SIDES: RangeInclusive<usize> = 2..=50;
pub(crate) const GARDEN_DOSES: RangeInclusive<usize> = 1..=5;
pub(crate) const GARDEN_MAX_SITES: usize = 10;

/// `R C`, then R rows of C characters.
pub const LAKE: Syntax = Syntax {
    name: "lake",
    noun: Term("a lake", "호수"),
    series: None,
    fields: &[Field::size(Role::Rows, LAKE_SIDES), Field::size(Role::Cols, LAKE_SIDES)],
    header_is_optional: true,
    tokens: &[
        Token::new(".", Term("water", "물")),
        Token::new("X", Term("ice", "얼음")),
        Token::new("L", Term("a swan", "백조")).exactly(2, "swan"),
    ],
    guarantees: &[],
    gap: "",
    max_cells: BitGrid::MAX_CELLS,
};

/// `N M G R`, then N rows of M digits with spaces between them.
pub const GARDEN: Syntax = Syntax {
    name: "garden",
    noun: Term("a garden", "정원"),
    series: None,
    fields: &[
        Field::size(Role::Rows, GARDEN_SIDES),
        Field::size(Role::Cols, GARDEN_SIDES),
        Field {
            name: Term("green doses", "초록 액체의 수"),
            role: Role::Number,
            contest: GARDEN_DOSES,
        },
        Field {
            name: Term("red doses", "빨간 액체의 수"),
            role: Role::Number,
            contest: GARDEN_DOSES,
        },
    ],
    header_is_optional: false,
    tokens: &[
        Token::new("0", Term("a lake", "호수")),
        Token::new("1", Term("soil", "흙")),
        Token::new("2", Term("a site", "액체를 부을 수 있는 자리"))
            .at_most_in_contest(GARDEN_MAX_SITES, "site"),
    ],
    guarantees: &[],
    gap: " ",
    max_cells: 25_000_000,
};

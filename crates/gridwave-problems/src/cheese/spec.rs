//! The facts of the problem.

use gridwave_base::text::{Field, Guarantee, Role, Syntax, Token};
use gridwave_judge::{Limits, Package, Spec, Translation, submissions};

use crate::melt::clear_rim;

pub const EMPTY: u8 = 0;
pub const CHEESE: u8 = 1;

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "cheese",
        noun: "a board of cheese",
        series: None,
        fields: &[
            Field { name: "rows", role: Role::Rows, contest: 3..=100 },
            Field { name: "columns", role: Role::Cols, contest: 3..=100 },
        ],
        header_is_optional: false,
        tokens: &[Token::new("0", "an empty cell"), Token::new("1", "cheese")],
        guarantees: &[
            clear_rim("the rim is empty"),
            Guarantee {
                rule: "at least one cell is cheese",
                is_required: true,
                holds: |table| table.cells.contains(&CHEESE),
                holds_in_cpp: "count[1] > 0",
            },
        ],
        gap: " ",
        max_cells: 25_000_000,
    },
    number: 2636,
    title: "Melting Cheese",
    question: "When is all the cheese gone, and how much of it melts last?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "녹는 치즈",
        question: "치즈는 몇 시간 뒤에 다 녹고, 마지막에 몇 칸이 남아 있을까요?",
        statement: include_str!("statement.ko.txt"),
        terms: &["빈칸", "치즈", "가장자리는 비어 있습니다.", "치즈는 적어도 한 칸 있습니다."],
    },
    samples: &[
        (
            "5 8/0 0 0 0 0 0 0 0/0 1 1 1 1 1 1 0/0 1 0 1 1 1 1 0/0 1 1 1 1 1 0 0/0 0 0 0 0 0 0 0",
            "2/3",
        ),
        ("4 5/0 0 0 0 0/0 1 1 0 0/0 0 0 1 0/0 0 0 0 0", "1/3"),
    ],
    limits: Limits::stated(1000, 128),
    own_times: &[],
    words: &[],
    plain: EMPTY,
    wall: None,
    package: Package {
        uuid: "a5f2c930-4d87-41e6-83ba-2c6e07d92636",
        submissions: submissions!["accepted/hour_by_hour.cpp", "wrong_answer/holes_melt_too.cpp"],
    },
};

//! The facts of the problem.

use gridwave_base::messages::Term;
use gridwave_base::text::{Culprit, Field, Guarantee, Role, Syntax, Token};
use gridwave_judge::{Catalogue, Limits, Package, Spec, Translation, catalogue, submissions};

use crate::melt::clear_rim;

pub const EMPTY: u8 = 0;
pub const CHEESE: u8 = 1;

static PURPOSES: Catalogue = catalogue!("purposes");

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "cheese",
        noun: Term("a board of cheese", "치즈 판"),
        fields: &[Field::size(Role::Rows, 3..=100), Field::size(Role::Cols, 3..=100)],
        tokens: &[
            Token::new("0", Term("an empty cell", "빈칸")),
            Token::new("1", Term("cheese", "치즈")),
        ],
        guarantees: &[
            clear_rim(Term("the rim is empty", "가장자리는 비어 있습니다.")),
            Guarantee {
                rule: Term("at least one cell is cheese", "치즈는 적어도 한 칸 있습니다."),
                is_required: true,
                holds: |table| table.cells.contains(&CHEESE),
                holds_in_cpp: "count[1] > 0",
                culprit: Culprit::Whole,
            },
        ],
        gap: " ",
        ..Syntax::PLAIN
    },
    number: 2636,
    title: "Melting Cheese",
    question: "When is all the cheese gone, and how much of it melts last?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "녹는 치즈",
        question: "치즈는 몇 시간 뒤에 다 녹고, 마지막에 몇 칸이 남아 있을까요?",
        statement: include_str!("statement.ko.txt"),
    },
    samples: &[
        (
            "5 8/0 0 0 0 0 0 0 0/0 1 1 1 1 1 1 0/0 1 0 1 1 1 1 0/0 1 1 1 1 1 0 0/0 0 0 0 0 0 0 0",
            "2/3",
        ),
        ("4 5/0 0 0 0 0/0 1 1 0 0/0 0 0 1 0/0 0 0 0 0", "1/3"),
    ],
    purposes: &PURPOSES,
    limits: Limits::stated(1000, 128),
    own_times: &[],
    words: &[],
    plain: EMPTY,
    wall: None,
    sources: &[],
    package: Package {
        uuid: "a5f2c930-4d87-41e6-83ba-2c6e07d92636",
        submissions: submissions!["accepted/hour_by_hour.cpp", "wrong_answer/holes_melt_too.cpp"],
    },
};

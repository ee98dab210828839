//! The facts of the problem. A cell's token is its height.

use gridwave_base::messages::Term;
use gridwave_base::text::{Culprit, Field, Guarantee, Role, Syntax, Token};
use gridwave_judge::{Catalogue, Limits, Package, Spec, Translation, catalogue, submissions};

use crate::melt::clear_rim;
use crate::spreading::Pieces;

const fn ice(height: &'static str) -> Token {
    Token::new(height, Term("ice of that height", "그 높이의 얼음"))
}

static PURPOSES: Catalogue = catalogue!("purposes");

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "iceberg",
        noun: Term("an iceberg", "빙산"),
        fields: &[Field::size(Role::Rows, 3..=300), Field::size(Role::Cols, 3..=300)],
        tokens: &[
            Token::new("0", Term("water", "물")),
            ice("1"),
            ice("2"),
            ice("3"),
            ice("4"),
            ice("5"),
            ice("6"),
            ice("7"),
            ice("8"),
            ice("9"),
            ice("10"),
        ],
        guarantees: &[
            clear_rim(Term("the rim is all water", "가장자리는 모두 물입니다.")),
            Guarantee {
                rule: Term("the ice is one piece", "얼음은 한 덩어리입니다."),
                is_required: true,
                holds: |table| Pieces::of(table).count() == 1,
                holds_in_cpp: "count_pieces() == 1",
                culprit: Culprit::Cell(|table| {
                    let pieces = Pieces::of(table);
                    (0..table.cells.len()).find(|&cell| pieces.at(cell) > 1)
                }),
            },
            Guarantee {
                rule: Term("at most 10,000 cells are ice", "얼음은 많아야 10,000칸입니다."),
                is_required: false,
                holds: |table| table.cells.len() - table.count(0) <= 10_000,
                holds_in_cpp: "rows * cols - count[0] <= 10000",
                culprit: Culprit::Whole,
            },
        ],
        gap: " ",
        ..Syntax::PLAIN
    },
    number: 2573,
    title: "An Iceberg Falls Apart",
    question: "After how many years does the melting iceberg fall apart?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "갈라지는 빙산",
        question: "녹아 가는 빙산은 몇 년 뒤에 갈라질까요?",
        statement: include_str!("statement.ko.txt"),
    },
    samples: &[
        ("4 7/0 0 0 0 0 0 0/0 9 10 3 8 7 0/0 6 9 4 10 9 0/0 0 0 0 0 0 0", "4"),
        ("4 4/0 0 0 0/0 2 5 0/0 1 3 0/0 0 0 0", "0"),
    ],
    purposes: &PURPOSES,
    limits: Limits::stated(1000, 256),
    own_times: &[],
    words: &[],
    plain: 0,
    wall: None,
    sources: &[],
    package: Package {
        uuid: "3e8d51b7-0c6f-4a94-bd27-96f4a1c82573",
        submissions: submissions!["accepted/year_by_year.cpp", "wrong_answer/melts_in_place.cpp"],
    },
};

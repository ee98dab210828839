//! The facts of the problem.

use gridwave_base::messages::Term;
use gridwave_base::text::{Culprit, Field, Guarantee, Role, Syntax, Token};
use gridwave_judge::{Catalogue, Limits, Package, Spec, Translation, catalogue, submissions};

pub const EMPTY: u8 = 0;
pub const WALL: u8 = 1;
pub const VIRUS: u8 = 2;

pub const TOKENS: &[Token] = &[
    Token::new("0", Term("an empty cell", "빈칸")),
    Token::new("1", Term("a wall", "벽")),
    Token::new("2", Term("a virus", "바이러스")).at_most_in_contest(10, "virus cell"),
];

static PURPOSES: Catalogue = catalogue!("purposes");

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "lab",
        noun: Term("a laboratory", "연구소"),
        fields: &[Field::size(Role::Rows, 3..=8), Field::size(Role::Cols, 3..=8)],
        tokens: TOKENS,
        guarantees: &[
            Guarantee {
                rule: Term("at least 2 cells hold a virus", "바이러스는 2개 이상 있습니다."),
                is_required: false,
                holds: |table| table.count(VIRUS) >= 2,
                holds_in_cpp: "count[2] >= 2",
                culprit: Culprit::Whole,
            },
            // Without it, a maze or a cheese would pass for a laboratory.
            Guarantee {
                rule: Term("a cell holds a virus", "바이러스가 적어도 하나 있습니다."),
                is_required: true,
                holds: |table| table.count(VIRUS) >= 1,
                holds_in_cpp: "",
                culprit: Culprit::Whole,
            },
            Guarantee {
                rule: Term("at least 3 cells are empty", "빈칸은 3개 이상 있습니다."),
                is_required: true,
                holds: |table| table.count(EMPTY) >= 3,
                holds_in_cpp: "count[0] >= 3",
                culprit: Culprit::Whole,
            },
        ],
        gap: " ",
        ..Syntax::PLAIN
    },
    number: 14502,
    title: "Three New Walls",
    question: "Which three new walls keep the most cells from the virus?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "새 벽 세 개",
        question: "벽 세 개를 어디에 세워야 가장 많은 칸을 지킬까요?",
        statement: include_str!("statement.ko.txt"),
    },
    samples: &[
        ("4 6/2 0 0 1 0 0/0 0 0 0 0 0/0 1 0 0 1 0/0 0 0 0 1 2", "15"),
        ("3 4/0 2 0 1/1 0 2 0/1 1 0 1", "0"),
    ],
    purposes: &PURPOSES,
    limits: Limits::stated(2000, 512),
    own_times: &[],
    words: &[],
    plain: EMPTY,
    wall: Some(WALL),
    sources: &[VIRUS],
    package: Package {
        uuid: "48c0a6f3-9e12-4d85-a7b4-03d5f8e14502",
        submissions: submissions![
            "accepted/every_placement.cpp",
            "wrong_answer/misses_placements.cpp"
        ],
    },
};

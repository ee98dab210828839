//! The facts of the problem.

use gridwave_base::messages::Term;
use gridwave_base::text::{Culprit, Field, Guarantee, Role, Syntax, Token};
use gridwave_judge::{Catalogue, Limits, Package, Spec, Translation, catalogue, submissions};

use crate::spreading::Pieces;

pub const SEA: u8 = 0;
pub const LAND: u8 = 1;

static PURPOSES: Catalogue = catalogue!("purposes");

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "bridge",
        noun: Term("a map of islands", "섬 지도"),
        fields: &[Field::size(Role::Side, 2..=100)],
        tokens: &[Token::new("0", Term("sea", "바다")), Token::new("1", Term("land", "땅"))],
        guarantees: &[Guarantee {
            rule: Term("there are at least two islands", "섬은 둘 이상 있습니다."),
            is_required: true,
            holds: |table| Pieces::of(table).count() >= 2,
            holds_in_cpp: "count_pieces() >= 2",
            culprit: Culprit::Whole,
        }],
        gap: " ",
        ..Syntax::PLAIN
    },
    number: 2146,
    title: "The Shortest Bridge",
    question: "How short can a bridge between two islands be?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "가장 짧은 다리",
        question: "두 섬을 잇는 가장 짧은 다리는 몇 칸일까요?",
        statement: include_str!("statement.ko.txt"),
    },
    samples: &[
        ("6/1 1 0 0 0 0/1 0 0 0 0 1/0 0 0 0 0 1/0 0 0 0 0 0/0 0 1 1 0 0/0 1 1 0 0 0", "3"),
        ("3/1 1 0/0 0 1/0 1 1", "1"),
    ],
    purposes: &PURPOSES,
    limits: Limits::stated(2000, 192),
    own_times: &[],
    words: &[],
    plain: SEA,
    wall: None,
    sources: &[],
    package: Package {
        uuid: "d94b7e58-a3f1-4726-b05c-e81f62a32146",
        submissions: submissions![
            "accepted/from_each_island.cpp",
            "wrong_answer/stops_at_first_touch.cpp"
        ],
    },
};

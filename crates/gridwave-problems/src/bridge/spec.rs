//! The facts of the problem.

use gridwave_base::text::{Field, Guarantee, Role, Syntax, Token};
use gridwave_judge::{Limits, Package, Spec, Translation, submissions};

use crate::spreading::Pieces;

pub const SEA: u8 = 0;
pub const LAND: u8 = 1;

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "bridge",
        noun: "a map of islands",
        series: None,
        fields: &[Field { name: "cells on a side", role: Role::Side, contest: 2..=100 }],
        header_is_optional: false,
        tokens: &[Token::new("0", "sea"), Token::new("1", "land")],
        guarantees: &[Guarantee {
            rule: "there are at least two islands",
            is_required: true,
            holds: |table| Pieces::of(table).count() >= 2,
            holds_in_cpp: "count_pieces() >= 2",
        }],
        gap: " ",
        max_cells: 25_000_000,
    },
    number: 2146,
    title: "The Shortest Bridge",
    question: "How short can a bridge between two islands be?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "가장 짧은 다리",
        question: "두 섬을 잇는 가장 짧은 다리는 몇 칸일까요?",
        statement: include_str!("statement.ko.txt"),
        terms: &["바다", "땅", "섬은 둘 이상 있습니다."],
    },
    samples: &[
        ("6/1 1 0 0 0 0/1 0 0 0 0 1/0 0 0 0 0 1/0 0 0 0 0 0/0 0 1 1 0 0/0 1 1 0 0 0", "3"),
        ("3/1 1 0/0 0 1/0 1 1", "1"),
    ],
    limits: Limits::stated(2000, 192),
    own_times: &[],
    words: &[],
    plain: SEA,
    wall: None,
    package: Package {
        uuid: "d94b7e58-a3f1-4726-b05c-e81f62a32146",
        submissions: submissions![
            "accepted/from_each_island.cpp",
            "wrong_answer/stops_at_first_touch.cpp"
        ],
    },
};

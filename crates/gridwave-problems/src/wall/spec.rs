//! The facts of the problem.

use gridwave_base::messages::Term;
use gridwave_base::text::{Culprit, Field, Guarantee, Role, Syntax, Token};
use gridwave_judge::{Catalogue, Limits, Package, Spec, Translation, catalogue, submissions};

use crate::route::solve::{OPEN, WALL};

static PURPOSES: Catalogue = catalogue!("purposes");

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "wall",
        noun: Term("a map with a wall to break", "벽을 부수는 지도"),
        fields: &[Field::size(Role::Rows, 1..=1000), Field::size(Role::Cols, 1..=1000)],
        tokens: &[
            Token::new("1", Term("a wall", "벽")),
            Token::new("0", Term("an open cell", "열린 칸")),
        ],
        guarantees: &[Guarantee {
            rule: Term(
                "the top left and the bottom right cell are open",
                "왼쪽 위 칸과 오른쪽 아래 칸은 열려 있습니다.",
            ),
            is_required: true,
            holds: |table| table.cells[0] == OPEN && table.cells.last() == Some(&OPEN),
            holds_in_cpp: "cells.front() == 1 && cells.back() == 1",
            culprit: Culprit::Cell(|table| {
                [0, table.cells.len() - 1].into_iter().find(|&it| table.cells[it] != OPEN)
            }),
        }],
        ..Syntax::PLAIN
    },
    number: 2206,
    title: "One Wall to Break",
    question: "How short can a route be if it may break one wall?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "벽 하나 부수기",
        question: "벽을 하나 부술 수 있다면 가장 짧은 길은 몇 칸일까요?",
        statement: include_str!("statement.ko.txt"),
    },
    purposes: &PURPOSES,
    samples: &[("4 7/0100010/0101011/0001011/1111010", "14"), ("3 5/00110/01100/11000", "-1")],
    limits: Limits::stated(2000, 192),
    own_times: &[],
    words: &["-1"],
    plain: OPEN,
    wall: Some(WALL),
    sources: &[],
    package: Package {
        uuid: "7a19e4c6-b5d2-4038-96fe-c80d31a72206",
        submissions: submissions![
            "accepted/two_states.cpp",
            "wrong_answer/one_visited_flag.cpp",
            "time_limit_exceeded/one_search_per_wall.cpp",
        ],
    },
};

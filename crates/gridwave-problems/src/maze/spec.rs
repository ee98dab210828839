//! The facts of the problem.

use gridwave_base::messages::Term;
use gridwave_base::text::{Culprit, Field, Guarantee, Role, Syntax, Token};
use gridwave_judge::{Catalogue, Limits, Package, Spec, Translation, catalogue, submissions};

use crate::route::solve::{OPEN, WALL};
use crate::spreading::Pieces;

static PURPOSES: Catalogue = catalogue!("purposes");

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "maze",
        noun: Term("a maze", "미로"),
        fields: &[Field::size(Role::Rows, 2..=100), Field::size(Role::Cols, 2..=100)],
        tokens: &[
            Token::new("0", Term("a wall", "벽")),
            Token::new("1", Term("an open cell", "열린 칸")),
        ],
        guarantees: &[Guarantee {
            rule: Term(
                "a route of open cells leads from the top left to the bottom right",
                "왼쪽 위에서 오른쪽 아래까지 가는 길은 언제나 있습니다.",
            ),
            is_required: true,
            holds: |table| {
                table.cells[0] == OPEN && Pieces::of(table).at(table.cells.len() - 1) == 1
            },
            holds_in_cpp: "cells[0] == 1 && pieces().back() == 1",
            culprit: Culprit::Cell(|table| {
                Some(if table.cells[0] == OPEN { table.cells.len() - 1 } else { 0 })
            }),
        }],
        ..Syntax::PLAIN
    },
    number: 2178,
    title: "Through the Maze",
    question: "How short can a route through the maze be?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "미로 빠져나가기",
        question: "미로를 지나는 가장 짧은 길은 몇 칸일까요?",
        statement: include_str!("statement.ko.txt"),
    },
    samples: &[("4 7/1101111/0101001/0111011/1100011", "14"), ("2 4/1110/1011", "5")],
    purposes: &PURPOSES,
    limits: Limits::stated(1000, 192),
    own_times: &[],
    words: &[],
    plain: OPEN,
    wall: Some(WALL),
    sources: &[],
    package: Package {
        uuid: "f0836a2e-71c4-49bd-8a63-d25b90e42178",
        submissions: submissions![
            "accepted/one_queue.cpp",
            "wrong_answer/first_dfs_route.cpp",
            "time_limit_exceeded/tries_every_route.cpp",
        ],
    },
};

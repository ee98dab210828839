//! The facts of the problem.

use gridwave_base::text::{Field, Guarantee, Role, Syntax, Token};
use gridwave_judge::{Limits, Package, Spec, Translation, submissions};

use crate::route::solve::{OPEN, WALL};
use crate::spreading::Pieces;

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "maze",
        noun: "a maze",
        series: None,
        fields: &[
            Field { name: "rows", role: Role::Rows, contest: 2..=100 },
            Field { name: "columns", role: Role::Cols, contest: 2..=100 },
        ],
        header_is_optional: false,
        tokens: &[Token::new("0", "a wall"), Token::new("1", "an open cell")],
        guarantees: &[Guarantee {
            rule: "a route of open cells leads from the top left to the bottom right",
            is_required: true,
            holds: |table| {
                table.cells[0] == OPEN && Pieces::of(table).at(table.cells.len() - 1) == 1
            },
            holds_in_cpp: "cells[0] == 1 && pieces().back() == 1",
        }],
        gap: "",
        max_cells: 25_000_000,
    },
    number: 2178,
    title: "Through the Maze",
    question: "How short can a route through the maze be?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "미로 빠져나가기",
        question: "미로를 지나는 가장 짧은 길은 몇 칸일까요?",
        statement: include_str!("statement.ko.txt"),
        terms: &["벽", "열린 칸", "왼쪽 위에서 오른쪽 아래까지 가는 길은 언제나 있습니다."],
    },
    samples: &[("4 7/1101111/0101001/0111011/1100011", "14"), ("2 4/1110/1011", "5")],
    limits: Limits::stated(1000, 192),
    own_times: &[],
    words: &[],
    plain: OPEN,
    wall: Some(WALL),
    package: Package {
        uuid: "f0836a2e-71c4-49bd-8a63-d25b90e42178",
        submissions: submissions![
            "accepted/one_queue.cpp",
            "wrong_answer/first_dfs_route.cpp",
            "time_limit_exceeded/tries_every_route.cpp",
        ],
    },
};

//! The facts of the problem.

use gridwave_base::text::{Field, Role, Syntax, Token};
use gridwave_judge::{Limits, Package, Spec, Translation, submissions};

use crate::race::{FLOOR, WALL};

const IMPOSSIBLE: &str = "IMPOSSIBLE";

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "fire",
        noun: "a burning building",
        series: None,
        fields: &[
            Field { name: "rows", role: Role::Rows, contest: 1..=1000 },
            Field { name: "columns", role: Role::Cols, contest: 1..=1000 },
        ],
        header_is_optional: false,
        tokens: &[
            Token::new("#", "a wall"),
            Token::new(".", "floor"),
            Token::new("J", "the runner").exactly(1, "runner"),
            Token::new("F", "fire"),
        ],
        guarantees: &[],
        gap: "",
        max_cells: 25_000_000,
    },
    number: 4179,
    title: "Ahead of the Fire",
    question: "How soon can the runner get out, ahead of the fire?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "불보다 먼저",
        question: "불을 피해 얼마나 빨리 빠져나갈 수 있을까요?",
        statement: include_str!("statement.ko.txt"),
        terms: &["벽", "바닥", "사람", "불"],
    },
    samples: &[("4 7/#######/F..J..#/.####.#/#####.#", "5"), ("3 5/#####/#J..F/#####", IMPOSSIBLE)],
    limits: Limits::stated(1000, 256),
    own_times: &[],
    words: &[IMPOSSIBLE],
    plain: FLOOR,
    wall: Some(WALL),
    package: Package {
        uuid: "2f97c3d8-6a15-4b0e-8d42-e7b3a0c54179",
        submissions: submissions![
            "accepted/one_queue.cpp",
            "wrong_answer/runner_moves_first.cpp",
            "time_limit_exceeded/rescans_every_step.cpp",
        ],
    },
};

//! The facts of the problem.

use gridwave::internal::{Field, Role, Syntax, Token};
use gridwave_judge::{Limits, Package, Spec, submissions};

pub const WALL: u8 = 0;
pub const FLOOR: u8 = 1;
pub const RUNNER: u8 = 2;
pub const FIRE: u8 = 3;

pub const IMPOSSIBLE: &str = "IMPOSSIBLE";

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "fire",
        noun: "a burning building",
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
        gap: "",
        max_cells: 25_000_000,
    },
    number: 4179,
    title: "Ahead of the Fire",
    question: "How soon can the runner get out, ahead of the fire?",
    statement: include_str!("statement.txt"),
    samples: &[("4 7/#######/F..J..#/.####.#/#####.#", "5"), ("3 5/#####/#J..F/#####", IMPOSSIBLE)],
    limits: Limits::stated(1000, 256),
    words: &[IMPOSSIBLE],
    plain: FLOOR,
    wall: Some(WALL),
    guarantee: None,
    package: Package {
        uuid: "2f97c3d8-6a15-4b0e-8d42-e7b3a0c54179",
        submissions: submissions![
            "accepted/one_queue.cpp",
            "wrong_answer/runner_moves_first.cpp",
            "time_limit_exceeded/rescans_every_step.cpp",
        ],
    },
};

//! The facts of the problem.

use gridwave_base::messages::Term;
use gridwave_base::text::{Field, Role, Syntax, Token};
use gridwave_judge::{Catalogue, Limits, Package, Spec, Translation, catalogue, submissions};

use crate::race::{FIRE, FLOOR, WALL};

const IMPOSSIBLE: &str = "IMPOSSIBLE";

static PURPOSES: Catalogue = catalogue!("purposes");

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "fire",
        noun: Term("a burning building", "불난 건물"),
        fields: &[Field::size(Role::Rows, 1..=1000), Field::size(Role::Cols, 1..=1000)],
        tokens: &[
            Token::new("#", Term("a wall", "벽")),
            Token::new(".", Term("floor", "바닥")),
            Token::new("J", Term("the runner", "사람")).exactly(1, "runner"),
            Token::new("F", Term("fire", "불")),
        ],
        ..Syntax::PLAIN
    },
    number: 4179,
    title: "Ahead of the Fire",
    question: "How soon can the runner get out, ahead of the fire?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "불보다 먼저",
        question: "불을 피해 얼마나 빨리 빠져나갈 수 있을까요?",
        statement: include_str!("statement.ko.txt"),
    },
    samples: &[("4 7/#######/F..J..#/.####.#/#####.#", "5"), ("3 5/#####/#J..F/#####", IMPOSSIBLE)],
    purposes: &PURPOSES,
    limits: Limits::stated(1000, 256),
    own_times: &[],
    words: &[IMPOSSIBLE],
    plain: FLOOR,
    wall: Some(WALL),
    sources: &[FIRE],
    package: Package {
        uuid: "2f97c3d8-6a15-4b0e-8d42-e7b3a0c54179",
        submissions: submissions![
            "accepted/one_queue.cpp",
            "wrong_answer/runner_moves_first.cpp",
            "time_limit_exceeded/rescans_every_step.cpp",
        ],
    },
};

//! The facts of the problem.

use gridwave_base::text::{Field, Role, Syntax, Token};
use gridwave_judge::{Limits, Package, Spec, Translation, submissions};

use crate::race::{FLOOR, WALL};

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "fires",
        noun: "a series of burning buildings",
        series: Some(Field { name: "maps", role: Role::Number, contest: 1..=100 }),
        fields: &[
            Field { name: "columns", role: Role::Cols, contest: 1..=1000 },
            Field { name: "rows", role: Role::Rows, contest: 1..=1000 },
        ],
        header_is_optional: false,
        tokens: &[
            Token::new("#", "a wall"),
            Token::new(".", "floor"),
            Token::new("@", "the runner").exactly(1, "runner"),
            Token::new("*", "fire"),
        ],
        guarantees: &[],
        gap: "",
        max_cells: 25_000_000,
    },
    number: 5427,
    title: "One Fire After Another",
    question: "How soon can the runner get out of each burning building?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "잇따른 불",
        question: "불난 건물마다 얼마나 빨리 빠져나갈 수 있을까요?",
        statement: include_str!("statement.ko.txt"),
        terms: &["지도의 수", "벽", "바닥", "사람", "불"],
    },
    samples: &[
        ("2/6 4/######/*.@..#/####.#/####.#/4 3/####/#@.*/####", "5/IMPOSSIBLE"),
        ("1/5 3/##.##/#@..#/###*#", "3"),
    ],
    limits: Limits::stated(1000, 256),
    own_times: &[],
    words: &["IMPOSSIBLE"],
    plain: FLOOR,
    wall: Some(WALL),
    package: Package {
        uuid: "b47e0c91-28d6-4f3a-9c85-71a2e6d05427",
        submissions: submissions![
            "accepted/one_queue.cpp",
            "wrong_answer/state_kept_between_maps.cpp",
            "time_limit_exceeded/one_search_per_source.cpp",
        ],
    },
};

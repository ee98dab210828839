//! The facts of the problem.

use gridwave_base::text::{Field, Guarantee, Role, Syntax, Token};
use gridwave_judge::{Limits, Package, Spec, Translation, submissions};

pub const EMPTY: u8 = 0;
pub const UNRIPE: u8 = 1;
pub const RIPE: u8 = 2;

pub const NEVER_RIPE: &str = "-1";

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "tomatoes",
        noun: "a box of tomatoes",
        series: None,
        fields: &[
            Field { name: "columns", role: Role::Cols, contest: 2..=1000 },
            Field { name: "rows", role: Role::Rows, contest: 2..=1000 },
        ],
        header_is_optional: false,
        tokens: &[
            Token::new("-1", "an empty cell"),
            Token::new("0", "an unripe tomato"),
            Token::new("1", "a ripe tomato"),
        ],
        guarantees: &[Guarantee {
            rule: "at least one cell holds a tomato",
            is_required: false,
            holds: |table| table.cells.iter().any(|&cell| cell != EMPTY),
            holds_in_cpp: "count[0] < layers * rows * cols",
        }],
        gap: " ",
        max_cells: 25_000_000,
    },
    number: 7576,
    title: "A Box of Tomatoes",
    question: "How many days until every tomato in the box is ripe?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "토마토 한 상자",
        question: "상자의 토마토가 모두 익으려면 며칠이 걸릴까요?",
        statement: include_str!("statement.ko.txt"),
        terms: &["빈칸", "안 익은 토마토", "익은 토마토", "토마토는 적어도 하나 있습니다."],
    },
    samples: &[("5 3/1 0 -1 0 0/0 0 -1 0 -1/-1 0 0 0 1", "4"), ("3 2/1 -1 0/0 0 -1", "-1")],
    limits: Limits::stated(1000, 256),
    own_times: &[],
    words: &[NEVER_RIPE],
    plain: UNRIPE,
    wall: Some(EMPTY),
    package: Package {
        uuid: "8e41f6b0-52c9-4d7a-b3e8-0a6c95d17576",
        submissions: submissions![
            "accepted/one_queue.cpp",
            "wrong_answer/no_check_for_leftovers.cpp",
            "time_limit_exceeded/rescans_every_step.cpp",
        ],
    },
};

//! The facts of the problem.

use gridwave_base::messages::Term;
use gridwave_base::text::{Culprit, Field, Guarantee, Role, Syntax, Token};
use gridwave_judge::{Catalogue, Limits, Package, Spec, Translation, catalogue, submissions};

pub const EMPTY: u8 = 0;
pub const UNRIPE: u8 = 1;
pub const RIPE: u8 = 2;

pub const NEVER_RIPE: &str = "-1";

static PURPOSES: Catalogue = catalogue!("purposes");

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "tomatoes",
        noun: Term("a box of tomatoes", "토마토 상자"),
        fields: &[Field::size(Role::Cols, 2..=1000), Field::size(Role::Rows, 2..=1000)],
        tokens: &[
            Token::new("-1", Term("an empty cell", "빈칸")),
            Token::new("0", Term("an unripe tomato", "안 익은 토마토")),
            Token::new("1", Term("a ripe tomato", "익은 토마토")),
        ],
        guarantees: &[Guarantee {
            rule: Term("at least one cell holds a tomato", "토마토는 적어도 하나 있습니다."),
            is_required: false,
            holds: |table| table.cells.iter().any(|&cell| cell != EMPTY),
            holds_in_cpp: "count[0] < layers * rows * cols",
            culprit: Culprit::Whole,
        }],
        gap: " ",
        ..Syntax::PLAIN
    },
    number: 7576,
    title: "A Box of Tomatoes",
    question: "How many days until every tomato in the box is ripe?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "토마토 한 상자",
        question: "상자의 토마토가 모두 익으려면 며칠이 걸릴까요?",
        statement: include_str!("statement.ko.txt"),
    },
    samples: &[("5 3/1 0 -1 0 0/0 0 -1 0 -1/-1 0 0 0 1", "4"), ("3 2/1 -1 0/0 0 -1", "-1")],
    purposes: &PURPOSES,
    limits: Limits::stated(1000, 256),
    own_times: &[],
    words: &[NEVER_RIPE],
    plain: UNRIPE,
    wall: Some(EMPTY),
    sources: &[RIPE],
    package: Package {
        uuid: "8e41f6b0-52c9-4d7a-b3e8-0a6c95d17576",
        submissions: submissions![
            "accepted/one_queue.cpp",
            "wrong_answer/no_check_for_leftovers.cpp",
            "time_limit_exceeded/rescans_every_step.cpp",
        ],
    },
};

//! The facts of the problem.

use gridwave_base::messages::Term;
use gridwave_base::text::{Field, Role, Syntax, Token};
use gridwave_judge::{Catalogue, Limits, Package, Spec, Translation, catalogue, submissions};

use crate::race::{FIRE, FLOOR, WALL};

static PURPOSES: Catalogue = catalogue!("purposes");

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "fires",
        noun: Term("a series of burning buildings", "불난 건물 여러 채"),
        series: Some(Field {
            name: Term("maps", "지도의 수"),
            role: Role::Number,
            contest: 1..=100,
        }),
        fields: &[Field::size(Role::Cols, 1..=1000), Field::size(Role::Rows, 1..=1000)],
        tokens: &[
            Token::new("#", Term("a wall", "벽")),
            Token::new(".", Term("floor", "바닥")),
            Token::new("@", Term("the runner", "사람")).exactly(1, "runner"),
            Token::new("*", Term("fire", "불")),
        ],
        ..Syntax::PLAIN
    },
    number: 5427,
    title: "One Fire After Another",
    question: "How soon can the runner get out of each burning building?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "잇따른 불",
        question: "불난 건물마다 얼마나 빨리 빠져나갈 수 있을까요?",
        statement: include_str!("statement.ko.txt"),
    },
    samples: &[
        ("2/6 4/######/*.@..#/####.#/####.#/4 3/####/#@.*/####", "5/IMPOSSIBLE"),
        ("1/5 3/##.##/#@..#/###*#", "3"),
    ],
    purposes: &PURPOSES,
    limits: Limits::stated(1000, 256),
    own_times: &[],
    words: &["IMPOSSIBLE"],
    plain: FLOOR,
    wall: Some(WALL),
    sources: &[FIRE],
    package: Package {
        uuid: "b47e0c91-28d6-4f3a-9c85-71a2e6d05427",
        submissions: submissions![
            "accepted/one_queue.cpp",
            "wrong_answer/state_kept_between_maps.cpp",
            "time_limit_exceeded/one_search_per_source.cpp",
        ],
    },
};

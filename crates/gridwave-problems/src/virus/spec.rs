//! The facts of the problem.

use gridwave_base::messages::Term;
use gridwave_base::text::{Culprit, Field, Guarantee, Role, Syntax};
use gridwave_judge::{Catalogue, Limits, Package, Spec, Translation, catalogue, submissions};

use crate::lab::spec::{EMPTY, TOKENS, VIRUS, WALL};

pub const NEVER_FULL: &str = "-1";

static PURPOSES: Catalogue = catalogue!("purposes");

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "virus",
        noun: Term("a laboratory of dormant viruses", "잠든 바이러스 연구소"),
        fields: &[
            Field::size(Role::Side, 4..=50),
            Field {
                name: Term("viruses to wake", "깨울 바이러스의 수"),
                role: Role::Number,
                contest: 1..=10,
            },
        ],
        tokens: TOKENS,
        guarantees: &[Guarantee {
            rule: Term(
                "there are at least as many viruses as are to wake",
                "바이러스의 수는 깨울 바이러스의 수 이상입니다.",
            ),
            is_required: true,
            holds: |table| table.count(VIRUS) >= table.header[1],
            holds_in_cpp: "count[2] >= header[1]",
            culprit: Culprit::Number(1),
        }],
        gap: " ",
        ..Syntax::PLAIN
    },
    number: 17142,
    title: "Dormant Viruses",
    question: "Which viruses should wake, to fill the laboratory soonest?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "잠든 바이러스",
        question: "어떤 바이러스를 깨워야 연구소가 가장 빨리 가득 찰까요?",
        statement: include_str!("statement.ko.txt"),
    },
    samples: &[
        ("5 2/2 0 0 1 2/0 1 0 0 0/0 1 2 1 0/0 0 0 1 0/1 2 1 0 0", "5"),
        ("4 1/2 0 1 0/0 0 1 0/1 1 1 2/0 0 0 0", "-1"),
    ],
    purposes: &PURPOSES,
    limits: Limits::stated(250, 512),
    own_times: &[("java", 1000), ("kotlin", 1000), ("python", 1500), ("pypy", 500)],
    words: &[NEVER_FULL],
    plain: EMPTY,
    wall: Some(WALL),
    sources: &[],
    package: Package {
        uuid: "82e7d1b5-6c39-4fa0-915d-b7a4c0f17142",
        submissions: submissions![
            "accepted/every_choice.cpp",
            "wrong_answer/waits_for_dormant_viruses.cpp",
            "time_limit_exceeded/tries_permutations.cpp",
        ],
    },
};

//! The facts of the problem.

use gridwave_base::messages::Term;
use gridwave_base::text::{Field, Role, Syntax};
use gridwave_judge::{Catalogue, Package, Spec, Translation, catalogue, submissions};

use crate::tomatoes::spec::SPEC as FLAT;

static PURPOSES: Catalogue = catalogue!("purposes");

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "tomatoes-3d",
        noun: Term("a box of tomatoes in layers", "여러 층의 토마토 상자"),
        fields: &[
            Field::size(Role::Cols, 2..=100),
            Field::size(Role::Rows, 2..=100),
            Field::size(Role::Layers, 1..=100),
        ],
        series: None,
        ..*FLAT.syntax
    },
    number: 7569,
    title: "Tomatoes in Layers",
    question: "How many days until every layer of tomatoes is ripe?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "층층이 쌓은 토마토",
        question: "여러 층의 토마토가 모두 익으려면 며칠이 걸릴까요?",
        statement: include_str!("statement.ko.txt"),
    },
    purposes: &PURPOSES,
    samples: &[
        ("3 2 2/1 -1 0/0 -1 0/-1 0 0/0 0 -1", "7"),
        ("2 3 2/1 0/0 -1/-1 0/0 0/0 -1/0 -1", "-1"),
    ],
    package: Package {
        uuid: "6d2b8f14-93ae-4c57-a1d0-5e7c38b97569",
        submissions: submissions![
            "accepted/one_queue.cpp",
            "wrong_answer/layers_run_together.cpp",
            "time_limit_exceeded/rescans_every_step.cpp",
        ],
    },
    ..FLAT
};

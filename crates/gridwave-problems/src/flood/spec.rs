//! The facts of the problem.

use gridwave_base::messages::Term;
use gridwave_base::text::{Field, Role, Syntax, Token};
use gridwave_judge::{Catalogue, Limits, Package, Spec, Translation, catalogue, submissions};

use crate::race::{FIRE, FLOOR, WALL};

static PURPOSES: Catalogue = catalogue!("purposes");

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "flood",
        noun: Term("a flooding forest", "물이 차는 숲"),
        fields: &[Field::size(Role::Rows, 1..=50), Field::size(Role::Cols, 1..=50)],
        tokens: &[
            Token::new("X", Term("a rock", "바위")),
            Token::new(".", Term("dry ground", "마른 땅")),
            Token::new("S", Term("the hedgehog", "고슴도치")).exactly(1, "hedgehog"),
            Token::new("*", Term("water", "물")),
            Token::new("D", Term("the den", "굴")).exactly(1, "den"),
        ],
        ..Syntax::PLAIN
    },
    number: 3055,
    title: "Ahead of the Flood",
    question: "How soon can the hedgehog reach the den, ahead of the water?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "물보다 먼저",
        question: "고슴도치는 물을 피해 얼마나 빨리 굴에 닿을 수 있을까요?",
        statement: include_str!("statement.ko.txt"),
    },
    samples: &[("4 6/*..X../.X.S../.X.XX./...XD.", "5"), ("2 5/S...D/XX.*X", "KAKTUS")],
    purposes: &PURPOSES,
    limits: Limits::stated(1000, 128),
    own_times: &[],
    words: &["KAKTUS"],
    plain: FLOOR,
    wall: Some(WALL),
    sources: &[FIRE],
    package: Package {
        uuid: "19c5d7a3-e04b-4862-b7f1-4a8d92c63055",
        submissions: submissions![
            "accepted/one_queue.cpp",
            "wrong_answer/water_enters_the_den.cpp"
        ],
    },
};

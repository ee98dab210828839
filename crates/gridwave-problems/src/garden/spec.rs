//! The garden's facts, and the way between its model and the judge's.

use gridwave::Garden;
use gridwave::contest::GARDEN;
use gridwave::garden::Cell;
use gridwave_base::messages::Term;
use gridwave_base::text::{Culprit, Guarantee, Syntax};
use gridwave_judge::{
    Catalogue, Input, Limits, Package, Spec, Translation, catalogue, submissions,
};

pub const LAKE: u8 = 0;
pub const SOIL: u8 = 1;
pub const SITE: u8 = 2;

static PURPOSES: Catalogue = catalogue!("purposes");

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        guarantees: &[Guarantee {
            rule: Term(
                "there is a site for every dose",
                "자리의 수는 두 액체의 수를 합한 것 이상입니다.",
            ),
            is_required: true,
            holds: |table| table.count(SITE) >= table.header[2].saturating_add(table.header[3]),
            holds_in_cpp: "count[2] >= header[2] + header[3]",
            culprit: Culprit::Number(2),
        }],
        ..GARDEN
    },
    number: 18809,
    title: "Two Liquids",
    question: "Which placement of green and red liquid gives the most flowers?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "두 가지 액체",
        question: "초록 액체와 빨간 액체를 어디에 부어야 꽃이 가장 많이 필까요?",
        statement: include_str!("statement.ko.txt"),
    },
    samples: &[
        ("3 5 1 1/2 1 1 1 2/1 0 1 0 1/1 1 1 1 2", "3"),
        ("3 4 2 1/2 1 2 0/1 2 1 1/0 1 1 2", "3"),
    ],
    purposes: &PURPOSES,
    limits: Limits::stated(2000, 512),
    own_times: &[],
    words: &[],
    plain: SOIL,
    wall: Some(LAKE),
    sources: &[],
    package: Package {
        uuid: "c3a1e9d2-7b48-4f63-8e05-2d94a7b18809",
        submissions: submissions![
            "accepted/every_placement.cpp",
            "wrong_answer/flowers_keep_spreading.cpp",
            "time_limit_exceeded/tries_permutations.cpp",
        ],
    },
};

pub fn garden_of(input: &Input) -> Garden {
    let ((rows, cols), doses) = (input.size(), input.numbers());
    let cells = input.cells().iter().map(|&cell| match cell {
        LAKE => Cell::Lake,
        SOIL => Cell::Soil,
        _ => Cell::Site,
    });
    let garden = Garden::new(rows, cols, cells.collect(), doses[0], doses[1]);
    garden.expect("a valid input is a valid garden")
}

pub fn input_of(garden: &Garden) -> Input {
    let cells = garden.cells().iter().map(|cell| match cell {
        Cell::Lake => LAKE,
        Cell::Soil => SOIL,
        Cell::Site => SITE,
    });
    let (size, doses) = ((garden.rows(), garden.cols()), [garden.green(), garden.red()]);
    Input::new(&SPEC, size, &doses, cells.collect()).expect("a valid garden is a valid input")
}

//! The mistakes that real programs make on this problem, besides the general ones.

use super::shapes::{all_active, with_viruses};
use super::solve::Bug;
use crate::lab::spec::VIRUS;
use crate::spreading::{Fault, Form, Slow};

pub static FAULTS: &[Form<Bug>] = &[
    (Fault::Own(Bug::WaitsForDormant { needs_all: false }), Some(&WAITS_FOR_DORMANT_VIRUSES)),
    (Fault::Own(Bug::WaitsForDormant { needs_all: true }), Some(&WAITS_FOR_DORMANT_VIRUSES)),
    (Fault::Own(Bug::DormantIsAWall), Some(&DORMANT_VIRUS_IS_A_WALL)),
    (Fault::Own(Bug::DormantIsFree { goes_first: true }), Some(&DORMANT_VIRUS_IS_FREE)),
    (Fault::Own(Bug::DormantIsFree { goes_first: false }), Some(&DORMANT_VIRUS_IS_FREE)),
    (Fault::Own(Bug::NothingToFill { takes_a_second: false }), Some(&NOTHING_TO_FILL)),
    (Fault::Own(Bug::NothingToFill { takes_a_second: true }), Some(&NOTHING_TO_FILL)),
    (Fault::Own(Bug::NoCheckForLeftovers), Some(&NO_CHECK_FOR_LEFTOVERS)),
    (Fault::Own(Bug::OneFailureSpoilsAll), Some(&ONE_FAILURE_SPOILS_ALL)),
    (Fault::Own(Bug::WakesAll), Some(&WAKES_EVERY_VIRUS)),
];

/// Both of a contrast have one choice, but the second has it in many orders.
pub static SLOW_METHODS: &[Slow] = &[Slow {
    is_provoked_by: |input| input.cells_of(VIRUS).count() >= 6 && input.numbers()[0] >= 4,
    ..Slow::new(
        &TRIES_PERMUTATIONS,
        [
            |it| {
                it.number = Some(1);
                with_viruses(it, 1, 1)
            },
            all_active,
        ],
        &[(12, 5), (12, 6), (12, 7), (12, 8), (12, 9)],
    )
}];

gridwave_judge::mistakes! {
    WAITS_FOR_DORMANT_VIRUSES = "waits-for-dormant-viruses";
    DORMANT_VIRUS_IS_A_WALL = "dormant-virus-is-a-wall";
    DORMANT_VIRUS_IS_FREE = "dormant-virus-is-free";
    NOTHING_TO_FILL = "nothing-to-fill";
    NO_CHECK_FOR_LEFTOVERS = "no-check-for-leftovers";
    ONE_FAILURE_SPOILS_ALL = "one-failure-spoils-all";
    WAKES_EVERY_VIRUS = "wakes-every-virus";
    TRIES_PERMUTATIONS = "tries-permutations";
}

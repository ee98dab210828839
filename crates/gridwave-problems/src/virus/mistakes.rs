//! The mistakes that real programs make on this problem, besides the general ones.

use super::shapes::{all_active, with_viruses};
use super::solve::OwnBug;
use crate::lab::spec::VIRUS;
use crate::spreading::{Bug, Named, Slow};

pub static BUGS: &[Named<OwnBug>] = &[
    (Bug::Own(OwnBug::WaitsForDormant), &WAITS_FOR_DORMANT_VIRUSES),
    (Bug::Own(OwnBug::NeedsDormant { waits: true }), &WAITS_FOR_DORMANT_VIRUSES),
    (Bug::Own(OwnBug::NeedsDormant { waits: false }), &NEEDS_DORMANT_VIRUSES),
    (Bug::Own(OwnBug::DormantIsAWall), &DORMANT_VIRUS_IS_A_WALL),
    (Bug::Own(OwnBug::DormantIsFree { goes_first: true }), &DORMANT_VIRUS_IS_FREE),
    (Bug::Own(OwnBug::DormantIsFree { goes_first: false }), &DORMANT_VIRUS_IS_FREE),
    (Bug::Own(OwnBug::NothingToFill { takes_a_second: false }), &NOTHING_TO_FILL),
    (Bug::Own(OwnBug::NothingToFill { takes_a_second: true }), &NOTHING_TO_FILL),
    (Bug::Own(OwnBug::NoCheckForLeftovers), &NO_CHECK_FOR_LEFTOVERS),
    (Bug::Own(OwnBug::OneFailureSpoilsAll), &ONE_FAILURE_SPOILS_ALL),
    (Bug::Own(OwnBug::WakesAll), &WAKES_EVERY_VIRUS),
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
    NEEDS_DORMANT_VIRUSES = "needs-dormant-viruses";
    DORMANT_VIRUS_IS_A_WALL = "dormant-virus-is-a-wall";
    DORMANT_VIRUS_IS_FREE = "dormant-virus-is-free";
    NOTHING_TO_FILL = "nothing-to-fill";
    NO_CHECK_FOR_LEFTOVERS = "no-check-for-leftovers";
    ONE_FAILURE_SPOILS_ALL = "one-failure-spoils-all";
    WAKES_EVERY_VIRUS = "wakes-every-virus";
    TRIES_PERMUTATIONS = "tries-permutations";
}

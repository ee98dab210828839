//! The mistakes that real programs make on the garden.

use gridwave_judge::{Answer, Observation, Pattern};

use super::cases;
use super::engine::program::Program;
use super::spec::garden_of;

/// There are endless ways to miss a placement, or to let one spoil the next. All leave the program
/// right where there is nothing to choose, and wrong where there is nothing but the choice.
pub const CHOOSES_BADLY: Pattern = Pattern {
    mistake: &MISSES_PLACEMENTS,
    spares: |input| garden_of(input).sites().len() == 2,
    fits: fails_at_choosing,
};

fn fails_at_choosing(observations: &[Observation]) -> bool {
    let counts = |it: &Observation| Program::RIGHT.flowers(&it.input).unwrap_or_default();
    let got = |it: &Observation| it.got.as_ref().and_then(Answer::as_number);
    let failures: Vec<_> = observations.iter().filter(|it| it.failed()).collect();
    let fails_a_choice =
        failures.iter().any(|it| it.got.is_some() && cases::tries_only_the_choice(&it.input));
    let settles_for_less = failures.len() >= 4
        && failures.iter().all(|it| got(it).is_some_and(|got| counts(it).contains(&got)));
    fails_a_choice || settles_for_less
}

gridwave_judge::mistakes! {
    FLOWERS_KEEP_SPREADING = "flowers-keep-spreading";
    IGNORES_ARRIVAL_TIME = "ignores-arrival-time";
    COLOURS_OUT_OF_STEP = "colours-out-of-step";
    PLAIN_SOIL_BLOCKS = "plain-soil-blocks";
    MISSES_PLACEMENTS = "misses-placements";
    STATE_LEAKS = "misses-placements" as "state-leaks";
    ONE_PLACEMENT_COUNTS = "misses-placements" as "one-placement-counts";
    KEEPS_THE_WORST = "keeps-the-worst";
    WRONG_NUMBER_OF_DOSES = "wrong-number-of-doses";
    DOSE_NOT_TAKEN_BACK = "misses-placements" as "dose-not-taken-back";
    SITE_USED_TWICE = "site-used-twice";
    POURS_ON_PLAIN_SOIL = "pours-on-plain-soil";
    COLOUR_MEETS_ITSELF = "colour-meets-itself";
    FLOWER_COUNTED_TWICE = "flower-counted-twice";
    FLOWER_NOT_RECORDED = "flowers-keep-spreading" as "flower-not-recorded";
    DRY_SOIL_COUNTED = "dry-soil-counted";
    FLOWERS_NOT_ADDED_UP = "flowers-not-added-up";
    FLOWERS_ONE_WAY_ONLY = "flowers-one-way-only";
    STOPS_AT_A_FLOWER = "stops-at-a-flower";
    SPREAD_STOPS_EARLY = "spread-stops-early";
    FLOWERS_ON_EITHER_TEST = "flowers-on-either-test";
    COMPARES_WRONG_TICK = "compares-wrong-tick";
    WET_SOIL_ENTERED = "wet-soil-entered";
    LAKES_IGNORED = "lakes-ignored";
    ENTERS_LAKES = "lakes-ignored" as "enters-lakes";
    FREE_SITES_BLOCK = "free-sites-block";
    ALWAYS_ZERO = "always-zero";
    FAILS_WITHOUT_FLOWERS = "fails-without-flowers";
    TRIES_PERMUTATIONS = "tries-permutations";
}

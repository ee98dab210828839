use gridwave_judge::Answer;

use crate::reference;
use crate::support::*;

#[test]
fn a_seam_lasts_just_as_many_years_as_it_is_asked_to() {
    let iceberg = problem("iceberg");
    for years in (1..60).chain([99, 128, 255, 256]) {
        let input = iceberg.counting_to(years).unwrap();
        assert!(input.is_within_limits());
        assert_eq!(reference::answer("iceberg", &input.to_string()), years.to_string());
    }
}

#[test]
fn giving_up_after_as_many_years_as_a_side_may_be_long_fails() {
    let iceberg = problem("iceberg");
    let mut answers = suite(iceberg).cases().map(|(_, input)| iceberg.answer(input));
    assert!(answers.any(|it| it > Answer::number(300u32)));
}

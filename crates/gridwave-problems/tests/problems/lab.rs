use gridwave_judge::Locale;

use crate::support::*;

#[test]
fn one_virus_is_enough_for_an_answer() {
    assert_eq!(answer("lab", "3 3/2 0 0/0 0 0/0 0 0"), "5");
}

#[test]
fn a_right_program_that_is_slow_everywhere_is_asked_about_the_order_of_its_walls() {
    let lab = problem("lab");
    let judgement = judge_program(lab, suite(lab), |input| {
        let time = std::time::Duration::from_micros(2 * lab.work(input) as u64);
        answering(Some(lab.answer(input))).after(time)
    });
    assert_eq!(mistakes(&judgement), ["right-but-slow"]);
    assert!(judgement.mistakes[0].hint().text(Locale::English).contains("order"));
}

//! The judge on scripted programs, whose every output and cost is known exactly.

mod outputs;
mod timing;
mod toy;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::time::Duration;

use gridwave_judge::report::{Explanation, Json, Opening, Report};
use gridwave_judge::*;
use toy::{MISSES_THE_FIRST_CELL, ONE_MORE, SPEC, Toy, ZERO_FOR_NONE, stones, weight};

fn judge_with(options: &Options, program: impl Fn(&str, Limits) -> Outcome) -> Judgement {
    pollster::block_on(judge(&Toy, &Suite::of(&Toy), &Scripted(&program), options, &|_| ()))
        .unwrap()
}

fn judge_program(program: impl Fn(&Input, Limits) -> Outcome) -> Judgement {
    let options = Options::new(SPEC.limits);
    judge_with(&options, |text, limits| {
        let read = Input::read(&SPEC, &mut text.as_bytes(), &[], &Default::default());
        read.map_or_else(|_| Outcome::ending(Ending::Exit(1)), |it| program(&it.value, limits))
    })
}

fn right(input: &Input) -> Outcome {
    Outcome::printing(Toy.answer(input))
}

fn faulty(bugs: &[usize]) -> Judgement {
    judge_program(|input, _| Outcome::printing(weight(input, bugs)))
}

/// The verdict and the ids of the mistakes, between spaces.
fn summary(judgement: &Judgement) -> String {
    let ids = judgement.mistakes.iter().map(|mistake| mistake.id);
    [judgement.verdict().code()].into_iter().chain(ids).collect::<Vec<_>>().join(" ")
}

fn counterexample(judgement: &Judgement) -> (Kind, String) {
    let failure = judgement.failure.as_ref().unwrap();
    (failure.kind, failure.text().trim_end().replace('\n', "/"))
}

#[test]
fn a_right_program_is_accepted_and_hears_of_each_test() {
    let (suite, heard) = (Suite::of(&Toy), RefCell::new(Vec::new()));
    let program = Scripted(&|text: &str, _| right(&Input::inline(&SPEC, text)));
    let listen = |now: Progress<'_>| match now {
        Progress::Testing { name, done, total } => {
            heard.borrow_mut().push((name.to_owned(), done, total));
        }
        Progress::Decided(judgement) => assert_eq!(judgement.verdict(), Verdict::Accepted),
        _ => panic!("there is nothing to shrink or to diagnose"),
    };
    let options = Options::new(SPEC.limits);
    let judgement = pollster::block_on(judge(&Toy, &suite, &program, &options, &listen)).unwrap();
    assert_eq!(summary(&judgement), "AC");
    let total = suite.cases().count();
    let tests = suite.cases().enumerate().map(|(done, (name, _))| (name.clone(), done, total));
    assert_eq!(heard.take(), tests.collect::<Vec<_>>());
}

#[test]
fn a_failure_is_shrunk_in_its_sides_its_numbers_and_its_cells() {
    let judgement = judge_program(|input, _| match input.size() {
        (30.., 2..) if stones(input) > 0 => Outcome::printing("oops"),
        _ => right(input),
    });
    let input = judgement.failure.as_ref().unwrap().input.as_ref().unwrap();
    assert_eq!((input.size(), input.numbers(), stones(input)), ((30, 2), vec![1], 1));
    assert_eq!((summary(&judgement).as_str(), counterexample(&judgement).0), ("WA", Kind::Minimal));
}

#[test]
fn shrinking_that_runs_out_of_time_says_so() {
    let options = Options { shrink_time: Duration::ZERO, ..Options::new(SPEC.limits) };
    let judgement = judge_with(&options, |_, _| Outcome::printing("oops"));
    assert_eq!(counterexample(&judgement).0, Kind::PartlyShrunk);
}

#[test]
fn no_input_is_run_twice_but_to_see_that_a_failure_is_steady() {
    let seen = RefCell::new(Vec::new());
    judge_program(|input, _| {
        seen.borrow_mut().push(input.clone());
        Outcome::printing(weight(input, &[MISSES_THE_FIRST_CELL]))
    });
    let seen = seen.take();
    let repeated = (0..seen.len()).filter(|&at| seen[..at].contains(&seen[at]));
    let repeated = BTreeSet::from_iter(repeated.map(|at| seen[at].to_string()));
    // The test that failed, and the counter-example.
    assert!(seen.len() > 40 && repeated.len() <= 2, "{repeated:?}");
}

#[test]
fn one_mistake_is_named_and_so_are_two() {
    assert_eq!(summary(&faulty(&[MISSES_THE_FIRST_CELL])), "WA first-cell");
    let zero = faulty(&[ZERO_FOR_NONE]);
    assert_eq!((summary(&zero), counterexample(&zero).1), ("WA zero".into(), "1 1 1/S".into()));
    let both = summary(&faulty(&[MISSES_THE_FIRST_CELL, ZERO_FOR_NONE]));
    assert!(["WA zero first-cell", "WA first-cell zero"].contains(&both.as_str()), "{both}");
}

#[test]
fn a_program_that_is_hardly_ever_right_is_diagnosed_only_by_an_exact_fit() {
    assert_eq!(summary(&faulty(&[ONE_MORE])), "WA one-more");
    let two_more = |input: &Input| Toy.answer(input).map_numbers(|it| Some(it + 2)).unwrap();
    assert_eq!(summary(&judge_program(|input, _| Outcome::printing(two_more(input)))), "WA");
    assert_eq!(summary(&judge_program(|_, _| Outcome::printing("NONE"))), "WA");
}

#[test]
fn text_beside_a_number_or_a_word_is_named() {
    let chatty = |input: &Input| format!("size {:?}\nweight={}", input.size(), Toy.answer(input));
    assert_eq!(summary(&judge_program(|it, _| Outcome::printing(chatty(it)))), "WA extra-output");
}

#[test]
fn a_slow_method_is_told_from_a_slow_machine_and_from_a_hang() {
    let costing = |micros: fn(&Input) -> u32| {
        let time = |input: &Input| Duration::from_micros(micros(input).into());
        summary(&judge_program(|input, _| right(input).after(time(input))))
    };
    assert_eq!(costing(|input| 500 * stones(input)), "TLE slow-on-stones");
    assert_eq!(costing(|input| 500 * input.cells().len() as u32), "TLE");
    assert_eq!(costing(|input| if stones(input) > 300 { u32::MAX } else { 1 }), "TLE");
}

#[test]
fn a_program_that_is_only_too_slow_gets_no_counterexample() {
    let time = |input: &Input| Duration::from_millis(input.cells().len() as u64);
    let judgement = judge_program(|input, _| right(input).after(time(input)));
    assert_eq!(counterexample(&judgement).0, Kind::Whole);
}

#[test]
fn a_known_hang_is_not_waited_for_in_full() {
    let full_waits = Cell::new(0);
    let judgement = judge_program(|input, limits| {
        let hangs = stones(input) >= 3;
        full_waits.set(full_waits.get() + u32::from(hangs && limits.time >= SPEC.limits.time));
        right(input).after(if hangs { Duration::MAX } else { Duration::from_millis(1) })
    });
    assert_eq!(stones(judgement.failure.unwrap().input.as_ref().unwrap()), 3);
    // The test that failed, and the counter-example.
    assert_eq!(full_waits.get(), 2);
}

#[test]
fn a_run_that_was_given_up_too_soon_is_no_counterexample() {
    let judgement = judge_program(|input, _| {
        let millis = [[1, 900][usize::from(input.cells().len() <= 3)], 5000];
        right(input).after(Duration::from_millis(millis[usize::from(stones(input) >= 3)]))
    });
    let failure = judgement.failure.unwrap();
    assert_eq!((stones(&failure.input.unwrap()), failure.trial.given_up), (3, None));
}

#[test]
fn deep_recursion_is_told_from_a_huge_local_array() {
    let with_stack = |bytes: fn(&Input) -> usize| {
        summary(&judge_program(|input, limits| match bytes(input) as u64 > limits.stack {
            true => Outcome::ending(Ending::Signal("SIGSEGV".into())),
            false => right(input),
        }))
    };
    assert_eq!(with_stack(|it| 100_000 * it.cells_of(toy::GROUND).count()), "RE deep-recursion");
    assert_eq!(with_stack(|it| 100_000 * it.cells().len()), "RE");
}

#[test]
fn stress_finds_what_the_suite_lacks() {
    let options = Options { stress: Some((Duration::MAX, 1)), ..Options::new(SPEC.limits) };
    let judgement = judge_with(&options, |text, _| match text.starts_with("17 ") {
        true => Outcome::printing("oops"),
        false => right(&Input::inline(&SPEC, text)),
    });
    assert!(judgement.stress_passes > 0);
    assert!(judgement.tests.last().unwrap().name.starts_with("stress-"));
    assert!(counterexample(&judgement).1.starts_with("17 1 1/"));
}

fn user_case(text: &str, answer: Option<&[u8]>) -> Option<(UserCase, Option<CaseWarning>)> {
    UserCase::new(&Toy, "mine.in".into(), (text.as_bytes(), Input::inline(&SPEC, text)), answer)
}

#[test]
fn a_users_case_warns_unless_its_answer_is_ours() {
    let warning = |text, answer| user_case(text, answer).map(|(_, warning)| warning);
    assert_eq!(warning("1 2 7\nOS\n", Some(b"\xFF\xFE7\0\r\0\n\0")), Some(None));
    assert_eq!(warning("1 2 7\nOS\n", None), Some(Some(CaseWarning::NoAnswer)));
    let other = CaseWarning::OtherAnswer("7".into());
    assert_eq!(warning("1 2 7\nOS\n", Some(b"8")), Some(Some(other)));
    assert_eq!(warning("1 2 70\nOS\n", Some(b"70")), Some(Some(CaseWarning::PastLimits)));
    assert_eq!(warning("1 2 70\nOS\n", None), None);
}

#[test]
fn a_users_case_that_fails_says_whether_the_input_is_to_blame() {
    let kind = |text: &str, answer: &[u8]| {
        let user_cases = vec![user_case(text, Some(answer)).unwrap().0];
        let has_failed = Cell::new(false);
        let judgement =
            judge_with(&Options { user_cases, ..Options::new(SPEC.limits) }, |given, _| {
                let fails = given == text && !has_failed.replace(true);
                if fails { Outcome::printing("oops") } else { right(&Input::inline(&SPEC, given)) }
            });
        counterexample(&judgement).0
    };
    assert_eq!(kind("1 2 7\r\nOS\r\n", b"7"), Kind::Untidy);
    assert_eq!(kind("\u{feff}1 2 7\nOS\n", b"7"), Kind::Untidy);
    assert_eq!(kind("1 2 7\nOS\n", b"7"), Kind::Unsteady);
    assert_eq!(kind("1 2 7\nOS\n", b"8"), Kind::AsGiven);
}

#[test]
fn a_runner_that_fails_ends_the_judging() {
    struct Broken;
    impl Runner for Broken {
        type Error = &'static str;
        async fn run(&self, _: &[u8], _: Limits) -> Result<Outcome, &'static str> {
            Err("no machine")
        }
    }
    let (suite, options) = (Suite::of(&Toy), Options::new(SPEC.limits));
    let judged = pollster::block_on(judge(&Toy, &suite, &Broken, &options, &|_| ()));
    assert_eq!(judged.err(), Some("no machine"));
}

#[test]
fn reports_give_the_hint_in_either_language_and_keep_a_strangers_text_inert() {
    let text = |judgement: &Judgement, locale: Locale| {
        let report = Report::new(&Toy, judgement);
        let opening = Opening { report, language: None, lists_every_test: false };
        let explanation = Explanation { report, explain: gridwave_render::plain_text };
        locale.during(|| format!("{opening}{explanation}"))
    };
    let zero = faulty(&[ZERO_FOR_NONE]);
    assert!(text(&zero, Locale::English).contains("Why the answer is NONE"));
    assert!(text(&zero, Locale::Korean).ends_with("다시 보세요.\n"));
    let json = serde_json::to_value(Json::of(Report::new(&Toy, &zero))).unwrap();
    assert_eq!([&json["counterexample"]["got"], &json["diagnosis"]["hint"]], ["0", "Look again."]);

    const TITLE: &str = "\x1b]0;title\x07";
    let refused = Judgement::not_compiled(SPEC.limits, TITLE.into());
    for judgement in [refused, judge_program(|_, _| Outcome::printing(TITLE))] {
        let text = text(&judgement, Locale::English);
        assert!(text.contains("]0;title") && !text.contains("\x1b]"), "{text}");
    }
}

#[test]
fn the_statement_tells_the_format_from_the_syntax() {
    let Statement { rules, input, output, .. } = Statement::of(&SPEC, Locale::English);
    assert_eq!(
        (rules, output),
        (vec!["A field has stones.".into()], "Print their weight, or `NONE`.".into())
    );
    assert_eq!(
        input,
        "The first line holds the numbers of rows (1 to 100), columns (1 to 100) and grams in a \
         stone (1 to 9). Each row follows on a line of its own, with nothing between its cells: \
         `.` is ground, `O` is a stone, `#` is a wall and `S` is the scales. It is guaranteed \
         that there is exactly 1 pair of scales."
    );
}

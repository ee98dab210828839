//! Faults of the output are named and set aside; with no name to give, there are clues.

use gridwave_judge::report::{Explanation, Report};
use gridwave_judge::*;

use crate::toy::{MISSES_THE_FIRST_CELL, Toy, stones, weight};
use crate::{counterexample, judge_program, right, summary};

fn printing(text: impl Fn(&Input) -> String) -> String {
    summary(&judge_program(|input, _| Outcome::printing(text(input))))
}

fn explanation(judgement: &Judgement, locale: Locale) -> String {
    let report = Report::new(&Toy, judgement);
    locale.during(|| Explanation { report, explain: |_| String::new() }.to_string())
}

#[test]
fn stray_text_is_named_whatever_else_is_wrong() {
    let wrong = |input: &Input| weight(input, &[MISSES_THE_FIRST_CELL]);
    assert_eq!(printing(|it| format!("[1, 2]\n{}", wrong(it))), "WA extra-output first-cell");
    assert_eq!(printing(|it| format!("{}\n[1, 2]", wrong(it))), "WA extra-output first-cell");
    assert_eq!(printing(|it| format!("size {}\n777", it.area())), "WA extra-output");
}

#[test]
fn another_word_for_no_answer_is_named_beside_the_other_mistakes() {
    for word in ["None", "-1"] {
        let text = |input: &Input, bugs| weight(input, bugs).to_string().replace("NONE", word);
        assert_eq!(printing(|it| text(it, &[])), "WA wrong-word");
        let names = printing(|it| format!("here\n{}", text(it, &[MISSES_THE_FIRST_CELL])));
        let mut names = Vec::from_iter(names.split(' '));
        names.sort_unstable();
        assert_eq!(names, ["WA", "extra-output", "first-cell", "wrong-word"]);
    }
}

#[test]
fn a_phrase_for_no_answer_is_no_stray_text() {
    assert_eq!(
        printing(|it| Toy.answer(it).to_string().replace("NONE", "no way")),
        "WA wrong-word"
    );
}

#[test]
fn the_word_is_found_behind_a_prompt_and_is_quoted() {
    let text = |it: &Input| format!("Size: {}", Toy.answer(it).to_string().replace("NONE", "None"));
    let judgement = judge_program(|input, _| Outcome::printing(text(input)));
    assert_eq!(summary(&judgement), "WA extra-output wrong-word");
    let english = explanation(&judgement, Locale::English);
    assert!(english.contains("It prints `None` where the statement asks for `NONE`."), "{english}");
}

#[test]
fn a_line_that_every_output_has_is_not_taken_for_the_word() {
    let text = |it: &Input| format!("{}\ndone", Toy.answer(it).to_string().replace("NONE", "0"));
    assert_eq!(printing(text), "WA extra-output zero");
}

#[test]
fn printing_nothing_is_named() {
    assert_eq!(printing(|_| String::new()), "WA prints-nothing");
    let silent = |it: &Input| Toy.answer(it).to_string().replace("NONE", "");
    assert_eq!(printing(silent), "WA fails-without-a-number");
}

#[test]
fn with_no_name_the_report_tells_the_test_and_where_the_program_is_right() {
    let judgement = judge_program(|input, _| match stones(input) {
        1 => right(input),
        _ => Outcome::printing(1000 + input.area() % 7),
    });
    let english = explanation(&judgement, Locale::English);
    assert!(english.contains("that have just one `O` (a stone)."), "{english}");
    assert!(english.contains("It was right on all "), "{english}");
    assert!(explanation(&judgement, Locale::Korean).contains("`O`(돌) 칸이 하나뿐인 입력"));

    let judgement = judge_program(|_, _| Outcome::printing(1000));
    let english = explanation(&judgement, Locale::English);
    assert!(english.contains(
        "from the test edge-0.\n    That test itself was like this.\n    It is the first."
    ));
    assert!(english.contains("It printed `1000` on every one."), "{english}");
}

#[test]
fn a_crash_is_shown_with_an_input_on_which_it_crashes() {
    let first = Toy.edge_cases().remove(0).1;
    let judgement = judge_program(|input, _| match input.area() >= first.area() {
        true => Outcome::ending(Ending::Exit(1)),
        false => Outcome::printing(1000),
    });
    assert_eq!(judgement.failure.as_ref().unwrap().trial.verdict, Verdict::RuntimeError);
    assert_eq!(counterexample(&judgement).0, Kind::Minimal);
}

#[test]
fn an_array_that_is_too_small_is_named_though_the_program_only_ran_out_of_time() {
    let program = |text: &str, _| {
        let outcome = right(&Input::inline(Toy.spec(), text));
        if text.len() > 5000 { outcome.after(std::time::Duration::MAX) } else { outcome }
    };
    let stray =
        Finding { cause: Cause::OutOfBounds, ..Finding::new(FindingKind::Sanitizer, "a.c", 7) };
    let inspect = &|text: &str, _| Vec::from_iter((text.len() > 5000).then(|| stray.clone()));
    let runner = ScriptedTools { inspect, ..Scripted(&program).with_tools() };
    let (suite, options) = (Suite::of(&Toy), Options::new(Toy.spec().limits));
    let judgement = pollster::block_on(judge(&Toy, &suite, &runner, &options, &|_| ())).unwrap();
    assert_eq!(
        (summary(&judgement).as_str(), judgement.is_right_so_far),
        ("TLE out-of-bounds", false)
    );
}

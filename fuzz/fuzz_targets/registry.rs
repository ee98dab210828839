//! Every problem of the registry: the first byte picks one, and the rest is its input.

#![no_main]

use std::ops::ControlFlow;

use gridwave::text::ReadOptions;
use gridwave_judge::Input;
use gridwave_problems::{ALL, syntaxes};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let (problem, others) = (ALL[usize::from(choice) % ALL.len()], syntaxes());
    let read = |text: &mut dyn std::io::Read, options: &ReadOptions| {
        Input::read(problem.spec(), text, &others, options)
    };
    gridwave_fuzz::check(text, read);

    let options = ReadOptions::default();
    let input = read(&mut &text[..], &options).map(|parsed| parsed.value);
    if let Some(input) = input.ok().filter(Input::is_within_limits) {
        let puzzle = problem.read(&mut &text[..], &others, &options).unwrap().value;
        let solution = puzzle.solve(&mut |_| ControlFlow::Continue(())).unwrap();
        assert_eq!(solution.answer(), problem.answer(&input), "`solve` and the judge agree");
        let told = solution.story("").answer;
        assert!(solution.answer().inline().split(' ').all(|token| told.contains(token)));
    }
});

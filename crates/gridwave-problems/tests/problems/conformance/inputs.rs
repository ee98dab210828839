//! Each problem's tests and shapes are valid inputs.

use std::collections::HashSet;

use gridwave_base::text::Role;
use gridwave_problems::{ALL, Recipe};

use super::{read, solve};
use crate::support::suite;

#[test]
fn every_test_is_strictly_valid_and_has_a_name_of_its_own() {
    for &problem in ALL {
        let (suite, mut names) = (suite(problem), HashSet::new());
        for (name, input) in suite.cases() {
            assert!(names.insert(name), "{name} names two cases");
            assert!(input.is_within_limits(), "{name}");
            let answer = solve(problem, &input.to_string(), true).unwrap();
            assert_eq!(answer, problem.answer(input).to_string(), "{name}");
        }
        let largest =
            [Role::Rows, Role::Cols, Role::Layers].map(|it| *problem.spec().side(it).end());
        assert!(
            suite
                .cases()
                .any(|(_, input)| input.cells().len() == largest.iter().product::<usize>())
        );
    }
}

/// `gen` promises the same bytes in every release. Never change a hash: add a shape, and its line.
#[test]
fn every_shape_keeps_its_bytes() {
    let mut found = String::new();
    for (&problem, shape) in
        ALL.iter().flat_map(|it| it.shapes().into_iter().map(move |shape| (it, shape)))
    {
        let recipes =
            [(8, 8, 1, None), (5, 7, 0, Some(2)), (4, 4, 7, None), (47, 50, u64::MAX, Some(4))];
        let texts = recipes.map(|(rows, cols, seed, knob)| {
            let cols = if problem.spec().has(Role::Side) { rows } else { cols };
            let knobs = &Vec::from_iter(
                problem.knobs().iter().map(|_| knob.filter(|_| problem.knobs().len() == 1)),
            );
            problem.generate(&Recipe { shape, rows, cols, seed, knobs }).unwrap().to_string()
        });
        let fnv1a = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = texts.concat().bytes().fold(0xcbf2_9ce4_8422_2325, fnv1a);
        found += &format!("{hash:016x} {} {shape}\n", problem.spec().name());
    }
    assert!(found == include_str!("shapes.txt"), "they now give:\n{found}");
}

#[test]
fn random_inputs_and_probes_are_small_and_within_the_limits() {
    for &problem in ALL {
        let random = (0..300).map(|seed| problem.random(seed, 3 + seed as u32 % 20));
        for input in random.chain(suite(problem).probes.iter().map(|(_, input)| input.clone())) {
            assert!(input.is_within_limits() && problem.is_small(&input), "{input}");
        }
    }
}

#[test]
fn every_shape_is_strictly_valid_at_the_contests_sizes_and_readable_at_any() {
    for &problem in ALL {
        for shape in problem.shapes() {
            for (seed, (rows, cols)) in
                (0..).zip((1..9).flat_map(|it| [1, 2, 3, 4, 5, 7, 8].map(|cols| (it, cols))))
            {
                let recipe = Recipe { shape, rows, cols, seed, knobs: &[] };
                let spec = problem.spec();
                let strict = spec.side(Role::Rows).contains(&rows)
                    && spec.side(Role::Cols).contains(&cols)
                    && (rows == cols || !spec.has(Role::Side));
                match problem.generate(&recipe).map(|input| input.to_string()) {
                    Ok(text) => assert!(read(problem, &text, strict).is_ok(), "{shape}: {text}"),
                    Err(error) => assert!(!strict || rows * cols == 1, "{shape}: {error}"),
                }
            }
            for (rows, cols) in [(0, 5), (usize::MAX, 2)] {
                assert!(
                    problem.generate(&Recipe { shape, rows, cols, seed: 1, knobs: &[] }).is_err()
                );
            }
        }
    }
}

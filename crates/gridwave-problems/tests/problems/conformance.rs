//! A new problem gets all of these tests by being in the registry.

use std::collections::HashSet;
use std::ops::ControlFlow;

use gridwave::text::{ErrorKind, ReadOptions};
use gridwave::{ParseError, Pos};
use gridwave_base::text::{Role, Token};
use gridwave_judge::{Answer, Input, Kind, Locale, Rank, Statement, Suite};
use gridwave_problems::{ALL, Entry, Puzzle, Recipe, find, syntaxes};
use gridwave_render::Story;

use crate::reference;
use crate::support::{answering, judge_program, mistakes, suite};

fn read(problem: &dyn Entry, text: &str, strict: bool) -> Result<Box<dyn Puzzle>, ParseError> {
    let mut options = ReadOptions::default();
    options.strict = strict;
    let parsed = problem.read(&mut text.as_bytes(), &syntaxes(), &options)?;
    assert_eq!(parsed.warnings, [], "{text}");
    Ok(parsed.value)
}

/// What `gridwave solve` prints.
fn solve(problem: &dyn Entry, text: &str, strict: bool) -> Result<String, ParseError> {
    Ok(read(problem, text, strict)?
        .solve(&mut |_| ControlFlow::Continue(()))
        .unwrap()
        .answer()
        .to_string())
}

fn samples(problem: &dyn Entry) -> impl Iterator<Item = (String, String)> {
    let samples = problem.spec().samples.iter();
    samples.map(|(input, answer)| (input.replace('/', "\n") + "\n", answer.replace('/', "\n")))
}

#[test]
fn a_problem_is_found_by_its_name_and_by_its_number() {
    for spec in ALL.iter().map(|problem| problem.spec()) {
        for key in [spec.name().to_owned(), spec.number.to_string()] {
            assert!(std::ptr::eq(find(&key).unwrap().spec(), spec), "{key}");
        }
        let twins = ALL.iter().filter(|other| other.spec().package.uuid == spec.package.uuid);
        assert_eq!(twins.count(), 1);
    }
    assert!(find("ocean").err().unwrap().help.contains("lake (3197)"));
}

#[test]
fn samples_have_their_answers_however_they_are_saved() {
    for &problem in ALL {
        assert!(problem.spec().samples.len() >= 2);
        for (input, answer) in samples(problem) {
            assert_eq!(solve(problem, &input, true).unwrap(), answer, "{input}");
            let pasted = format!("\u{feff}예제 입력 1\n\n{}", input.replace('\n', " \r\n"));
            assert_eq!(solve(problem, &pasted, false).unwrap(), answer, "{pasted}");
            assert_eq!(
                solve(problem, &pasted, true).unwrap_err().kind(),
                ErrorKind::NotContestFormat
            );
        }
    }
}

#[test]
fn another_problems_input_is_called_so() {
    let mut taken = Vec::new();
    for (&problem, &other) in ALL.iter().flat_map(|one| ALL.iter().map(move |other| (one, other))) {
        for (input, _) in samples(other).filter(|_| problem.spec().number != other.spec().number) {
            let (this, that) = (problem.spec().name(), other.spec().name());
            match problem.read(&mut input.as_bytes(), &syntaxes(), &ReadOptions::default()) {
                Ok(_) => taken.push(format!("{this} takes {that}")),
                Err(error) => {
                    let kinds = [
                        ErrorKind::WrongProblem,
                        ErrorKind::SwappedSizes,
                        ErrorKind::BrokenGuarantee,
                    ];
                    assert!(kinds.contains(&error.kind()), "{that} as {this}: {error}");
                    assert!(error.help().unwrap().contains(&format!("{that}`")), "{error:?}");
                }
            }
        }
    }
    // These inputs are valid for both, so there is no evidence.
    taken.dedup();
    assert_eq!(taken, ["iceberg takes cheese", "wall takes cheese"]);
}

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

#[test]
fn the_solver_agrees_with_the_rules_word_for_word() {
    for &problem in ALL {
        let (spec, mut rng, mut answers) =
            (problem.spec(), fastrand::Rng::with_seed(1), HashSet::new());
        let random = (0..400).map(|seed| problem.random(seed, 3 + seed as u32 % 9));
        for input in random.chain(problem.edge_cases().into_iter().map(|(_, input)| input)) {
            // A changed cell leads away from what the generator likes to draw.
            let (at, token) = (
                rng.u32(..input.cells().len() as u32) as usize,
                rng.u8(..spec.syntax.tokens.len() as u8),
            );
            let changed = input.replaced(at..at + 1, input.cells()[at], token);
            for input in [input].into_iter().chain(changed) {
                let expected = reference::answer(spec.name(), &input.to_string());
                assert_eq!(problem.answer(&input).inline(), expected, "{}: {input}", spec.name());
                answers.insert(expected);
            }
        }
        assert!(
            answers.len() >= 5 && spec.words.iter().all(|it| answers.contains(*it)),
            "{}: {answers:?}",
            spec.name()
        );
    }
}

/// `None` if a program that reads whole lines would then run out of them.
fn read_with_sides_swapped(problem: &dyn Entry, input: &Input) -> Option<Answer> {
    let (rows, cols) = input.size();
    let swapped = Input::new(problem.spec(), (cols, rows), &[], input.cells().to_vec())?;
    (!problem.spec().syntax.gap.is_empty()).then(|| problem.answer(&swapped))
}

#[test]
fn each_known_mistake_gives_its_wrong_answer() {
    let mut covered = HashSet::new();
    for line in include_str!("known_mistakes.tsv").lines().skip(1) {
        let [name, id, text, right, wrong] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        let problem = find(name).unwrap();
        let input = Input::inline(problem.spec(), text);
        assert_eq!(
            solve(problem, &input.to_string(), true).unwrap().replace('\n', " "),
            right,
            "{line}"
        );
        let solvers = problem.wrong_solvers().into_iter();
        let solvers = solvers.filter(|it| it.rank != Rank::Pair && it.makes(id));
        let mut answers = Vec::from_iter(solvers.map(|it| it.answer(&input)));
        // These two are no bugs of the engine: the judge makes them from its right answers.
        match id {
            "off-by-one" => answers.extend(
                [1, -1]
                    .map(|by| problem.answer(&input).map_numbers(|it| it.checked_add_signed(by))),
            ),
            "rows-and-columns-swapped" => answers.push(read_with_sides_swapped(problem, &input)),
            _ => {}
        }
        let is_given = answers
            .iter()
            .any(|it| it.as_ref().map_or("none".to_owned(), |it| it.inline()) == wrong);
        assert!(is_given, "{line}");
        covered.insert(name);
    }
    assert_eq!(covered.len(), ALL.len() - ["lake", "garden"].len());
}

#[test]
fn every_statement_is_told_in_each_language() {
    for spec in ALL.iter().map(|problem| problem.spec()) {
        let [english, korean] = Locale::ALL.map(|it| Statement::of(spec, it));
        assert_eq!(english.rules.len(), korean.rules.len(), "{}", spec.name());
        let is_told = |it: &Token| korean.input.contains(it.meaning.text(Locale::Korean));
        assert!(spec.syntax.tokens.iter().all(is_told), "{}", korean.input);
        for text in [korean.title, korean.question, &korean.input, &korean.output] {
            assert!(
                !text.is_ascii() && !text.contains(|it: char| it.is_ascii_lowercase()),
                "{text}"
            );
        }
        for (word, output) in
            spec.words.iter().flat_map(|it| [(it, &english.output), (it, &korean.output)])
        {
            assert!(output.contains(&format!("`{word}`")), "{output}");
        }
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
fn every_common_bug_fails_the_suite_and_gets_its_own_name() {
    let mut misnamed = Vec::new();
    for &problem in ALL {
        let (name, solvers) = (problem.spec().name(), problem.wrong_solvers());
        for (at, solver) in solvers.iter().filter(|it| it.rank == Rank::Common).enumerate() {
            let judgement =
                judge_program(problem, suite(problem), |it| answering(solver.answer(it)));
            let shrunk = judgement.failure.as_ref().filter(|it| it.kind == Kind::Minimal);
            let input =
                shrunk.unwrap_or_else(|| panic!("{name} {at} passes")).input.as_ref().unwrap();
            assert!(
                solve(problem, &input.to_string(), true).is_ok() && input.area() <= 49,
                "{input}"
            );
            let (got, id) = (mistakes(&judgement), solver.mistakes[0].id);
            if got != [id] {
                misnamed.push(format!("{name} {at}: {got:?} for {id}"));
            }
        }
    }
    assert_eq!(misnamed, [""; 0]);
}

#[test]
fn every_mistake_has_a_hint_in_each_language() {
    for &problem in ALL {
        let slow = problem.slow_methods().into_iter().map(|method| method.mistake);
        let wrong = problem.wrong_solvers().into_iter().map(|it| it.mistakes[0]);
        let mut all = Vec::from_iter(wrong.chain(slow).chain(problem.constant_waste()));
        all.dedup();
        for mistake in all {
            let [english, korean] = Locale::ALL.map(|it| mistake.hint().text(it));
            assert!(english.is_ascii() && english.ends_with('?'), "{mistake:?}");
            assert!(korean.contains(|it| ('가'..='힣').contains(&it)), "{mistake:?}");
        }
    }
}

#[test]
fn every_edge_test_says_what_it_tries_in_each_language() {
    for &problem in ALL {
        for (name, _) in problem.edge_cases() {
            let say = || problem.spec().purposes.say(name.trim_end_matches("-transposed"));
            let [english, korean] = Locale::ALL.map(|it| it.during(say));
            assert!(english.ends_with('.') && korean.ends_with("다."), "{name}: {korean}");
        }
    }
}

#[test]
fn shrinking_ends_where_no_single_edit_still_fails() {
    for &problem in ALL {
        let fails = |input: &Input| {
            problem
                .answer(input)
                .inline()
                .split(' ')
                .any(|it| it.parse().is_ok_and(|it: u32| it >= 2))
        };
        let inputs: Vec<_> =
            (0..200).map(|seed| problem.random(seed, 9)).filter(fails).take(10).collect();
        assert_eq!(inputs.len(), 10);
        for input in inputs {
            let suite = Suite { probes: Vec::new(), others: vec![(String::new(), input)] };
            let program = |input: &Input| answering((!fails(input)).then(|| problem.answer(input)));
            let input = judge_program(problem, &suite, program).failure.unwrap().input.unwrap();
            assert!(fails(&input) && input.is_within_limits(), "{input}");
            for other in one_edit_from(&input).into_iter().filter(|other| *other != input) {
                assert!(!other.is_within_limits() || !fails(&other), "{input}{other}");
            }
        }
    }
}

fn one_edit_from(input: &Input) -> Vec<Input> {
    let (grids, mut found) = (Vec::from_iter(input.grids()), Vec::new());
    for at in 0..grids.len() {
        let edited = one_edit_from_grid(&grids[at]).map(Some).chain([None]);
        found.extend(edited.filter_map(|it| {
            Input::series([&grids[..at], it.as_slice(), &grids[at + 1..]].concat())
        }));
    }
    found
}

fn one_edit_from_grid(grid: &Input) -> impl Iterator<Item = Input> {
    let ((rows, cols), spec) = (grid.size(), grid.spec());
    // A row or a column past the last is none to delete. Only a square loses one of each.
    let lines = (0..=rows).flat_map(move |row| (0..=cols).map(move |col| (row, col)));
    let lines = lines.filter(move |&(row, col)| row == rows || col == cols || spec.has(Role::Side));
    let smaller = lines.map(move |(row, col)| {
        let past = |gone: usize, at: usize| at + usize::from(at >= gone);
        let size = (rows - usize::from(row < rows), cols - usize::from(col < cols));
        grid.resampled(size, |at| Pos::new(past(row, at.row), past(col, at.col)))
    });
    let without_a_layer = (0..grid.layers()).map(move |gone| {
        let mut layers = Vec::from_iter(grid.cells().chunks(rows * cols));
        layers.remove(gone);
        Input::new(spec, (rows, cols), &grid.numbers(), layers.concat())
    });
    let plainer =
        (0..grid.area()).map(|at| grid.replaced(at..at + 1, grid.cells()[at], spec.plain));
    let lower = (0..grid.numbers().len()).map(move |at| {
        let mut numbers = grid.numbers();
        numbers[at] -= 1;
        Input::new(spec, (rows, cols), &numbers, grid.cells().to_vec())
    });
    smaller.chain(without_a_layer).chain(plainer).chain(lower).flatten()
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

#[test]
fn every_story_gives_the_answer_and_can_be_drawn() {
    for &problem in ALL {
        for (at, (name, input)) in problem.edge_cases().into_iter().enumerate() {
            let story = problem.story(&input, &name);
            // A time outside its ramp would get the colour that the legend gives to another.
            for cell in story.layers.iter().flat_map(|layer| layer.timetable.cells()) {
                let look = &story.looks[usize::from(cell.look)];
                let waiting = (cell.time > 0).then(|| &story.looks[usize::from(look.before)]);
                let come = (cell.time <= story.clock.last).then_some(look);
                for ramp in [waiting, come].into_iter().flatten().flat_map(|it| &it.ramp) {
                    let is_within = (ramp.first..=ramp.last).contains(&cell.time);
                    assert!(
                        is_within || cell.time == gridwave_render::NEVER,
                        "{name}: {}",
                        ramp.label
                    );
                }
            }
            let tells = |story: &Story| {
                problem.answer(&input).inline().split(' ').all(|it| story.answer.contains(it))
            };
            let korean = Locale::Korean.during(|| problem.story(&input, &name));
            assert!(
                tells(&story) && tells(&korean) && !korean.answer.is_ascii(),
                "{}",
                story.answer
            );
            assert!(
                gridwave_render::plain_text(&story).replace('\n', " ").contains(&story.answer),
                "{name}"
            );
            if at == 0 {
                let mut files = [Vec::new(), Vec::new(), Vec::new()];
                gridwave_render::write_png(&story, &mut files[0]).unwrap();
                gridwave_render::write_gif(&story, &mut files[1]).unwrap();
                gridwave_render::write_page(&story, &mut files[2]).unwrap();
                assert_eq!(files.map(|file| file[1]), *b"PI!", "{name}");
            }
        }
    }
}

//! The exported packages. `.ci/steps/problem-packages` also puts them through `verifyproblem`.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::common::{feed, installed, run, signal_at_first_file};
use crate::{GRIDWAVE, Source};

/// The conformance test holds every problem's suite to this, so here two will do for the files.
#[test]
fn every_exported_input_is_strictly_valid_and_has_its_answer() {
    for problem in ["garden", "cheese"] {
        let folder = tempfile::tempdir().unwrap();
        run(&["export", problem, folder.path().to_str().unwrap()], "").ok();
        for (part, fewest) in [("data/sample", 2), ("data/secret", 25)] {
            let paths =
                fs::read_dir(folder.path().join(part)).unwrap().map(|it| it.unwrap().path());
            let inputs: Vec<_> = paths.filter(|it| it.extension().unwrap() == "in").collect();
            assert!(inputs.len() >= fewest);
            for input in inputs {
                let answer = run(&["solve", problem, "--strict", input.to_str().unwrap()], "").ok();
                assert_eq!(answer, fs::read_to_string(input.with_extension("ans")).unwrap());
            }
        }
    }
}

fn public_file(problem: &dyn gridwave_problems::Entry, name: &str) -> String {
    let files = gridwave_judge::package::public_files(problem);
    files.into_iter().find(|(path, _)| path.ends_with(name)).unwrap().1
}

#[test]
fn domjudge_finds_the_whole_statement_at_the_root() {
    for &problem in gridwave_problems::ALL {
        let (spec, page) = (problem.spec(), public_file(problem, "problem.html"));
        let samples = spec.samples.iter().map(|(input, _)| input.replace('/', "\n"));
        for piece in samples.chain([spec.title, "<h2>Input", "<h2>Output"].map(String::from)) {
            assert!(page.contains(&piece), "no {piece:?} in {page}");
        }
        assert!(!page.contains('`'), "{page}");
    }
}

#[test]
fn the_validator_and_strict_reading_agree_on_damaged_inputs() {
    if !installed("g++") {
        return;
    }
    let mut rng = fastrand::Rng::with_seed(1);
    for &problem in gridwave_problems::ALL {
        let source = Source::new("validate.cpp", public_file(problem, "validate.cpp"));
        let validator = source.folder.path().join("validate");
        let mut compiler = Command::new("g++");
        assert!(compiler.arg(&source.path).arg("-o").arg(&validator).status().unwrap().success());

        let (mut strict, mut valid) = (gridwave::text::ReadOptions::default(), 0);
        strict.strict = true;
        let refusal = |bytes: &[u8]| {
            let error = problem.read(&mut &bytes[..], &[], &strict).err();
            let code = feed(&mut Command::new(&validator), bytes).code;
            assert_eq!(
                code,
                Some(if error.is_none() { 42 } else { 43 }),
                "{}",
                bytes.escape_ascii()
            );
            error
        };
        for seed in 0..120 {
            let mut bytes = problem.random(seed, 3).to_string().into_bytes();
            let (at, other) = (rng.usize(..bytes.len()), bytes[rng.usize(..bytes.len())]);
            match seed % 4 {
                0 => bytes.insert(at, rng.choice(*b"01- \r\n").unwrap()),
                1 => drop(bytes.remove(at)),
                _ => bytes[at] = other,
            }
            valid += usize::from(refusal(&bytes).is_none());
        }
        assert!((5..115).contains(&valid), "{valid}");

        for promise in problem.spec().syntax.promises() {
            let rule_broken_by = |text: &String| {
                let read =
                    gridwave_judge::Input::read(problem.spec(), &mut text.as_bytes(), &[], &strict);
                read.is_err_and(|it| it.message().contains(promise.rule.english()))
            };
            let rule = promise.rule.english();
            let text = framed_grids(problem).find(rule_broken_by).expect(rule);
            assert!(refusal(text.as_bytes()).is_some());
        }
    }
}

/// Grids of one token in a frame of another, small and then of the full size.
fn framed_grids(problem: &dyn gridwave_problems::Entry) -> impl Iterator<Item = String> {
    let syntax = problem.spec().syntax;
    let small = problem.edge_cases().into_iter().min_by_key(|(_, it)| it.area().abs_diff(9));
    let full = std::iter::once_with(|| {
        problem.generated_cases().into_iter().max_by_key(|(_, it)| it.area())
    });
    let texts = syntax.tokens.iter().take(3).map(|it| it.text);
    let pairs =
        Vec::from_iter(texts.clone().flat_map(|rim| texts.clone().map(move |it| (rim, it))));
    small.into_iter().chain(full.flatten()).flat_map(move |(_, input)| {
        let (text, cols) = (input.to_string(), input.size().1);
        let rows = input.area() / cols;
        pairs.clone().into_iter().map(move |(rim, inside)| {
            let line = |row: usize| {
                let is_inside = |col| (1..rows - 1).contains(&row) && (1..cols - 1).contains(&col);
                let cells = (0..cols).map(|col| if is_inside(col) { inside } else { rim });
                Vec::from_iter(cells).join(syntax.gap) + "\n"
            };
            format!("{}\n{}", text.lines().next().unwrap(), String::from_iter((0..rows).map(line)))
        })
    })
}

/// Sends `signal` to an export that has begun under `nohup`. Gives its success and what it left.
fn signalled_export(signal: &str) -> (bool, TempDir) {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new("nohup");
    command.args([GRIDWAVE, "export", "lake"]).arg(folder.path());
    (signal_at_first_file(&mut command, signal, folder.path()).success(), folder)
}

#[test]
fn an_interrupted_export_leaves_its_folder_empty() {
    let is_whole = |folder: &TempDir| {
        ["data", "problem.yaml", "submissions"].iter().all(|it| folder.path().join(it).exists())
    };
    let mut tries = (0..20).map(|_| signalled_export("TERM"));
    let (succeeded, folder) = tries.find(|(_, it)| !is_whole(it)).expect("no signal stopped it");
    assert_eq!((succeeded, fs::read_dir(&folder).unwrap().count()), (false, 0));
}

#[test]
fn a_signal_that_is_ignored_stops_nothing() {
    assert!(signalled_export("HUP").0);
}

#[test]
fn a_folder_that_holds_anything_is_left_alone() {
    let held = Source::new(".hidden", "");
    let error = run(&["export", "lake", held.folder.path().to_str().unwrap()], "").refused();
    assert!(error.contains("not empty"), "{error}");
    assert_eq!(fs::read_dir(held.folder.path()).unwrap().count(), 1);
}

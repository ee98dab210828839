//! The exported packages. `.ci/steps/problem-packages` also puts them through `verifyproblem`.

use std::fs;
use std::process::Command;

use crate::common::{feed, installed, run};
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
        for seed in 0..120 {
            let mut bytes = problem.random(seed, 3).to_string().into_bytes();
            let (at, other) = (rng.usize(..bytes.len()), bytes[rng.usize(..bytes.len())]);
            match seed % 4 {
                0 => bytes.insert(at, rng.choice(*b"01- \r\n").unwrap()),
                1 => drop(bytes.remove(at)),
                _ => bytes[at] = other,
            }
            let is_valid = problem.read(&mut &bytes[..], &[], &strict).is_ok();
            let code = feed(&mut Command::new(&validator), &bytes).code;
            assert_eq!(code, Some(if is_valid { 42 } else { 43 }), "{}", bytes.escape_ascii());
            valid += usize::from(is_valid);
        }
        assert!((5..115).contains(&valid), "{valid}");
    }
}

/// Sends `signal` to an export that has begun under `nohup`. Gives its success and what it left.
fn signalled_export(signal: &str) -> (bool, usize) {
    let folder = tempfile::tempdir().unwrap();
    let entries = || fs::read_dir(&folder).unwrap().count();
    let mut command = Command::new("nohup");
    command.args([GRIDWAVE, "export", "lake"]).arg(folder.path());
    let mut export = command.stdout(std::process::Stdio::null()).spawn().unwrap();
    while entries() == 0 && export.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    let kill = format!("kill -{signal} {}", export.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    (export.wait().unwrap().success(), entries())
}

#[test]
fn an_interrupted_export_leaves_its_folder_empty() {
    assert_eq!(signalled_export("TERM"), (false, 0));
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

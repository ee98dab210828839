//! The exported packages. `.ci/steps/problem-packages` also puts them through `verifyproblem`.

use std::fs;
use std::process::Command;

use crate::common::run;
use crate::{GRIDWAVE, Source};

#[test]
fn every_exported_input_is_strictly_valid_and_has_its_answer() {
    for problem in ["lake", "garden"] {
        let folder = tempfile::tempdir().unwrap();
        run(&["export", problem, folder.path().to_str().unwrap()], "").ok();
        for (part, fewest) in [("data/sample", 2), ("data/secret", 25)] {
            let paths =
                fs::read_dir(folder.path().join(part)).unwrap().map(|it| it.unwrap().path());
            let inputs: Vec<_> = paths.filter(|it| it.extension().unwrap() == "in").collect();
            assert!(inputs.len() >= fewest);
            for input in inputs {
                let answer = run(&[problem, "--strict", input.to_str().unwrap()], "").ok();
                assert_eq!(answer, fs::read_to_string(input.with_extension("ans")).unwrap());
            }
        }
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

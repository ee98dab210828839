//! The exported packages. `.ci/steps/problem-packages` also puts them through `verifyproblem`.

use std::fs;

use crate::Source;
use crate::common::run;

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

#[test]
fn a_folder_that_holds_anything_is_left_alone() {
    let held = Source::new(".hidden", "");
    let error = run(&["export", "lake", held.folder.path().to_str().unwrap()], "").refused();
    assert!(error.contains("not empty"), "{error}");
    assert_eq!(fs::read_dir(held.folder.path()).unwrap().count(), 1);
}

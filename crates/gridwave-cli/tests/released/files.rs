//! What the docs say of the files that the command writes.

use crate::script::Script;

#[test]
fn a_package_has_the_files_that_the_docs_list() {
    let script = Script::new();
    script.run("export garden garden").ok();
    for path in [
        "problem.yaml",
        "problem_statement/problem.en.tex",
        "input_validators/validate.cpp",
        "data/sample",
        "data/secret",
        "submissions/accepted",
        "submissions/wrong_answer",
        "submissions/time_limit_exceeded",
    ] {
        assert!(script.0.path().join("garden").join(path).exists(), "{path} is gone");
    }
}

#[test]
fn days_are_written_in_the_type_that_their_metric_needs() {
    let script = Script::new();
    script.run("connect lake.txt --days-out whole.npy").ok();
    script.run("connect lake.txt --metric euclidean --days-out straight.npy").ok();
    let file = |name| npyz::NpyFile::new(std::io::Cursor::new(script.read(name))).unwrap();
    assert_eq!(file("whole.npy").into_vec::<u16>().unwrap(), [0, 1, 2, 2, 2]);
    assert_eq!(file("straight.npy").into_vec::<f32>().unwrap(), [0.0, 1.0, 2.0, 2.0, 2.0]);
}

#[test]
fn a_geotiff_of_days_is_compressed() {
    let script = Script::new();
    for name in ["days.npy", "days.tif"] {
        script.run(&format!("connect cover.tif --source 10..20 --at 0,0 --days-out {name}")).ok();
    }
    assert!(script.read("days.tif").len() < script.read("days.npy").len() / 2);
}

//! What the judge's options do.

use std::fs;

use crate::common::{feed, gridwave, installed, run};
use crate::{GRIDWAVE, SHRINK_FULLY, Source, judge, judge_once, summary};

/// A solver that passes its input through `filter` first, and its answer through `then`.
fn solver(filter: &str, then: &str) -> Source {
    Source::new("solve.sh", format!("{filter} | '{GRIDWAVE}' lake 2>/dev/null | {then}"))
}

fn never_zero() -> Source {
    solver("cat", "sed s/^0/1/")
}

#[test]
fn a_command_runs_in_the_users_folder_and_is_compared_by_tokens() {
    let script = solver("cat", "sed 's/.*/  &  /'");
    let mut command = gridwave();
    command.args(["judge", "lake", "--json", "--time-scale", "10", "--stress", "0.2"]);
    let json = feed(command.args(["--", "sh", "solve.sh"]).current_dir(&script.folder), b"").json();
    assert_eq!(summary(&json), "AC");
    assert!(json["stress_passes"].as_u64() > Some(0) && json["counterexample"].is_null());
}

#[test]
fn the_counterexample_is_explained_saved_and_drawn() {
    let script = never_zero();
    let [saved, drawn] = ["in.txt", "out.png"].map(|name| script.folder.path().join(name));
    let mut command = gridwave();
    command.args(["judge", "lake", SHRINK_FULLY, "--save"]).arg(&saved).arg("--render").arg(&drawn);
    let text = feed(command.args(["--", "sh", &script.path]), b"").stdout;
    assert!(
        text.contains("Why the answer is 0") && text.contains("melts-before-checking"),
        "{text}"
    );
    assert_eq!(fs::read_to_string(saved).unwrap(), "1 2\nLL\n");
    assert!(fs::read(drawn).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn the_counterexample_is_never_saved_over_the_program() {
    let source = Source::new("a.py", "print(1)");
    let error = run(&["judge", "lake", &source.path, "--save", &source.path], "").refused();
    assert!(error.contains("it is an input"), "{error}");
}

#[test]
#[cfg(target_os = "linux")] // macOS has its locale in the system's settings.
fn hints_follow_the_locale_unless_a_flag_says_otherwise() {
    let script = never_zero();
    let hint = |flags: &[&str]| {
        let mut command = gridwave();
        command.args(["judge", "lake", "--json"]).args(flags).args(["--", "sh", &script.path]);
        feed(command.env("LC_ALL", "ko_KR.UTF-8"), b"").json()["diagnosis"]["hint"].to_string()
    };
    assert!(hint(&[]).contains("백조") && hint(&["--locale", "en"]).contains("swans"));
}

#[test]
fn a_users_case_is_fed_as_it_is_and_judged_by_its_own_answer() {
    let judge_on = |input: &str, answer: &str, script: Source, expected: &str| {
        let case = Source::new("mine.in", input);
        fs::write(case.folder.path().join("mine.ans"), answer).unwrap();
        let folder = case.folder.path().to_str().unwrap();
        let json = judge("lake", &["--cases", folder, "--", "sh", &script.path]);
        assert_eq!(summary(&json), expected);
        assert_eq!(json["tests"].as_array().unwrap().last().unwrap()["name"], "mine.in");
        assert_eq!(json["counterexample"]["input"], input);
    };
    judge_on("1 3\nLXL\n", "5\n", solver("cat", "cat"), "WA");
    judge_on("1 3\r\nLXL\r\n", "1\r\n", solver(r"tr '\r' '?'", "cat"), "WA prints-nothing");
}

#[test]
fn a_huge_memory_limit_still_lets_threads_start() {
    if installed("python3") {
        let program = "import threading; threading.Thread(target=print, args=[0]).start()";
        let json = judge_once(&["--memory-limit", "100000000", "--", "python3", "-c", program]);
        assert_eq!(json["tests"][0]["verdict"], "AC");
    }
}

#[test]
fn bad_options_are_refused_before_anything_runs() {
    let case = Source::new("bad.in", "1 3\nLXX\n");
    let folder = case.folder.path().to_str().unwrap();
    for (flags, word) in [
        (["--cases", folder], "bad.in"),
        (["--time-scale", "0"], "above 0"),
        (["--time-scale", "1e300"], "too long"),
        (["--render", "a.doc"], ".png"),
    ] {
        let error = run(&[&["judge", "lake"], &flags[..], &["--", "true"]].concat(), "").refused();
        assert!(error.contains(word), "{error}");
    }
}

//! Sources are built as learners save them, and right programs are accepted.

use std::fs;

use crate::common::{feed, gridwave, installed, run, shared};
use crate::{Source, in_crate, judge, judge_once, learner, summary};

/// The limits are generous, so that a busy machine changes no verdict.
#[track_caller]
fn assert_accepted(tool: &str, problem: &str, source: &std::path::Path) {
    if installed(tool) {
        let json = judge(problem, &[source.to_str().unwrap(), "--time-scale", "10"]);
        assert_eq!(summary(&json), "AC", "{}", json["counterexample"]);
        assert!(json["tests"].as_array().unwrap().len() > 100);
    }
}

#[test]
fn right_compiled_programs_are_accepted() {
    assert_accepted("gcc", "lake", &in_crate("tests/learners/lake/right.c"));
    assert_accepted("rustc", "garden", &in_crate("tests/learners/garden/right.rs"));
}

#[test]
#[ignore = "slow: .ci/steps/programs runs it"]
fn right_scripts_are_accepted() {
    assert_accepted("python3", "garden", &in_crate("tests/learners/garden/right.py"));
    assert_accepted("node", "maze", &in_crate("tests/learners/maze/right.js"));
}

#[test]
fn the_lakes_post_is_accepted() {
    if let Some(post) = shared("posts/lake_two_queue.java") {
        assert_accepted("javac", "lake", &post);
    }
}

#[test]
fn the_gardens_post_is_accepted() {
    if let Some(post) = shared("posts/BOJ18809.java") {
        assert_accepted("javac", "garden", &post);
    }
}

#[test]
fn java_in_cp949_or_with_a_byte_order_mark_runs_and_leaves_its_folder_alone() {
    if !installed("javac") {
        return;
    }
    let text = learner("lake/MeltsInPlace.java").replace("println(days)", "println(\"호수\")");
    let cp949 = encoding_rs::EUC_KR.encode(&text).0.into_owned();
    for bytes in [cp949, format!("\u{feff}{text}").into_bytes()] {
        let source = Source::new("my lake.java", bytes);
        assert_eq!(judge_once(&[&source.path])["own_input"]["got"], "호수");
        assert_eq!(fs::read_dir(source.folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn python_runs_in_the_encoding_that_it_names_or_else_was_saved_in() {
    if installed("python3") {
        for (encoding, top, word) in [
            (encoding_rs::EUC_KR, "# 얼음을 녹이고 백조를 움직인다", "호수"),
            (encoding_rs::EUC_KR, "#!/usr/bin/python3\n# -*- coding: cp949 -*-", "호수"),
            (encoding_rs::SHIFT_JIS, "# coding: shift_jis", "表"),
        ] {
            let source = Source::new("a.py", encoding.encode(&format!("{top}\nprint('{word}')")).0);
            assert_eq!(judge_once(&[&source.path])["own_input"]["got"], word);
        }
    }
}

#[test]
fn long_errors_lose_their_middle_but_no_half_of_a_character() {
    let errors = "배열의 범위를 벗어났습니다\n".repeat(9999);
    let file = Source::new("errors", [errors.as_bytes(), b"\xFF"].concat());
    let json = judge("lake", &["--", "sh", "-c", "cat \"$0\" >&2; exit 1", &file.path]);
    let kept = json["counterexample"]["stderr"].as_str().unwrap().strip_suffix('\u{FFFD}').unwrap();
    assert!(kept.len() < errors.len() / 2 && kept.ends_with("벗어났습니다\n"), "{kept}");
    assert!(kept.split_whitespace().all(|word| errors[..38].contains(word)), "{kept}");
}

#[test]
fn compile_errors_are_the_compilers_own() {
    for (tool, name, word) in [("gcc", "-a.c", "error"), ("python3", "a.py", "SyntaxError")] {
        if installed(tool) {
            let source = Source::new(name, "int main() { return oops }");
            assert_eq!(summary(&judge("lake", &[&source.path])), "CE");
            let text = run(&["judge", "lake", &source.path], "").stdout;
            assert!(text.contains(word) && text.contains("oops"), "{text}");
        }
    }
}

#[test]
fn a_missing_compiler_or_command_is_named() {
    let source = Source::new("a.cpp", "");
    let error = feed(gridwave().args(["judge", "lake", &source.path]).env("PATH", ""), b"");
    assert!(error.refused().contains("`g++`"));
    assert!(run(&["judge", "lake", "--", "./absent"], "").refused().contains("`./absent`"));
    let unknown = Source::new("a.txt", "");
    assert!(run(&["judge", "lake", &unknown.path], "").refused().contains("--language"));
}

#[test]
fn a_language_gets_its_allowance_and_its_interpreter_is_named() {
    if installed("python3") {
        let source = Source::new("a.py", "print(-1)");
        let json = judge_once(&[&source.path, "--time-scale", "2"]);
        assert_eq!([&json["time_limit_ms"], &json["memory_limit_kib"]], [10_000, 544 * 1024]);
        assert!(json["language"].as_str().unwrap().starts_with("CPython 3."));
    }
}

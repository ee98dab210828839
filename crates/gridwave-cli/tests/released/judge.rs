//! The judge's flags, JSON keys, verdicts and exit codes. `tests/judge` holds the ids of mistakes.

use serde_json::{Value, json};

use crate::common::installed;
use crate::script::{Script, assert_shaped_like};

/// The JSON of `gridwave judge --json LINE`, which must have this verdict and its exit code.
#[track_caller]
fn judge(script: &Script, line: &str, verdict: &str) -> Value {
    let run = script.run(&format!("judge --json {line}"));
    let judgement = run.json();
    assert_eq!(judgement["verdict"], verdict, "{line}: {run:?}");
    assert_eq!(run.code, Some(i32::from(verdict != "AC")), "{line}");
    judgement
}

/// A folder in which `sh solver.sh` runs `body`, with the command as `$gridwave`.
fn with_solver(body: &str) -> Script {
    let script = Script::new();
    script.write("solver.sh", format!("gridwave='{}'\n{body}\n", env!("CARGO_BIN_EXE_gridwave")));
    script
}

#[test]
fn an_accepted_program_keeps_its_flags_and_its_keys() {
    let script = with_solver(r#"exec "$gridwave" garden"#);
    script.write("cases/mine.in", script.read("garden.txt"));
    script.write("cases/mine.out", "2\n");
    let flags = "--cases cases --stress 0.1 --time-limit 30 --time-scale 1.5 --memory-limit 300";
    let found = judge(&script, &format!("garden {flags} -v -- sh solver.sh"), "AC");
    let test = json!({"name": "", "verdict": "", "ending": null, "time_ms": 0, "memory_kib": 0});
    let example = json!({
        "language": null, "compile_errors": null, "tests": [test], "stress_passes": 0,
        "counterexample": null, "diagnosis": null, "other_diagnoses": [],
    });
    assert_shaped_like(&found, &example);
    assert_eq!([&found["time_limit_ms"], &found["memory_limit_kib"]], [45_000, 300 * 1024]);
}

#[test]
fn a_counterexample_keeps_its_flags_and_its_keys() {
    let script = with_solver("exit 3");
    let flags = "--shrink-time 600 --save failed.txt --render failed.png --verbose";
    let found = judge(&script, &format!("lake {flags} -- sh solver.sh"), "RE");
    let failure = &found["counterexample"];
    let example =
        json!({"input": "", "expected": "", "got": "", "verdict": "", "ending": "", "stderr": ""});
    assert_shaped_like(failure, &example);
    assert_eq!((&failure["kind"], &failure["minimal"]), (&json!("minimal"), &json!(true)));
    assert_eq!(script.read("failed.txt"), failure["input"].as_str().unwrap().as_bytes());
    assert!(script.read("failed.png").starts_with(b"\x89PNG"));
}

#[test]
fn languages_keep_their_names() {
    let script = with_solver("exit 3");
    for language in ["c", "cpp", "cpp20", "rust", "java", "python", "pypy", "javascript"] {
        let line = format!("lake --language {language} --input - -- sh solver.sh");
        assert_shaped_like(&judge(&script, &line, "RE"), &json!({"language": ""}));
    }
}

#[test]
fn verdicts_keep_their_names() {
    for (body, limit, verdict) in [
        ("echo none", "", "WA"),
        ("while :; do :; done", "--time-limit 0.05", "TLE"),
        ("echo std::bad_alloc >&2; exit 1", "", "MLE"),
        ("exec yes", "--time-limit 30", "OLE"),
    ] {
        let line = format!("lake --input - {limit} -- sh solver.sh");
        judge(&with_solver(body), &line, verdict);
    }
    if installed("gcc") {
        let script = Script::new();
        script.write("prose.c", "This is not C.");
        assert_shaped_like(&judge(&script, "lake prose.c", "CE"), &json!({"compile_errors": ""}));
    }
}

#[test]
fn hints_come_in_english_and_in_korean() {
    let script = with_solver(r#"echo thinking; exec "$gridwave" lake"#);
    for (language, is_ascii) in [("en", true), ("ko", false)] {
        let found = judge(&script, &format!("lake --locale {language} -- sh solver.sh"), "WA");
        assert_eq!(found["diagnosis"]["id"], "extra-output");
        assert_eq!(found["diagnosis"]["hint"].as_str().unwrap().is_ascii(), is_ascii);
    }
}

//! The judge takes a learner to the faulty line, in their own file.
//!
//! `gridwave-run` tests each language's crashes and hangs, with their causes.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::common::{feed, gridwave, installed, run};
use crate::{GRIDWAVE, SHRINK_FULLY, Source, in_crate, judge, judge_once, learner};

/// The judgement of a program of `learners/faulty_lines`, named by a path that is not absolute.
fn judge_faulty(problem: &str, name: &str, args: &[&str]) -> Value {
    let mut command = gridwave();
    command.current_dir(in_crate("tests/learners")).args(["judge", problem, "--json"]);
    feed(command.arg(format!("faulty_lines/{name}")).args(args), b"").json()
}

/// The file and the line of the first finding of this kind.
#[track_caller]
fn place<'a>(json: &'a Value, kind: &str) -> (&'a str, u64) {
    let finding = json["findings"].as_array().unwrap().iter().find(|it| it["kind"] == kind);
    let finding = finding.unwrap_or_else(|| panic!("no {kind} in {}", json["findings"]));
    (finding["file"].as_str().unwrap(), finding["line"].as_u64().unwrap())
}

#[test]
fn a_read_out_of_bounds_is_shown_beside_an_ac() {
    if installed("g++") {
        let json = judge_faulty("lake", "lake_no_lower_bound.cpp", &["--time-scale", "10"]);
        assert_eq!(json["verdict"], "AC");
        assert_eq!(place(&json, "sanitizer"), ("faulty_lines/lake_no_lower_bound.cpp", 43));
    }
}

#[test]
fn a_missing_return_gets_the_compilers_warning() {
    if installed("g++") {
        let json = judge_faulty("garden", "garden_missing_return.cpp", &[SHRINK_FULLY]);
        assert_eq!(place(&json, "warning"), ("faulty_lines/garden_missing_return.cpp", 30));
    }
}

#[test]
fn a_hang_gets_a_line_of_its_loop() {
    if installed("g++") {
        let json = judge_faulty("lake", "lake_hangs.cpp", &[SHRINK_FULLY, "--time-limit=0.3"]);
        assert_eq!(json["verdict"], "TLE");
        assert!((24..=47).contains(&place(&json, "hang").1), "{}", json["findings"]);
    }
}

#[test]
fn a_compilers_escapes_are_shown_as_text_under_the_learners_path() {
    if installed("gcc") {
        let path = in_crate("tests/learners/faulty_lines/lake_escape.c");
        let path = path.to_str().unwrap();
        let shown = feed(gridwave().args(["judge", "lake", path]).env("CLICOLOR_FORCE", "1"), b"");
        let text = shown.stdout;
        assert!(text.contains(&format!("{path}:1:2: error")) && text.contains("]0;MARK"), "{text}");
        assert!(!text.contains("\x1b]") && !text.contains(['\x07', '\u{9b}']), "{text:?}");
    }
}

#[test]
fn a_header_beside_the_source_is_found_and_has_lines_too() {
    if installed("g++") {
        assert_eq!(judge_faulty("lake", "two-files/main.cpp", &[])["counterexample"]["got"], "0");

        let source = Source::new("a.c", "#include \"cell.h\"\nint main() { return cell(4); }");
        let header = source.folder.path().join("cell.h");
        fs::write(&header, "int cells[4];\nint cell(int at) { return cells[at]; }").unwrap();
        let json = judge("lake", &[&source.path]);
        assert_eq!(place(&json, "sanitizer"), (header.to_str().unwrap(), 2));
    }
}

#[test]
fn a_traceback_names_the_learners_file() {
    if installed("python3") {
        let source = Source::new("my lake.py", "\nprint([][0])");
        let json = judge("lake", &[&source.path]);
        let errors = json["counterexample"]["stderr"].as_str().unwrap();
        assert!(errors.contains(&format!("File \"{}\", line 2", source.path)), "{errors}");
        assert_eq!(place(&json, "crash"), (source.path.as_str(), 2));
    }
}

/// The judgement of a source by a `gridwave` that a shell starts after `setup`.
fn judge_after(setup: &str, source: &Source) -> Value {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup}; exec \"$@\""), "sh", GRIDWAVE, "judge", "lake", "--json"]);
    feed(shell.arg(&source.path).current_dir(source.folder.path()), b"").json()
}

#[test]
fn sanitizers_that_are_missing_or_do_not_start_are_told_of_once() {
    if !installed("gcc") {
        return;
    }
    let source = Source::new("a.c", "int main() { return 0; }");
    let script =
        "#!/bin/sh\ncase \"$*\" in *-fsanitize*) exit 1;; esac\nPATH=${PATH#*:} exec gcc \"$@\"";
    // The shell makes the copy that is run. While this process writes a file, another test's child
    // may hold it open, and the system then refuses to run it.
    fs::write(source.folder.path().join("script"), script).unwrap();
    let json = judge_after("cp script gcc; chmod +x gcc; PATH=$PWD:$PATH", &source);
    assert_eq!(json["caveats"], json!([{ "id": "sanitizers-missing" }]));
    if cfg!(target_os = "linux") {
        let json = judge_after("ulimit -v 16000000", &source);
        assert_eq!(json["caveats"], json!([{ "id": "sanitizers-do-not-start" }]));
    }
}

#[test]
fn a_cap_on_the_stack_is_told_of_when_it_may_be_the_cause() {
    if installed("gcc") {
        let deep = "int main() { volatile char cells[30 << 20]; return cells[0] = 0; }";
        let json = judge_after("ulimit -s 16384", &Source::new("a.c", deep));
        assert_eq!(json["caveats"], json!([{ "id": "stack-capped", "bytes": 16 << 20 }]));
    }
}

#[test]
fn our_header_of_the_whole_library_compiles() {
    if installed("g++") {
        let header = in_crate("../gridwave-languages/src/support/bits/stdc++.h");
        let mut compiler = Command::new("g++");
        compiler.args(["-std=gnu++20", "-fsyntax-only", "-x", "c++", "-", "-include"]).arg(header);
        feed(&mut compiler, b"std::priority_queue<int> a; std::mt19937 b; std::span<int> c;").ok();
    }
}

#[test]
#[ignore = "slow: .ci/steps/programs runs it"]
fn right_programs_in_go_kotlin_and_pypy_are_accepted_with_their_allowances() {
    for (tool, language, problem, file, seconds, megabytes) in [
        ("go", "go", "lake", "lake/right.go", 3, 768),
        ("kotlinc", "kotlin", "lake", "lake/right.kt", 3, 528),
        ("pypy3", "pypy", "garden", "garden/right.py", 8, 1152),
    ] {
        if installed(tool) {
            let source = Source::new("_my_test.txt", learner(file));
            let json =
                judge(problem, &[&source.path, "--language", language, "--time-scale", "10"]);
            assert_eq!([&json["verdict"], &json["findings"]], [&json!("AC"), &json!([])]);
            let limits = [&json["time_limit_ms"], &json["memory_limit_kib"]];
            assert_eq!(limits, [seconds * 10_000, megabytes * 1024]);
        }
    }
}

/// What a program prints when it is run.
fn printed(name: &str, text: &str) -> Value {
    let source = Source::new(name, text);
    judge_once(&[&source.path])["own_input"]["got"].take()
}

#[test]
fn java_may_ask_for_more_heap_than_it_may_keep_resident() {
    if installed("javac") {
        let text = "class A { public static void main(String[] a) {
            System.out.print(Runtime.getRuntime().maxMemory() >> 20 > 1800); } }";
        assert_eq!(printed("A.java", text), "true");
    }
}

#[test]
fn nodes_heap_is_capped_below_the_memory_limit() {
    if installed("node") {
        let text = "const heap = require('v8').getHeapStatistics().heap_size_limit / 2 ** 20;
            process.stdout.write(`${heap > 384 && heap < 512}`)";
        assert_eq!(printed("a.js", text), "true");
    }
}

#[test]
fn a_language_that_we_lack_gets_advice_that_works() {
    let source = Source::new("a.rb", "puts 0");
    let advice = run(&["judge", "lake", &source.path], "").refused();
    assert!(advice.contains("-- ruby main.rb") && !advice.contains("--language"), "{advice}");
}

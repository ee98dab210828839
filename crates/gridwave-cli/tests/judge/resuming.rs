//! An interrupted `gridwave grade` keeps what it has, and goes on from there.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Arc;

use serde_json::json;

use crate::common::{Run, installed};
use crate::hostile::{eventually, signal};
use crate::school::{School, column};

const LINE: &str = "class --json --csv a.csv --render a.html --shrink-time 1e-9 --time-limit 600";

/// Four students, whose programs sign a log. The last one waits while the file `gate` is there.
fn four() -> School {
    let school = School::with(&[("b/answer.h", "#define ANSWER 7")]);
    for name in ["a", "b/main", "c", "d"] {
        let (log, gate, letter) = (file(&school, "log"), file(&school, "gate"), &name[..1]);
        let text = format!(
            "#include <stdio.h>\n#include <unistd.h>\n{}
            int main() {{
                FILE *log = fopen({log:?}, \"a\"); fputs({letter:?}, log); fclose(log);
                while (*{letter:?} == 'd' && !access({gate:?}, F_OK)) usleep(1000);
            }}",
            if letter == "b" { "#include \"answer.h\"" } else { "" }
        );
        fs::write(file(&school, &format!("class/{name}.c")), text).unwrap();
    }
    school
}

fn file(school: &School, name: &str) -> PathBuf {
    school.0.path().join(name)
}

/// The students whose programs have run since the last call.
fn judged(school: &School) -> String {
    let mut log = fs::read(file(school, "log")).unwrap();
    fs::write(file(school, "log"), "").unwrap();
    log.dedup();
    String::from_utf8(log).unwrap()
}

fn stop_at_the_fourth(school: &School, line: &str, name: &str) -> Run {
    // A background job ignores Ctrl-C, and so would the command. A handler is not inherited.
    let always = Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always).unwrap();
    fs::write(file(school, "gate"), "").unwrap();
    let mut command = school.command(line);
    command.env("TMPDIR", school.0.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let grade = command.spawn().unwrap();
    for letter in *b"bcd" {
        let log = || fs::read(file(school, "log")).unwrap_or_default();
        eventually(|| log().iter().any(|&it| it >= letter));
    }
    assert!(signal(name, &grade.id().to_string()));
    let run = Run::from(grade.wait_with_output().unwrap());
    fs::remove_file(file(school, "gate")).unwrap();
    assert_eq!(run.code, None);
    run
}

#[test]
fn ctrl_c_keeps_the_finished_rows_and_the_next_run_judges_only_the_rest() {
    if !installed("gcc") {
        return;
    }
    let school = four();
    let run = stop_at_the_fourth(&school, LINE, "INT");
    assert_eq!(json!(column(&run.json(), "verdict")), json!(["WA", "WA", "WA", null]));
    assert!(run.json()["interrupted"] == true && run.stderr.contains("same command"), "{run:?}");
    assert!(school.sheet("a.csv")[3]["error"].contains("interrupted"));
    assert!(school.read("a.html").contains("3 of 4 submissions"));
    assert_eq!(judged(&school), "abcd");

    let resumed = school.grade(LINE).json();
    assert_eq!(judged(&school), "d");
    assert_eq!(resumed["submissions"][1], run.json()["submissions"][1]);
    assert_eq!(school.sheet("a.csv")[3]["verdict"], "WA");

    // A complete grading leaves nothing to reuse, and its files outlast an interrupted one.
    let whole = school.read("a.csv");
    assert!(stop_at_the_fourth(&school, LINE, "INT").stderr.contains("a.csv is kept"));
    assert_eq!((judged(&school), school.read("a.csv")), ("abcd".into(), whole));
}

#[test]
fn no_result_is_reused_for_a_changed_file_or_other_settings() {
    if !installed("gcc") {
        return;
    }
    // The first three don't compile, which is quick, and their errors tell what was judged.
    let school = four();
    let write = |name: &str, text: &str| fs::write(file(&school, name), text).unwrap();
    for name in ["class/a.c", "class/b/answer.h", "class/c.c"] {
        write(name, "#error before");
    }
    let reused = |line: &str| {
        write("log", "");
        let run = stop_at_the_fourth(&school, line, "TERM");
        let note = run
            .stderr
            .lines()
            .find(|it| it.contains("from an interrupted") || it.contains("가져왔"));
        (note.map(|it| it.matches(char::is_numeric).collect::<String>()), run.json())
    };
    assert_eq!(reused(LINE).0, None);
    assert_eq!(reused(LINE).0.as_deref(), Some("3"));
    write("class/b/answer.h", "#error after!");
    write("class/c.c", "#error after!");
    let (count, json) = reused(LINE);
    let is_new =
        |at: usize| column(&json, "compile_errors")[at].as_str().unwrap().contains("after!");
    assert_eq!((count.as_deref(), [0, 1, 2].map(is_new)), (Some("1"), [false, true, true]));

    fs::create_dir(file(&school, "cases")).unwrap();
    for input in ["1 2\nLL\n", "1 3\nL.L\n"] {
        write("cases/a.in", input);
        assert_eq!(reused(&format!("{LINE} --cases cases")).0, None);
    }
    for other in ["--memory-limit 99", "--time-scale 2", "--language cpp", "--locale ko"] {
        assert_eq!(reused(&format!("{LINE} {other}")).0, None, "{other}");
    }
}

//! The walks through `examples/swans.cpp` and the recipe for an editor, followed as a reader would.

// What a read past an array does depends on the C library.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

use crate::common::{feed, gridwave, installed, repository};
use crate::{SHRINK_FULLY, Source, edited, judge, summary};

/// The lines of a report that a walk's text rests on. Times and a compiler's words may differ.
fn gist(report: &str) -> Vec<&str> {
    let starts = ["RE: ", "WA: ", "swans.cpp:", "Diagnosis: ", "진단: "];
    report.lines().filter(|line| starts.iter().any(|it| line.starts_with(it))).collect()
}

/// Runs each command that the page shows and makes each change. Gives the changed program.
fn follow(page: &str) -> String {
    let read = |path| fs::read_to_string(repository().join(path)).unwrap();
    let mut program = read("examples/swans.cpp");
    for block in read(page).split("```").skip(1).step_by(2) {
        if let Some(session) = block.strip_prefix("console\n$ gridwave ") {
            let (args, shown) = session.split_once('\n').unwrap();
            let source = Source::new("swans.cpp", &program);
            let run = feed(
                gridwave().current_dir(&source.folder).args(args.split(' ')).arg(SHRINK_FULLY),
                b"",
            );
            assert_eq!((run.code, gist(&run.stdout)), (Some(1), gist(shown)));
        } else if let Some(change) = block.strip_prefix("diff\n-") {
            program = edited(&program, &[change.trim_end().split_once("\n+").unwrap()]);
        }
    }
    program
}

#[test]
fn the_judges_manual_and_the_korean_readme_show_what_is_printed_and_cure_the_program() {
    if installed("g++") {
        let cured = follow("docs/judge.md");
        assert_eq!(follow("README.ko.md"), cured);
        let cured = Source::new("swans.cpp", cured);
        assert_eq!(summary(&judge("lake", &[&cured.path, "--time-scale", "10"])), "AC");
    }
}

#[test]
fn the_task_for_vs_code_finds_the_line_of_a_finding_and_of_a_compile_error() {
    if !installed("gcc") || !installed("node") {
        return;
    }
    let tasks = fs::read_to_string(repository().join("examples/tasks.json")).unwrap();
    let task = &serde_json::from_str::<serde_json::Value>(&tasks).unwrap()["tasks"][0];
    let pattern = task["problemMatcher"]["pattern"]["regexp"].as_str().unwrap();
    let places = |report: &str| {
        let script = "for (const line of fs.readFileSync(0, 'utf8').split('\\n'))
            line.replace(RegExp(process.argv[1]), (_, file, line) => console.log(file, line))";
        feed(Command::new("node").args(["-e", script, pattern]), report.as_bytes()).ok()
    };
    for text in ["int *volatile p;\nint main() { return *p; }", "\nint main() { return; oops }"] {
        let source = Source::new("내 호수 (1).c", text);
        let args = task["args"].as_array().unwrap().iter().map(|it| match it.as_str().unwrap() {
            "${input:problem}" => "3197",
            "${file}" => &source.path,
            word => word,
        });
        let found = places(&feed(gridwave().args(args), b"").stdout);
        assert!(found.lines().all(|it| it == format!("{} 2", source.path)) && !found.is_empty());
    }
    assert_eq!(places(r"c:\내 것\a.cpp(12,5): error C2065: x"), "c:\\내 것\\a.cpp 12\n");
}

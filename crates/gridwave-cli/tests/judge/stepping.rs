//! The program's own steps: on the page, in the terminal, and in a class's reports.

use std::fs;

use serde_json::json;

use crate::common::{Run, feed, gridwave, installed, repository, shared};
use crate::{Source, browser, edited, learner};

const MAZE: &str = "3 4\n1110\n1011\n1001\n";
const MOST_BYTES: usize = 2_000_000;

/// `gridwave judge PROBLEM SOURCE --input - FLAGS` in the source's folder.
fn watch(problem: &str, source: &Source, flags: &[&str], input: &str) -> Run {
    let mut command = gridwave();
    command.current_dir(&source.folder).args(["judge", problem, &source.path, "--input=-"]);
    feed(command.args(flags), input.as_bytes())
}

fn in_browser(script: &str, source: &Source) {
    let page = source.folder.path().join("a.html");
    let text = fs::read_to_string(&page).unwrap();
    assert!(text.contains("step by step") && text.len() < MOST_BYTES, "{} bytes", text.len());
    if browser::is_ready() {
        browser::test(script, &json!({ "page": page, "source": source.path }));
    }
}

fn step_through(name: &str, tool: &str, script: &str) {
    if installed(tool) {
        let source = Source::new(name, learner(&format!("watched/{name}")));
        watch("maze", &source, &["--render=a.html", "--time-scale=10"], MAZE).ok();
        in_browser(script, &source);
    }
}

#[test]
fn a_page_steps_through_python() {
    step_through("maze.py", "python3", "steps.test.mjs");
}

#[test]
fn a_page_steps_through_javascript() {
    step_through("maze.js", "node", "steps.test.mjs");
}

#[test]
fn a_page_steps_through_c() {
    step_through("maze.c", "gcc", "steps.test.mjs");
}

#[test]
fn a_page_steps_through_cpp() {
    step_through("maze.cpp", "g++", "steps.test.mjs");
}

#[test]
fn a_page_steps_through_java() {
    step_through("maze.java", "javac", "steps.test.mjs");
}

#[test]
fn the_steps_suit_a_keyboard_and_a_phone() {
    step_through("maze.py", "python3", "desk.test.mjs");
}

#[test]
fn the_page_of_the_posts_failed_program_shows_that_nothing_melts() {
    let Some(post) = shared("posts/lake_union_find_failed.java") else { return };
    if installed("javac") {
        let source = Source::new("Main.java", fs::read(post).unwrap());
        let run = watch("lake", &source, &["--render=a.html", "--time-limit=1"], "1 3\nLXL\n");
        assert!(run.stdout.contains("TLE: "), "{run:?}");
        in_browser("hang.test.mjs", &source);
    }
}

#[test]
fn the_terminal_shows_each_round_and_leaves_out_most_of_a_hangs() {
    if !installed("python3") {
        return;
    }
    let right = learner("watched/maze.py");
    let text = watch("maze", &Source::new("a.py", &right), &["--trace"], MAZE).ok();
    let round = text.split("After round ").nth(2).unwrap();
    let lines = Vec::from_iter(round.lines().skip(1).take(5).map(str::trim));
    assert_eq!(lines, ["dist", "1  2  3< 0", "2  0  0  0", "3< 0  0  0", "queue: (2, 0) (0, 2)"]);
    assert!(text.contains("Printed: 6") && text.contains("ends on line"), "{text}");

    let endless = Source::new("a.py", edited(&right, &[(" and far[y][x] == 0", "")]));
    let text = watch("maze", &endless, &["--trace", "--time-limit=0.3"], "2 2\n11\n01\n").stdout;
    assert!(text.contains("more rounds ...") && text.contains("cut off after"), "{text}");
    assert!(text.lines().count() < 200, "{text}");
}

#[test]
fn the_manuals_walk_shows_what_is_printed_and_cures_its_program() {
    if !installed("python3") {
        return;
    }
    let read = |path| fs::read_to_string(repository().join(path)).unwrap();
    let (manual, program) = (read("docs/watching.md"), read("examples/fire.py"));
    let block = |start, end| manual.split_once(start).unwrap().1.split_once(end).unwrap().0;
    let source = Source::new("fire.py", &program);
    let text = watch("fire", &source, &["--trace"], &read("examples/fire.txt")).stdout;
    assert!(text.contains(block("--trace\n...\n", "...\n")), "{text}");

    let cure = block("```diff\n-", "\n```").split_once("\n+").unwrap();
    assert_eq!(program.lines().nth(34), Some(cure.0));
    let cured = Source::new("fire.py", edited(&program, &[cure]));
    watch("fire", &cured, &[], &read("examples/fire.txt")).ok();
}

#[test]
fn a_failure_says_how_to_see_the_steps_or_why_there_are_none() {
    if !installed("python3") {
        return;
    }
    let source = Source::new("a.py", "print(1)");
    assert!(watch("maze", &source, &[], MAZE).stdout.contains("add `--render report.html`"));
    assert_eq!(watch("maze", &source, &["--json"], MAZE).json()["untraced"], json!(null));

    let large = format!("2 40\n{0}\n{0}\n", "1".repeat(40));
    let why = "since the input is too large";
    assert!(watch("maze", &source, &[], &large).stdout.contains(why));
    let json = watch("maze", &source, &["--json", "--render=a.html"], &large).json();
    assert_eq!(json["untraced"], "too-large");
    assert!(fs::read_to_string(source.folder.path().join("a.html")).unwrap().contains(why));
}

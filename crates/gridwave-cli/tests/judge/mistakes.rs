//! The mistakes that any problem invites, in real programs.

use std::fs;

use serde_json::Value;

use crate::common::{installed, run};
use crate::{GRIDWAVE, SHRINK_NOTHING, Source, edited, in_crate, judge, learner, summary};

/// The judgement of a program of `learners/mistaken`, whose name starts with its problem.
fn judge_mistaken(name: &str, args: &[&str]) -> Value {
    let path = in_crate("tests/learners/mistaken").join(name);
    judge(name.split('_').next().unwrap(), &[&[path.to_str().unwrap()], args].concat())
}

#[test]
fn ticks_in_a_char_fail_on_a_late_flower() {
    if installed("g++") {
        let name = "garden_ticks_in_a_char";
        let json = judge_mistaken(&format!("{name}.cpp"), &["--shrink-time", "1"]);
        assert_eq!(summary(&json), "WA narrow-integer");
        // How far it shrinks in a second depends on the machine, but a flower is always missed.
        let flowers = |key: &str| json["counterexample"][key].as_str().unwrap().parse::<u32>();
        assert!(flowers("got").unwrap() < flowers("expected").unwrap());
        let late = fs::read_to_string(in_crate(&format!("tests/learners/mistaken/{name}.in")));
        assert_eq!(run(&["solve", "garden"], late.unwrap()).ok(), "1\n");
    }
}

#[test]
fn a_marker_that_a_tick_can_reach_is_named() {
    for marker in [99, 999].into_iter().filter(|_| installed("g++")) {
        let bugs = [
            ("char when", "int when"),
            ("if (colour[y][x] == 3) continue;", &format!("if (when[y][x] == {marker}) continue;")),
            ("colour[ny][nx] = 3;", &format!("when[ny][nx] = {marker};")),
        ];
        let text = edited(&learner("mistaken/garden_ticks_in_a_char.cpp"), &bugs);
        let source = Source::new("a.cpp", text);
        let json = judge("garden", &[&source.path, SHRINK_NOTHING]);
        assert_eq!(summary(&json), "WA limit-too-low");
    }
}

#[test]
fn a_negative_index_is_not_taken_for_a_diagonal_move() {
    if installed("python3") {
        let json = judge_mistaken("lake_negative_index.py", &[]);
        assert_eq!(summary(&json), "WA wraps-round-the-edge");
    }
}

#[test]
fn marking_a_cell_as_it_leaves_the_queue_is_named() {
    if installed("g++") {
        let json = judge_mistaken("lake_visited_at_pop.cpp", &[]);
        assert!(["MLE", "TLE"].contains(&json["verdict"].as_str().unwrap()), "{json}");
        assert_eq!(json["diagnosis"]["id"], "marks-visited-late");
    }
}

#[test]
fn reading_a_file_is_named() {
    if installed("node") {
        assert_eq!(summary(&judge_mistaken("lake_reads_a_file.js", &[])), "RE reads-a-file");
    }
    if installed("gcc") {
        let bug = ("int main(void) {", "int main(void) { freopen(\"input.txt\", \"r\", stdin);");
        let source = Source::new("a.c", edited(&learner("lake/right.c"), &[bug]));
        assert_eq!(judge("lake", &[&source.path])["diagnosis"]["id"], "reads-a-file");
    }
}

#[test]
fn a_right_program_in_cpython_is_told_of_pypy() {
    if installed("python3") {
        // It goes by the clock, so that it needs about twice the limit on any machine.
        let text = format!(
            "import subprocess, sys, time
lake = sys.stdin.buffer.read()
subprocess.run([{GRIDWAVE:?}, 'lake'], input=lake)
while time.process_time() < len(lake) / 1500**2: pass"
        );
        let json = judge("lake", &[&Source::new("a.py", text).path, "--time-limit", "0.5"]);
        assert_eq!(summary(&json), "TLE right-but-slow");
        let hint = json["diagnosis"]["hint"].as_str().unwrap();
        assert!(hint.contains("PyPy") && hint.contains("--time-scale"), "{hint}");
    }
}

#[test]
fn void_main_is_told_of_its_exit_code() {
    if installed("gcc") {
        assert_eq!(summary(&judge_mistaken("lake_void_main.c", &[])), "RE exit-code");
    }
}

#[test]
fn an_array_that_is_too_small_is_named() {
    if installed("g++") {
        let bug = ("char when[50][50]", "int when[20][50]");
        let text = edited(&learner("mistaken/garden_ticks_in_a_char.cpp"), &[bug]);
        let source = Source::new("a.cpp", text);
        let json = judge("garden", &[&source.path, SHRINK_NOTHING]);
        assert_eq!(json["diagnosis"]["id"], "out-of-bounds");
    }
}

#[test]
fn an_answer_that_varies_is_unsteady() {
    if installed("python3") {
        let source = Source::new("a.py", "import random\nprint(random.getrandbits(60))");
        assert_eq!(summary(&judge("lake", &[&source.path])), "WA unsteady");
    }
}

#[test]
fn a_crash_that_no_solver_explains_is_named_by_its_cause() {
    let programs = [
        ("input()\nprint(int(input()))\n", "RE misreads-the-input"),
        ("day = 0\ndef melt():\n    day += 1\nmelt()\n", "RE reads-before-setting"),
        ("def root(cell):\n    return root(cell)\nroot(0)\n", "RE endless-recursion"),
        ("print(1 // 0)\n", "RE"),
    ];
    for (text, expected) in programs.into_iter().filter(|_| installed("python3")) {
        assert_eq!(summary(&judge("lake", &[&Source::new("a.py", text).path])), expected);
    }
}

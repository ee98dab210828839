//! Right programs are accepted by whichever compilers are installed. CI runs these tests with the
//! system's, and again with the newest.

use serde_json::{Value, json};

use crate::common::installed;
use crate::{SHRINK_NOTHING, Source, in_crate, judge, judge_once, summary};

/// The time limit is generous, so that a busy machine changes no verdict.
fn judge_learner(problem: &str, path: &str) -> Value {
    let path = in_crate("tests/learners").join(path);
    judge(problem, &[path.to_str().unwrap(), "--time-scale", "10", SHRINK_NOTHING])
}

#[track_caller]
fn assert_accepted(tool: &str, problem: &str, path: &str) {
    if installed(tool) {
        let json = judge_learner(problem, path);
        let shown = json!([summary(&json), json["findings"], json["caveats"]]);
        assert_eq!(shown, json!(["AC", [], []]), "{path}: {json}");
    }
}

#[test]
fn c_may_lack_a_header_or_the_type_of_main() {
    assert_accepted("gcc", "maze", "unlucky/maze_no_header.c");
    assert_accepted("gcc", "maze", "unlucky/maze_bare_main.c");
}

#[test]
fn c_and_cpp_may_do_all_that_an_older_compiler_only_warned_of() {
    let c = "#include <stdlib.h>
        int order(int *a, int *b) { return *a - *b; }
        nothing(a) { if (0 < a < 2) return; }
        int main() { int v[2] = {0}; char c = NULL; long *p = v; qsort(v, 2, 4, order); nothing(1); printf(\"%d\", c); }";
    let cpp = "#include <iostream>
        struct Cell { int row; };
        int main(int n, char **) { register uint8_t k = 0; Cell c = {n + 0L}; std::cout << k * c.row; }";
    for (tool, name, text) in [("gcc", "a.c", c), ("g++", "a.cpp", cpp)] {
        if installed(tool) {
            let json = judge_once(&[&Source::new(name, text).path]);
            assert_eq!(json["verdict"], "AC", "{}", json["compile_errors"]);
        }
    }
}

#[test]
fn c_and_cpp_that_are_wrong_everywhere_are_still_refused() {
    for (tool, name, text) in [
        ("gcc", "a.c", "main() { absent(); }"),
        ("g++", "a.cpp", "int main() { uint8_t k = absent; }"),
    ] {
        if installed(tool) {
            let json = judge_once(&[&Source::new(name, text).path]);
            assert!(json["compile_errors"].as_str().unwrap().contains("absent"), "{json}");
        }
    }
}

#[test]
fn c_may_keep_a_scratch_file() {
    assert_accepted("gcc", "maze", "unlucky/maze_scratch_file.c");
}

#[test]
fn c_with_an_endless_log_is_stopped_at_the_cap() {
    if installed("gcc") {
        let path = in_crate("tests/learners/unlucky/maze_endless_log.c");
        let json = judge_once(&[path.to_str().unwrap(), "--time-scale", "10"]);
        assert_eq!(json["verdict"], "OLE");
        assert!(json["own_input"]["ending"].as_str().unwrap().contains("64 MB to files"), "{json}");
    }
}

#[test]
fn c_with_a_huge_array_is_told_its_size() {
    if installed("gcc") {
        // It crashes even where there is room for it.
        let text = crate::learner("unlucky/maze_huge_array.c").replace("[m]=1;", "[m]=1;abort();");
        let json = judge_once(&[&Source::new("a.c", text).path]);
        let words = json["own_input"]["ending"].as_str().or(json["compile_errors"].as_str());
        let words = words.unwrap();
        assert!(
            words.contains("global arrays take 38147 MB")
                || words.contains("global arrays are too large"),
            "{json}"
        );
        assert_eq!(json["caveats"], json!([]));
    }
}

#[test]
fn cpp_is_accepted() {
    assert_accepted("g++", "garden", "garden/right.cpp");
}

#[test]
fn javascript_has_its_memory_and_its_time() {
    assert_accepted("node", "wall", "unlucky/wall.js");
    assert_accepted("node", "virus", "unlucky/virus.js");
}

#[test]
fn java_is_accepted() {
    assert_accepted("javac", "maze", "maze/right.java");
}

#[test]
fn python_is_accepted() {
    assert_accepted("python3", "maze", "maze/right.py");
}

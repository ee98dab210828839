//! Each mistake gets its id, and a bug outside the list gets none.

use serde_json::Value;

use crate::common::{installed, run, shared};
use crate::{
    GRIDWAVE, SHRINK_FULLY, SHRINK_NOTHING, Source, edited, in_crate, judge, learner, summary,
};

/// Checks the judgement's summary, and that its counter-example is tiny, valid and rightly answered.
#[track_caller]
fn assert_caught(problem: &str, json: &Value, expected: &str) {
    let counterexample = &json["counterexample"];
    assert_eq!(summary(json), expected, "{counterexample}");
    let input = counterexample["input"].as_str().unwrap();
    assert_eq!(run(&["solve", problem, "--strict"], input).ok().trim(), counterexample["expected"]);
    assert_ne!(counterexample["got"], counterexample["expected"]);
    let sides = input.split_whitespace().take(2).map(|it| it.parse::<usize>().unwrap());
    assert!(sides.product::<usize>() <= if problem == "lake" { 8 } else { 12 }, "{input}");
}

/// Judges the learner's program at `path`, with these bugs made in it.
#[track_caller]
fn assert_bugs(tool: &str, path: &str, bugs: &[(&str, &str)], expected: &str) {
    let (problem, name) = path.split_once('/').unwrap();
    if installed(tool) {
        let source = Source::new(name, edited(&learner(path), bugs));
        assert_caught(problem, &judge(problem, &[&source.path]), expected);
    }
}

#[test]
fn a_day_before_the_first_check_is_named_whatever_is_printed() {
    let expected = "WA melts-before-checking";
    assert_bugs("python3", "lake/melts_before_checking.py", &[], expected);
    assert_bugs("gcc", "lake/right.c", &[("printf(", "if (low) printf(")], expected);
}

#[test]
fn a_swans_cell_that_melts_nothing_is_named_whether_or_not_the_program_hangs() {
    assert_bugs("g++", "lake/swan_cell_not_water.cpp", &[], "WA swan-cell-not-water");
    let hangs = [
        ("days = 0", "days = 0\nwater -= {first, second}"),
        ("& water)", "& (water | {second}))"),
        ("    days += 1\n    water |= around(water)\n", ""),
        (
            "print(days)",
            "    if second not in reached:\n        days += 1\n        water |= around(water)\nprint(days)",
        ),
    ];
    if installed("python3") {
        let source = Source::new("a.py", edited(&learner("lake/melts_before_checking.py"), &hangs));
        let json = judge("lake", &[&source.path, "--time-limit", "1"]);
        assert_caught("lake", &json, "TLE swan-cell-not-water");
    }
}

#[test]
fn idle_ponds_are_named() {
    assert_bugs("node", "lake/only_swan_ponds_melt.js", &[], "WA only-swan-ponds-melt");
}

#[test]
fn melting_in_place_is_named() {
    assert_bugs("javac", "lake/MeltsInPlace.java", &[], "WA melts-in-place");
}

#[test]
fn diagonal_moves_are_named() {
    assert_bugs("rustc", "lake/moves_diagonally.rs", &[], "WA moves-diagonally");
}

#[test]
fn a_debugging_line_is_named() {
    let bug = ("int middle =", "printf(\"%d %d\\n\", low, high); int middle =");
    assert_bugs("gcc", "lake/right.c", &[bug], "WA extra-output");
}

#[test]
fn two_mistakes_at_once_are_both_named() {
    let bugs = [("steps = ", "steps = ((1, 1), (1, -1), (-1, 1), (-1, -1)) + ")];
    let expected = "WA melts-before-checking moves-diagonally";
    assert_bugs("python3", "lake/melts_before_checking.py", &bugs, expected);
}

#[test]
fn flowers_that_spread_are_named() {
    let bug = ("        green, red = green ^ both, red ^ both\n", "        red ^= both\n");
    assert_bugs("python3", "garden/right.py", &[bug], "WA flowers-keep-spreading");
    let bug = ("if (colour[x][y] == 3) continue;", "");
    assert_bugs("g++", "garden/right.cpp", &[bug], "WA flowers-keep-spreading");
}

#[test]
fn flowers_between_ticks_are_named() {
    let bugs = [("&& state[to].1 > time", "&& (state[to].1 > time || state[to].0 + colour == 3)")];
    assert_bugs("rustc", "garden/right.rs", &bugs, "WA ignores-arrival-time");
}

#[test]
fn a_colour_with_a_head_start_is_named() {
    let bug =
        ("    count = 0\n", "    count = 0\n    green = spread(green) & dry\n    dry &= ~green\n");
    assert_bugs("python3", "garden/right.py", &[bug], "WA colours-out-of-step");
}

#[test]
fn moving_one_cell_of_each_colour_to_the_next_round_is_named() {
    let bug = ("red ^ both\n", "red ^ both\n        green, red = green & -green, red & -red\n");
    assert_bugs("python3", "garden/right.py", &[bug], "WA colours-out-of-step");
}

#[test]
fn flowers_of_one_colour_and_flowers_counted_twice_are_told_apart() {
    let differ = "colour[u][v] + colour[x][y] == 3";
    let bug = (differ, "colour[u][v] != 3");
    assert_bugs("g++", "garden/right.cpp", &[bug], "WA colour-meets-itself");
    let bug = (differ, "colour[u][v] != colour[x][y]");
    assert_bugs("g++", "garden/right.cpp", &[bug], "WA flower-counted-twice");
}

#[test]
fn a_symptom_is_named_where_many_bugs_share_it() {
    let bug = ("when[u][v] = when[x][y] + 1,", "");
    assert_bugs("g++", "garden/right.cpp", &[bug], "WA always-zero");
    let bug = (", q.push({u, v});", ";");
    assert_bugs("g++", "garden/right.cpp", &[bug], "WA spread-stops-early");
}

#[test]
fn soil_that_blocks_is_named() {
    assert_bugs("node", "garden/right.js", &[("kind > 0", "kind > 1")], "WA plain-soil-blocks");
}

#[test]
fn skipped_placements_and_leaking_state_are_named() {
    let skips = ("in combinations(used, g)", "in [used[:g]]");
    assert_bugs("python3", "garden/right.py", &[skips], "WA misses-placements");
    assert_bugs("node", "garden/right.js", &[("empty.slice()", "empty")], "WA misses-placements");
}

#[test]
fn bugs_in_counting_and_in_moving_are_named() {
    assert_bugs("gcc", "lake/right.c", &[("\\n\", low)", "\\n\", low + 1)")], "WA off-by-one");
    assert_bugs("gcc", "lake/right.c", &[("{1, -1}", "{1, 1}")], "WA misses-a-direction");
    let bug = ("== when[x][y] + 1", "== when[x][y]");
    assert_bugs("g++", "garden/right.cpp", &[bug], "WA compares-wrong-tick");
    assert_bugs("python3", "garden/right.py", &[("kind != \"0\"", "kind")], "WA lakes-ignored");
}

#[test]
fn bugs_outside_the_list_get_a_counterexample_and_no_diagnosis() {
    for bug in [("\\n\", low)", "\\n\", low * low)"), ("\\n\", low)", "\\n\", 1)")] {
        assert_bugs("gcc", "lake/right.c", &[bug], "WA");
    }
}

#[test]
fn a_failure_on_a_large_input_only_is_shrunk_to_its_threshold() {
    let script = r#"input=$(cat); set -- $input; [ "$2" -le 40 ] && echo "$input" | "$0" lake"#;
    let json = judge("lake", &["--", "sh", "-c", script, GRIDWAVE]);
    assert_eq!(summary(&json), "RE");
    let input = json["counterexample"]["input"].as_str().unwrap();
    assert!(input.split_whitespace().nth(1) == Some("41") && !input.contains('X'), "{input}");
}

/// A packaged program's folder is the verdict that it must get, and its name is its mistake.
/// `.ci/steps/problem-packages` puts all the accepted ones to the same suites, so here it is enough
/// to judge those with several grids, two lines of answer, or a time limit of their own.
#[test]
#[ignore = "slow: .ci/steps/programs runs it"]
fn every_problems_packaged_programs_get_their_verdicts() {
    for problem in gridwave_problems::ALL.iter().filter(|_| installed("g++")) {
        for (path, text) in problem.spec().package.submissions {
            let (folder, file) = path.split_once('/').unwrap();
            let mistake = file.trim_end_matches(".cpp").replace('_', "-");
            let expected = match folder {
                "accepted" if ["fires", "cheese", "virus"].contains(&problem.spec().name()) => {
                    "AC".to_owned()
                }
                "accepted" => continue,
                "wrong_answer" => format!("WA {mistake}"),
                _ => format!("TLE {mistake}"),
            };
            let source = Source::new(file, text);
            let json = judge(problem.spec().name(), &[&source.path, SHRINK_NOTHING]);
            assert_eq!(summary(&json), expected, "{}: {path}", problem.spec().name());
        }
    }
}

#[test]
fn trying_every_order_of_all_the_sites_is_named_though_a_small_garden_shows_it() {
    if installed("python3") {
        let bugs = [
            ("import combinations", "import permutations"),
            ("combinations(sites, g + r)", "(order[: g + r] for order in permutations(sites))"),
            ("combinations(used, g)", "[used[:g]]"),
        ];
        let source = Source::new("a.py", edited(&learner("garden/right.py"), &bugs));
        let json = judge("garden", &[&source.path, "--time-limit", "2"]);
        assert_eq!(summary(&json), "TLE tries-permutations");
    }
}

#[test]
fn a_hang_on_late_answers_is_shrunk_and_not_taken_for_a_slow_method() {
    if installed("g++") {
        let source = Source::new("a.cpp", learner("lake/tiny_day_counter.cpp"));
        let json = judge("lake", &[&source.path, "--time-limit", "0.3", "--shrink-time", "1"]);
        assert_eq!(summary(&json), "TLE narrow-integer");
        let kind = json["counterexample"]["kind"].as_str();
        assert!(matches!(kind, Some("minimal" | "partly-shrunk")), "{kind:?}");
        let failed = json["tests"].as_array().unwrap().last().unwrap();
        assert_eq!(failed["ending"], "was still running after 0.3 s");
    }
}

#[test]
fn a_huge_local_array_is_not_taken_for_deep_recursion() {
    if installed("g++") {
        let array = "volatile char spare[rows * cols * 256];\nspare[0] = 0;\nconst int stride";
        let bugs = [("signed char day", "int day"), ("const int stride", array)];
        let source = Source::new("a.cpp", edited(&learner("lake/tiny_day_counter.cpp"), &bugs));
        let json = judge("lake", &[&source.path, "--memory-limit", "32", SHRINK_NOTHING]);
        assert_eq!(summary(&json), "RE");
    }
}

/// The judgement on a right Python program for one of the smaller problems, with these bugs in it.
fn judge_bugs(problem: &str, bugs: &[(&str, &str)], shrinking: &str) -> Value {
    let path = in_crate(&format!("../../bench/faulty/family/{problem}.py"));
    let source = Source::new("a.py", edited(&std::fs::read_to_string(path).unwrap(), bugs));
    judge(problem, &[&source.path, shrinking])
}

#[test]
fn a_round_that_reads_the_queues_size_anew_is_named() {
    if installed("python3") {
        let rereads =
            "for _ in itertools.takewhile(lambda it: it < len(water), itertools.count()):";
        let bugs = [
            ("from coll", "import itertools\nfrom coll"),
            ("for _ in range(len(water)):", rereads),
        ];
        assert_eq!(summary(&judge_bugs("flood", &bugs, SHRINK_FULLY)), "WA uneven-rounds");
    }
}

#[test]
fn a_program_that_expects_other_spaces_or_line_breaks_is_told_which() {
    let by_chars = "g = [list(sys.stdin.read(c)) for _ in range(r)]";
    let cases = [
        ("flood", ("list(input())", "input().split()"), "if there are spaces"),
        (
            "flood",
            ("g = [list(input()) for _ in range(r)]", &*format!("import sys\n{by_chars}")),
            "no line breaks",
        ),
        (
            "cheese",
            ("list(map(int, input().split())) for", "list(map(int, input().strip())) for"),
            "the input has spaces",
        ),
    ];
    for (problem, bug, hint) in cases.into_iter().filter(|_| installed("python3")) {
        let diagnosis = &judge_bugs(problem, &[bug], SHRINK_FULLY)["diagnosis"];
        assert_eq!(diagnosis["id"], "misreads-the-input", "{bug:?}");
        assert!(diagnosis["hint"].as_str().unwrap().contains(hint), "{diagnosis}");
    }
}

#[test]
fn counting_an_icebergs_pieces_by_recursion_is_named() {
    if installed("python3") {
        let bugs = [("while q:", "if q:"), ("q.append((x + dx, y + dy))", "visit(x + dx, y + dy)")];
        assert_eq!(summary(&judge_bugs("iceberg", &bugs, SHRINK_NOTHING)), "RE deep-recursion");
    }
}

#[test]
fn deep_recursion_is_named_with_or_without_a_message() {
    if installed("python3") && installed("gcc") {
        let source = Source::new("a.py", learner("lake/deep_recursion.py"));
        let json = judge("lake", &[&source.path, SHRINK_NOTHING]);
        assert_eq!(summary(&json), "RE deep-recursion");

        let flood = "static int flood(int at, int day) {
            volatile char frame[256];
            if (seen[at] || melt[at] < 1 || melt[at] > day + 1) return 0;
            seen[at] = 1;
            for (frame[0] = 0; frame[0] < 4; frame[0]++) flood(at + step[(int)frame[0]], day);
            return seen[swan[1]];
        }\nstatic int linked";
        let call = "return flood(swan[0], day);";
        let bugs = [("static int linked", flood), ("line[tail++] = swan[0];", call)];
        let source = Source::new("a.c", edited(&learner("lake/right.c"), &bugs));
        let json = judge("lake", &[&source.path, SHRINK_NOTHING, "--time-scale", "5"]);
        assert_eq!(json["diagnosis"]["id"], "deep-recursion");
    }
}

#[test]
fn the_failed_post_hangs_on_a_tiny_lake_and_is_told_of_its_empty_queue() {
    if let Some(post) = shared("posts/lake_union_find_failed.java").filter(|_| installed("javac")) {
        let json = judge("lake", &[post.to_str().unwrap()]);
        assert_caught("lake", &json, "TLE makes-no-progress");
        let fact = &json["findings"][0];
        assert_eq!(fact["line"], 78);
        assert!(fact["message"].as_str().unwrap().starts_with("`queue` is empty whenever line 78"));
    }
}

//! `gridwave lake` and `gridwave garden`, as a user runs them.

use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use crate::common::{feed, gridwave, run, shared};

const METHODS: [(&str, &[&str]); 2] =
    [("lake", &["fast", "two-queue", "union-find"]), ("garden", &["fast", "bfs"])];

fn generated(args: &str) -> String {
    run(&[&["gen"], &args.split(' ').collect::<Vec<_>>()[..]].concat(), "").ok()
}

#[test]
fn every_method_answers_every_published_case() {
    let Some(cases) = shared("cases") else { return };
    for (problem, methods) in METHODS {
        let files = std::fs::read_dir(cases.join(problem)).unwrap().map(|it| it.unwrap().path());
        let inputs: Vec<_> =
            files.filter(|it| it.extension().is_some_and(|it| it == "in")).collect();
        assert!(inputs.len() >= 10);
        for input in inputs {
            let expected = std::fs::read_to_string(input.with_extension("out")).unwrap();
            for method in methods {
                let answer = run(&[problem, input.to_str().unwrap(), "--method", method], "").ok();
                assert_eq!(answer, format!("{}\n", expected.trim()), "{method} on {input:?}");
            }
        }
    }
}

#[test]
fn the_helps_example_has_the_answer_that_it_claims() {
    for (problem, _) in METHODS {
        let help = run(&[problem, "--help"], "").ok();
        let (_, format) = help.split_once("Input: ").unwrap();
        let example = format.split("\n\n").nth(1).unwrap();
        let answer = run(&[problem], example).ok();
        let words = format.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.contains(&format!("here {}.", answer.trim())), "{answer} for {format}");
    }
}

#[test]
fn the_lakes_json_has_the_route_and_its_bottleneck() {
    let expected = json!({
        "day": 1,
        "swans": [[0, 0], [1, 2]],
        "route": [[0, 0], [0, 1], [0, 2], [1, 2]],
        "bottleneck": [0, 2],
    });
    assert_eq!(run(&["lake", "--json"], "2 3\nLXX\nXXL\n").json(), expected);
    assert_eq!(run(&["lake", "--json", "-"], "1 2\nLL\n").json()["bottleneck"], json!(null));
}

#[test]
fn the_gardens_json_has_the_placement_and_its_flowers() {
    let expected = json!({
        "flowers": 2,
        "green": [[0, 0]],
        "red": [[1, 1]],
        "blooms": [[0, 1], [1, 0]],
        "optimal": true,
    });
    assert_eq!(run(&["garden", "--json"], "2 2 1 1\n2 1\n1 2\n").json(), expected);
}

#[test]
fn the_output_depends_on_neither_method_nor_threads_nor_vector_path() {
    let inputs =
        ["lake --shape floes --rows 200 --cols 300", "garden --rows 45 --cols 45 --sites 13"];
    for ((problem, methods), input) in METHODS.into_iter().zip(inputs.map(generated)) {
        let expected = run(&[problem, "--json", "--method", methods[1]], &input).ok();
        for (path, threads) in [("portable", "1"), ("sse2", "2"), ("sse4.2", "3"), ("avx2", "64")] {
            let mut command = gridwave();
            command.args([problem, "--json", "--threads", threads]).env("GRIDWAVE_SIMD", path);
            assert_eq!(feed(&mut command, input.as_bytes()).ok(), expected, "{path}");
        }
    }
}

#[test]
fn the_version_names_the_vector_path() {
    let version = feed(gridwave().arg("--version").env("GRIDWAVE_SIMD", "portable"), b"").ok();
    assert!(version.ends_with("(vector path: portable)\n"), "{version}");
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&["completions", shell], "").ok().contains("time-limit"), "{shell}");
    }
}

#[test]
fn bad_options_are_refused() {
    for option in [
        "--threads=0",
        "--method=dfs",
        "--shard=0/2",
        "--shard=3/2",
        "--shard=2",
        "--time-limit=-1",
        "--time-limit=nan",
    ] {
        let message = run(&["garden", option], "1 2 1 1\n2 2\n").refused();
        assert!(message.contains(option.split('=').next().unwrap()), "{message}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = gridwave();
    command.args(["gen", "lake", "--rows", "2000", "--cols", "2000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

const VAST: &str = "garden --shape open --rows 100 --cols 100 --sites 60 --green 8 --red 8";

#[test]
fn a_search_of_days_is_refused_with_its_size_and_the_ways_out() {
    let message = run(&["garden"], generated(VAST)).refused();
    for part in
        ["1,925,459,797,247,736,750 placements", "--time-limit", "4813650 parts", "--no-limit"]
    {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn a_time_limit_gives_a_placement_that_is_marked_as_not_proven() {
    let cut = run(&["garden", "--json", "--time-limit", "0.2"], generated(VAST));
    assert!(cut.code == Some(0) && cut.stderr.contains("not proven"), "{cut:?}");
    assert_eq!(cut.json()["optimal"], false);
    assert_eq!(cut.json()["flowers"], cut.json()["blooms"].as_array().unwrap().len());

    let finished = run(&["garden", "--json", "--time-limit", "600"], generated("garden"));
    assert_eq!((&finished.json()["optimal"], finished.stderr.as_str()), (&json!(true), ""));
}

#[test]
fn the_best_shard_has_the_answer() {
    let garden = generated("garden --rows 30 --cols 30 --sites 13");
    let shards = (1..=5)
        .map(|index| run(&["garden", "--json", &format!("--shard={index}/5")], &garden).json());
    let flowers =
        shards.inspect(|it| assert_eq!(it["optimal"], false)).map(|it| it["flowers"].as_u64());
    assert_eq!(flowers.max().unwrap(), run(&["garden"], &garden).json().as_u64());
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_gives_the_best_so_far() {
    let mut command = gridwave();
    command.args(["garden", "--json", "--no-limit"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), generated(VAST).as_bytes())
        .unwrap();
    // The handler is put in place in several steps, so its being there proves nothing. A second of
    // CPU time can only have gone into the search.
    let is_searching = || {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
        stat.split(' ').nth(13).unwrap().parse::<u32>().unwrap() >= 100
    };
    let pause = || std::thread::sleep(std::time::Duration::from_millis(20));
    assert!((0..30_000).any(|_| (pause(), is_searching()).1));
    let kill = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let cut = crate::common::Run::from(child.wait_with_output().unwrap());
    assert!(cut.code == Some(0) && cut.stderr.contains("interrupted"), "{cut:?}");
    assert_eq!(cut.json()["optimal"], false);
}

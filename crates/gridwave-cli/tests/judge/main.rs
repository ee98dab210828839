//! `gridwave judge`, `grade` and `export`, on programs of our own and of the public.

#![cfg_attr(windows, allow(dead_code, reason = "the tests that need a Unix shell use the rest"))]

#[cfg(unix)]
#[path = "../page/browser.rs"]
mod browser;
#[path = "../common/mod.rs"]
mod common;

#[cfg(unix)]
mod class;
#[cfg(unix)]
mod diagnosis;
#[cfg(unix)]
mod export;
#[cfg(unix)]
mod facts;
mod folders;
#[cfg(unix)]
mod grade;
#[cfg(unix)]
mod hostile;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod lines;
mod manual;
#[cfg(unix)]
mod mistakes;
#[cfg(unix)]
mod options;
#[cfg(unix)]
mod reports;
#[cfg(unix)]
mod resuming;
#[cfg(unix)]
mod school;
#[cfg(unix)]
mod stepping;
#[cfg(unix)]
mod toolchains;
#[cfg(windows)]
mod windows;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

const GRIDWAVE: &str = env!("CARGO_BIN_EXE_gridwave");

/// How far shrinking gets in a given time depends on the machine. So a test whose result may depend
/// on that asks for all of it, or for none.
const SHRINK_FULLY: &str = "--shrink-time=3600";
const SHRINK_NOTHING: &str = "--shrink-time=1e-9";

/// The JSON of `gridwave judge PROBLEM ARGS`, whose exit code must match its verdict.
#[track_caller]
fn judge(problem: &str, args: &[&str]) -> Value {
    let sets_time = args.iter().any(|it| it.starts_with("--shrink-time"));
    let shrinking = if sets_time { &[][..] } else { &[SHRINK_FULLY] };
    let run = common::run(&[&["judge", problem, "--json"], shrinking, args].concat(), "");
    let json = run.json();
    assert_eq!(run.code, Some(i32::from(json["verdict"] != "AC")), "{run:?}");
    json
}

/// The JSON of one run on the smallest lake, whose answer is 0. It spares a test that is about the
/// run alone the hundreds of runs of a diagnosis.
#[track_caller]
fn judge_once(args: &[&str]) -> Value {
    common::run(&[&["judge", "lake", "--json", "--input=-"], args].concat(), "1 2\nLL\n").json()
}

/// A judgement's verdict and the ids of its diagnoses, between spaces.
fn summary(json: &Value) -> String {
    let diagnoses =
        [&json["diagnosis"]].into_iter().chain(json["other_diagnoses"].as_array().unwrap());
    let words = [&json["verdict"]].into_iter().chain(diagnoses.map(|it| &it["id"]));
    words.filter_map(Value::as_str).collect::<Vec<_>>().join(" ")
}

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn learner(path: &str) -> String {
    fs::read_to_string(in_crate("tests/learners").join(path)).unwrap()
}

/// A source file in a folder of its own.
struct Source {
    folder: TempDir,
    path: String,
}

impl Source {
    fn new(name: &str, text: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name).to_str().unwrap().to_owned();
        fs::write(&path, text).unwrap();
        Self { folder, path }
    }
}

/// `text` with each of these slips made in it.
#[track_caller]
fn edited(text: &str, slips: &[(&str, &str)]) -> String {
    slips.iter().fold(text.to_owned(), |text, (right, wrong)| {
        assert!(text.contains(right), "no {right:?}");
        text.replace(right, wrong)
    })
}

//! Programs that misbehave get their verdict, and nothing outlives the judge.

use std::fs;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use crate::common::{gridwave, installed, run};
use crate::{Source, judge, judge_once, summary};

fn shell(script: &str) -> serde_json::Value {
    judge_once(&["--time-limit", "0.2", "--", "sh", "-c", script])
}

#[test]
fn floods_spins_and_sleeps_are_stopped() {
    assert_eq!(summary(&judge_once(&["--time-limit", "60", "--", "yes"])), "OLE");
    assert_eq!(summary(&shell("yes >&2")), "TLE");
    assert_eq!(summary(&shell("while :; do :; done")), "TLE");
    assert_eq!(summary(&shell("sleep 600")), "TLE");
}

#[test]
fn a_memory_hog_is_stopped_even_in_a_child_process() {
    if installed("python3") {
        let script = "python3 -c 'hoard = [bytes([1]) * 2**20 for _ in range(999)]'; echo 0";
        let json =
            judge_once(&["--memory-limit", "30", "--time-limit", "60", "--", "sh", "-c", script]);
        assert_eq!(summary(&json), "MLE");
    }
}

#[test]
fn peak_memory_is_the_programs_own() {
    let memory = shell("echo -1")["tests"][0]["memory_kib"].as_u64().unwrap();
    assert!((100..8000).contains(&memory), "{memory}");
}

#[test]
fn a_crash_names_its_signal_or_code_and_shows_the_end_of_its_errors() {
    let text = |script| run(&["judge", "lake", "--", "sh", "-c", script], "").stdout;
    assert!(text("kill -SEGV $$").contains("SIGSEGV"));
    let text = text(r"seq 100000 >&2; printf '\033[2Jlast words' >&2; exit 7");
    assert!(text.contains("exit code 7") && text.contains("[2Jlast words"), "{text}");
    assert!(!text.contains('\x1b') && text.len() < 4000, "{text}");
}

/// Starts a sleeper, in a session of its own where that is possible, and lists both in `$0`.
const FORKS: &str = "$(command -v setsid) sleep 600 & echo $! $$ >> \"$0\"";

pub fn eventually(holds: impl Fn() -> bool) {
    let mut waits = (0..3000).map(|_| std::thread::sleep(Duration::from_millis(20)));
    assert!(waits.any(|()| holds()));
}

pub fn signal(name: &str, pid: &str) -> bool {
    let mut kill = Command::new("sh");
    kill.args(["-c", &format!("kill -{name} {pid}")]).stderr(Stdio::null());
    kill.status().unwrap().success()
}

fn all_ended(list: &Source) -> bool {
    let pids = fs::read_to_string(&list.path).unwrap();
    !pids.is_empty() && !pids.split_whitespace().any(|pid| signal("0", pid))
}

#[test]
fn a_programs_children_end_with_it() {
    let list = Source::new("pids", "");
    let json = judge("lake", &["--", "sh", "-c", &format!("{FORKS}; echo 0"), &list.path]);
    assert_eq!(summary(&json), "WA always-zero");
    assert!(all_ended(&list));
}

#[test]
fn nothing_outlives_a_judge_that_is_interrupted_or_killed() {
    // A background job ignores Ctrl-C, and so would the judge. A handler is not inherited.
    let always = Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always).unwrap();
    for name in ["INT", "KILL"] {
        let (list, temporary) = (Source::new("pids", ""), tempfile::tempdir().unwrap());
        let mut command = gridwave();
        command.args(["judge", "lake", "--time-limit", "600", "--", "sh", "-c"]);
        command.args([&format!("{FORKS}; wait"), &list.path]).env("TMPDIR", temporary.path());
        let mut judge = command.spawn().unwrap();
        eventually(|| fs::metadata(&list.path).unwrap().len() > 0);
        assert!(signal(name, &judge.id().to_string()));
        assert_eq!(judge.wait().unwrap().code(), None);
        eventually(|| all_ended(&list));
        assert!(name == "KILL" || fs::read_dir(temporary.path()).unwrap().next().is_none());
    }
}

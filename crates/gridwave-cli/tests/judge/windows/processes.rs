//! Nothing that a program starts outlives it, or the judge.

use std::os::windows::process::CommandExt;
use std::process::{Child, Stdio};
use std::time::Duration;
use std::{fs, thread};

use super::{Desk, LAKE};
use crate::common::{installed, run};

const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// Starts a child apart from itself, which starts another and ends. The program and that orphan each
/// hold a file open, which Windows won't remove until they are gone.
const STARTS_AN_ORPHAN: &str = "
import os, subprocess, sys, time
role = sys.argv[1]
def start(role):
    flags = subprocess.DETACHED_PROCESS | subprocess.CREATE_NEW_PROCESS_GROUP
    subprocess.Popen([sys.executable, __file__, role], creationflags=flags)
if role == 'child':
    start('orphan')
elif role == 'orphan':
    with open('orphan', 'w'):
        time.sleep(600)
else:
    held = open('program', 'w')
    start('child')
    while not os.path.exists('orphan'):
        time.sleep(0.01)
    print(1, flush=True)
    while role == 'stays':
        pass
";

fn eventually(mut holds: impl FnMut() -> bool) {
    assert!((0..3000).any(|_| holds() || (thread::sleep(Duration::from_millis(20)), false).1));
}

/// It fails for a process that never ran, too.
fn has_ended(desk: &Desk, role: &str) -> bool {
    fs::remove_file(desk.path(role)).is_ok()
}

#[test]
fn children_end_with_a_program_that_ends_or_runs_out_of_time() {
    for (role, seconds, verdict) in [("ends", "60", "AC"), ("stays", "20", "TLE")] {
        if installed("python") {
            let desk = Desk::with("a.py", STARTS_AN_ORPHAN);
            let json = desk.try_once(&["--time-limit", seconds, "--", "python", "a.py", role]);
            assert_eq!([&json["verdict"], &json["own_input"]["got"]], [verdict, "1"]);
            assert!(has_ended(&desk, "program") && has_ended(&desk, "orphan"));
        }
    }
}

/// A judge on a console of its own, whose program is running.
fn judge_at_work(desk: &Desk) -> Child {
    desk.write("lake.txt", LAKE);
    let mut command = desk.gridwave(&["judge", "lake", "--input=lake.txt", "--time-limit=600"]);
    command.args(["--", "python", "a.py", "stays"]).stdout(Stdio::null());
    let judge = command.creation_flags(CREATE_NO_WINDOW).spawn().unwrap();
    eventually(|| desk.path("orphan").exists());
    assert!(!has_ended(desk, "program") && !has_ended(desk, "orphan"));
    judge
}

#[test]
fn nothing_outlives_ctrl_c() {
    if installed("python") {
        let desk = Desk::with("a.py", STARTS_AN_ORPHAN);
        let mut judge = judge_at_work(&desk);
        run(&["--alarm-for-judge", "0", &judge.id().to_string()], "").ok();
        assert_eq!(judge.wait().unwrap().code(), Some(0xC000_013A_u32 as i32));
        assert!(has_ended(&desk, "program") && has_ended(&desk, "orphan") && desk.has_no_litter());
    }
}

#[test]
fn nothing_outlives_a_judge_that_is_killed() {
    if installed("python") {
        let desk = Desk::with("a.py", STARTS_AN_ORPHAN);
        let mut judge = judge_at_work(&desk);
        judge.kill().and_then(|()| judge.wait()).unwrap();
        ["program", "orphan"].into_iter().for_each(|role| eventually(|| has_ended(&desk, role)));
    }
}

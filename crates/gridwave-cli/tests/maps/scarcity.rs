//! Too little memory, a full disk or Ctrl-C ends a run cleanly, and leaves nothing behind.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::common::{self, Run, feed, repository};

/// Runs the command after `ulimit LIMIT`.
fn under(limit: &str, folder: &Path, args: &str) -> Run {
    let script = format!("ulimit {limit}; exec \"$0\" {args}");
    let mut shell = Command::new("sh");
    feed(shell.current_dir(folder).args(["-c", &script, env!("CARGO_BIN_EXE_gridwave")]), b"")
}

/// A folder with only `map.npy`, a square of zeros but for a 7 in the last cell.
fn with_map(side: usize) -> TempDir {
    with_cells(side, [vec![0; side * side - 1], vec![7]].concat())
}

fn with_cells(side: usize, cells: Vec<u8>) -> TempDir {
    let header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({side}, {side})}}\n");
    let start = [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes()].concat();
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("map.npy"), [start, cells].concat()).unwrap();
    folder
}

fn files_in(folder: &TempDir) -> usize {
    fs::read_dir(folder).unwrap().count()
}

/// Runs the command where it can have so many `megabytes`, though no allocation would fail.
fn allowed(megabytes: &str, folder: &TempDir, args: &str) -> Run {
    let mut command = common::gridwave();
    feed(
        command.env("GRIDWAVE_MEMORY_MB", megabytes).current_dir(folder).args(args.split(' ')),
        b"",
    )
}

#[test]
fn a_job_that_would_not_fit_is_refused_by_its_header_with_a_size_that_would() {
    // A file with a hole for its cells, which hold no patch: reading them would end in another error.
    let folder = with_cells(20_000, Vec::new());
    let file = fs::OpenOptions::new().append(true).open(folder.path().join("map.npy")).unwrap();
    file.set_len(file.metadata().unwrap().len() + 400_000_000).unwrap();
    let error = allowed("1074", &folder, "patches map.npy --cost 0=2").refused();
    for words in ["on 20000×20000 cells needs about 7.", "but only 1.0", "leave out --cost"] {
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn every_cells_day_is_written_in_less_memory_than_the_days_would_take() {
    let folder = with_map(3000);
    for file in ["days.npy", "days.tif"] {
        let args = format!("connect map.npy --at 0,0 --metric euclidean --days-out {file}");
        allowed("30", &folder, &args).ok();
    }
    assert!(fs::metadata(folder.path().join("days.npy")).unwrap().len() > 36_000_000);
}

#[test]
fn the_size_that_a_refusal_names_does_fit() {
    let args = "patches map.npy --cost 0=2";
    let error = allowed("100", &with_map(3000), args).refused();
    let side = error.split_once("help: ").and_then(|it| it.1.split_once('×')).unwrap().0;
    let side: usize = side.parse().unwrap();
    let run = allowed("100", &with_map(side), args);
    assert!(side > 1500 && run.code == Some(0), "{side}: {run:?}");
}

#[test]
fn what_only_the_cells_reveal_is_refused_too_and_answered_with_more_memory() {
    let is_speck = |at: usize| at.is_multiple_of(2) && (at / 1200).is_multiple_of(2);
    let specks = with_cells(1200, (0..1200 * 1200).map(|at| is_speck(at).into()).collect());
    let plain = with_map(3000);
    let open = format!("L{}L\n", ".".repeat(2998)) + &(".".repeat(3000) + "\n").repeat(2999);
    fs::write(plain.path().join("lake.txt"), format!("3000 3000\n{open}")).unwrap();
    let nine_points: String =
        (0..9).fold("connect map.npy".into(), |all, it| format!("{all} --at {it}9,9"));
    for (folder, args, little, words) in [
        (&specks, "patches map.npy", "90", "linking 360000 patches needs"),
        (&specks, &nine_points, "20", "needs about"),
        (
            &plain,
            "connect map.npy --barrier 7 --at 0,0 --days-out days.npy",
            "40",
            "round barriers",
        ),
        (&plain, "lake lake.txt --method two-queue", "100", "use the fast method"),
        (&plain, "lake lake.txt --method union-find", "40", "use the fast method"),
    ] {
        let error = allowed(little, folder, args).refused();
        assert!(error.contains(words), "{args}: {error}");
        assert_eq!(allowed("200", folder, args).code, Some(0), "{args}");
    }
    assert!(allowed("1GB", &plain, "lake lake.txt").refused().contains("give whole megabytes"));
}

#[test]
fn a_damaged_header_is_refused_under_a_cap() {
    let faults = repository().join("crates/gridwave-cli/tests/maps/faults");
    for file in ["damaged.png", "damaged.tif"] {
        let error =
            under("-v 262144", &faults, &format!("connect {file} --at 1,0 --at 1,8")).refused();
        assert!(error.contains(file), "{error}");
    }
}

#[test]
fn a_want_of_memory_says_what_was_needed() {
    let folder = with_map(8000);
    for args in [
        "gen lake --rows 60000 --cols 60000",
        "gen garden --rows 5000 --cols 5000",
        "connect map.npy --barrier 7 --at 0,0 --days-out days.tif",
        "connect map.npy --barrier 7 --at 0,0 --at 7000,7000 --at 0,7000",
        "patches map.npy --cost 0=2 --labels-out ids.tif",
    ] {
        let run = under("-v 65536", folder.path(), args);
        assert!(
            run.code == Some(2) && run.stderr.contains("MB more were needed"),
            "{args}: {run:?}"
        );
    }
    assert_eq!(files_in(&folder), 1);
}

#[test]
fn under_any_cap_a_run_ends_well_or_with_an_error() {
    let folder = with_map(1500);
    let args = "connect map.npy --barrier 7 --at 0,0 --at 900,900 --json --render route.png";
    let caps = (20..).step_by(2).map(|megabytes| format!("-v {}", megabytes << 10));
    // Under the lowest caps the program can't even be loaded.
    let caps = caps.skip_while(|cap| under(cap, folder.path(), "--version").code != Some(0));
    let runs = caps.map(|cap| under(&cap, folder.path(), args));
    let mut failures = 0;
    for run in runs.take_while(|run| run.code != Some(0)) {
        assert!(run.code == Some(2) && run.stderr.contains("memory ran out"), "{run:?}");
        assert_eq!(files_in(&folder), 1);
        failures += 1;
    }
    assert!(failures > 0);
}

#[test]
fn too_many_points_are_refused_while_they_are_read() {
    let folder = with_map(2);
    fs::write(folder.path().join("points.csv"), "1,1\n".repeat(1_000_000)).unwrap();
    let error = under("-v 131072", folder.path(), "connect map.npy --points points.csv").refused();
    assert!(error.contains("points.csv has more than 10000 points"), "{error}");
}

#[test]
fn a_file_size_limit_leaves_no_draft() {
    let folder = with_map(500);
    let run = under("-f 8", folder.path(), "connect map.npy --at 0,0 --days-out days.npy");
    assert_eq!((run.code, files_in(&folder)), (Some(2), 1), "{run:?}");
}

#[test]
fn a_signal_while_a_file_is_written_leaves_no_draft() {
    let mut tries = (0..20).map(|_| {
        let (folder, mut command) = (with_map(3000), common::gridwave());
        let args = "connect map.npy --at 0,0 --at 2000,9 --render all.gif".split(' ');
        command.current_dir(&folder).args(args);
        (common::signal_at_first_file(&mut command, "TERM", folder.path()), folder)
    });
    let is_whole = |folder: &TempDir| {
        fs::read(folder.path().join("all.gif")).is_ok_and(|it| it.ends_with(b"\0;"))
    };
    let (status, folder) = tries.find(|(_, it)| !is_whole(it)).expect("no signal stopped it");
    assert_eq!((status.signal(), files_in(&folder)), (Some(15), 1));
}

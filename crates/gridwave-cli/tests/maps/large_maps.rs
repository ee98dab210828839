//! Maps that are large enough for threads, and for days that need 32 bits.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::common::{feed, gridwave};

fn write_npy(path: &Path, cells: &[u8], rows: usize) {
    let shape = format!("({rows}, {})", cells.len() / rows);
    let header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': {shape}}}\n");
    let length = (header.len() as u16).to_le_bytes();
    fs::write(path, [b"\x93NUMPY\x01\x00", &length[..], header.as_bytes(), cells].concat())
        .unwrap();
}

fn connect(folder: &TempDir, args: &str) -> serde_json::Value {
    let mut command = gridwave();
    feed(command.current_dir(folder).args(["connect", "--json"]).args(args.split(' ')), b"").json()
}

#[test]
fn no_answer_depends_on_the_threads() {
    let (folder, mut rng) = (TempDir::new().unwrap(), fastrand::Rng::with_seed(5));
    let cells = Vec::from_iter((0..2000 * 2100).map(|_| u8::from(rng.u8(..) < 3)));
    write_npy(&folder.path().join("specks.npy"), &cells, 2000);
    let answers = |threads: usize| {
        let asked = format!("--threads={threads} --at=3,5 --at=1990,2000");
        let first =
            connect(&folder, &format!("specks.npy {asked} --at=900,40 --days-out=days.tif"));
        let days = fs::read(folder.path().join("days.tif")).unwrap();
        (first, days, connect(&folder, &format!("days.tif {asked} --source=0..9 --barrier=15")))
    };
    let alone = answers(1);
    assert_eq!(alone.0["merges"].as_array().unwrap().len(), 2);
    for threads in [2, 3, 1000] {
        assert!(answers(threads) == alone, "{threads} threads");
    }
}

#[test]
fn days_are_right_on_both_sides_of_the_limit_of_16_bits() {
    let folder = TempDir::new().unwrap();
    for (cols, bytes) in [(65_278, 2), (65_279, 2), (65_535, 2), (65_536, 4)] {
        write_npy(&folder.path().join("strip.npy"), &vec![0; cols], 1);
        connect(&folder, "strip.npy --at=0,0 --at=0,0 --at=0,0 --days-out=days.npy");
        let file = fs::read(folder.path().join("days.npy")).unwrap();
        let days = (0..cols as u32).flat_map(|day| day.to_le_bytes().into_iter().take(bytes));
        assert!(file.ends_with(&Vec::from_iter(days)), "{cols} columns");
    }
}

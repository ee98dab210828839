//! The bytes of what users store: exported packages, and the rasters of `--days-out`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::script::Script;

/// A line for each file: its FNV-1a hash, and its path. A statement may be reworded and a validator
/// rewritten, so these have `any` for a hash.
const HASHES: &str = include_str!("hashes.txt");

/// The files under `folder` are the pinned ones, no more and no fewer.
#[track_caller]
fn assert_pinned(script: &Script, folder: &str) {
    let pinned = HASHES.lines().filter_map(|line| line.split_once(' '));
    let pinned: BTreeMap<_, _> =
        pinned.map(|(hash, path)| (path, hash)).filter(|it| it.0.starts_with(folder)).collect();
    let mut found = files(script.0.path(), folder);
    found.sort();
    assert_eq!(found, pinned.keys().copied().collect::<Vec<_>>());
    for (path, hash) in pinned.into_iter().filter(|&(_, hash)| hash != "any") {
        assert_eq!(format!("{:016x}", crate::common::fnv1a(script.read(path))), hash, "{path}");
    }
}

fn files(root: &Path, path: &str) -> Vec<String> {
    let Ok(entries) = fs::read_dir(root.join(path)) else { return vec![path.to_owned()] };
    let paths = entries.map(|entry| format!("{path}/{}", entry.unwrap().file_name().display()));
    paths.flat_map(|path| files(root, &path)).collect()
}

#[test]
fn exported_packages_keep_their_bytes() {
    let script = Script::new();
    for problem in ["lake", "garden"] {
        script.run(&format!("export {problem} {problem}")).ok();
        assert_pinned(&script, problem);
    }
}

#[test]
#[cfg(target_endian = "little")]
fn rasters_of_days_keep_their_bytes() {
    let script = Script::new();
    fs::create_dir(script.0.path().join("days")).unwrap();
    script.write("long.txt", format!("1 70000\nLL{}\n", "X".repeat(69_998)));
    for (name, map) in [
        ("manhattan", "cover.tif --source 10..20 --barrier 80 --at-xy 401600,4096150"),
        ("chebyshev", "cover.tif --source 10..20 --barrier 80 --at 0,0 --metric chebyshev"),
        ("euclidean", "cover.tif --source 10 --barrier none --at 0,0 --metric euclidean"),
        ("past-16-bits", "long.txt"),
    ] {
        for format in ["npy", "tif"] {
            script.run(&format!("connect {map} --days-out days/{name}.{format}")).ok();
        }
    }
    assert_pinned(&script, "days");
}

//! `gridwave gen` promises the same bytes in every release. Never change a hash here: add a shape.

use gridwave::{garden, lake};

use crate::common::{self, run};

/// FNV-1a over what a shape gives at several sizes and seeds, each of which must be valid.
fn fingerprint(problem: &str, shape: &str, variants: &[&str]) -> u64 {
    let bytes = variants.iter().flat_map(|variant| {
        let args = ["gen", problem, "--shape", shape].into_iter().chain(variant.split_whitespace());
        let input = run(&args.collect::<Vec<_>>(), "").ok();
        run(&["solve", problem, "--strict"], &input).ok();
        input.into_bytes()
    });
    common::fnv1a(bytes)
}

#[test]
fn lakes_keep_their_bytes() {
    let variants = [
        "",
        "--rows 1 --cols 2",
        "--rows 9 --cols 1 --seed 0",
        "--rows 131 --cols 200 --seed 18446744073709551615",
    ];
    let found: Vec<_> = lake::Shape::ALL
        .iter()
        .map(|it| (it.name(), fingerprint("lake", it.name(), &variants)))
        .collect();
    let pinned = [
        ("random", 0xaf81625e055f6ad2),
        ("ice", 0x06959339e5c11f3e),
        ("water", 0x460fbe85a733bab4),
        ("ponds", 0x248ef45d2a0da02a),
        ("noise", 0x8fded43f2a2e99c0),
        ("floes", 0x01d5c9a93c8f805c),
        ("strait", 0x304fe03a5975af0e),
        ("maze", 0xaa0f2753d07b7d94),
        ("snake", 0xe5d8d29416549a30),
        ("spiral", 0x9754ff05d6fd7ee0),
        ("rings", 0x7848c626978dc29c),
        ("diagonals", 0x22e12fa0f7f1e10c),
        ("chessboard", 0x49a0e6a34977c162),
    ];
    assert_eq!(found, pinned);
}

#[test]
fn gardens_keep_their_bytes() {
    let variants = [
        "",
        "--rows 2 --cols 2",
        "--sites 3 --seed 0",
        "--red 5",
        "--rows 50 --cols 47 --sites 9 --green 1 --red 5 --seed 77",
    ];
    let found: Vec<_> = garden::Shape::ALL
        .iter()
        .map(|it| (it.name(), fingerprint("garden", it.name(), &variants)))
        .collect();
    let pinned = [
        ("rocky", 0xf6d35aaca2787c5f),
        ("open", 0x83ee82285ced228b),
        ("maze", 0xfc4036730a4cb723),
        ("rooms", 0x36b8e44bcf31fb92),
        ("islands", 0xcbeb4a1e8f54a8b2),
        ("spiral", 0xfb0fc03f73dfda03),
        ("chessboard", 0xf794478e1ed83a8b),
    ];
    assert_eq!(found, pinned);
}

/// `pinned` has every shape of the problem, with its fingerprint.
#[track_caller]
fn assert_pinned(problem: &str, pinned: &[(&str, u64)]) {
    let variants = [
        "",
        "--rows 2 --cols 2",
        "--rows 9 --cols 3 --seed 0",
        "--rows 131 --cols 200 --seed 18446744073709551615",
    ];
    let shapes = gridwave_problems::find(problem).unwrap().shapes().into_iter();
    assert_eq!(Vec::from_iter(shapes.map(|it| (it, fingerprint(problem, it, &variants)))), pinned);
}

#[test]
fn boxes_of_tomatoes_keep_their_bytes() {
    let pinned = [
        ("random", 0xb2426c8ccae4bcdb),
        ("sprinkled", 0x2be6c2ecfd408648),
        ("nearly-ripe", 0x26d4e010a345ae21),
        ("unripe", 0x0051fa745a6b989d),
        ("open", 0x3a6534f0e6c14fe1),
        ("shut-in", 0x5f11c19b275cd965),
        ("maze", 0x7e3b3bfa5f2544df),
        ("snake", 0xa889896cabe5cc8f),
    ];
    assert_pinned("tomatoes", &pinned);
}

#[test]
fn burning_buildings_keep_their_bytes() {
    let pinned = [
        ("random", 0xec3cc0c48b529f48),
        ("open", 0x385795aa0074090f),
        ("no-fire", 0xa9158f340bed7b0d),
        ("inferno", 0xf8ba8edd9c905fa0),
        ("sealed", 0xd16ecdff373a9bae),
        ("maze", 0xb4afbf7b0e8b1b3e),
        ("long-way", 0x8020194c278fde40),
        ("snake", 0x915ae1d0e11ebae2),
    ];
    assert_pinned("fire", &pinned);
}

#[test]
fn what_cant_be_made_is_refused() {
    for (args, cause) in [
        ("lake --rows 1 --cols 1", "no room"),
        ("lake --rows 0", "no cells"),
        ("lake --rows 99999999 --cols 99999999", "too large"),
        ("lake --shape moon", "possible values"),
        ("garden --rows 2 --cols 2 --sites 5", "no room"),
        ("garden --sites 3 --green 2 --red 2", "4 doses need 4 sites"),
        ("garden --green 0", "at least one green"),
    ] {
        let args: Vec<_> = ["gen"].into_iter().chain(args.split(' ')).collect();
        assert!(run(&args, "").refused().contains(cause), "{args:?}");
    }
}

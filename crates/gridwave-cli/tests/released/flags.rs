//! Subcommands, flags, the values that they take, and exit codes. The judge's are in `judge.rs`.

use crate::script::Script;

/// Each command line exits with 0 and prints this.
const ANSWERS: &[(&str, &str)] = &[
    ("lake", "2"),
    ("lake -", "2"),
    ("lake lake.txt --strict --threads 2", "2"),
    ("lake --method fast", "2"),
    ("lake --method two-queue", "2"),
    ("lake --method union-find", "2"),
    ("garden garden.txt --strict --threads 2 --no-limit --shard 1/1", "2"),
    ("garden garden.txt --method fast --time-limit 600.5", "2"),
    ("garden garden.txt --method bfs", "2"),
    ("connect - --threads 2", "2"),
    ("connect lake.txt --at 0,0 --at 0,2 --metric manhattan", "1"),
    ("connect lake.txt --points points.csv --metric chebyshev", "2"),
    ("connect lake.txt --metric euclidean", "2"),
    (
        "connect cover.tif --source 10..20 --barrier 80 --at-xy 401600,4096150 --at-xy 407100,4098500",
        "14",
    ),
    ("connect cover.tif --source -5..10,100..,nodata --barrier none,80 --at 0,0 --at 99,99", "17"),
    ("gen lake --shape ice --rows 1 --cols 3 --seed 7", "1 3\nLXL"),
    (
        "gen garden --shape open --rows 1 --cols 3 --seed 7 --sites 3 --green 2 --red 1",
        "1 3 2 1\n2 2 2",
    ),
];

#[test]
fn flags_keep_their_names_and_their_values() {
    let script = Script::new();
    for (line, answer) in ANSWERS {
        assert_eq!(script.run(line).ok(), format!("{answer}\n"), "{line}");
    }
}

#[test]
fn answers_are_explained_and_drawn() {
    let script = Script::new();
    for line in ["lake", "garden garden.txt"] {
        assert!(script.run(&format!("{line} --explain")).ok().lines().count() > 1, "{line}");
    }
    for command in ["lake lake.txt", "garden garden.txt", "connect lake.txt"] {
        for (kind, magic) in [("png", &b"\x89png"[..]), ("gif", b"gif89a"), ("html", b"<!doctype")]
        {
            let name = format!("{}.{kind}", &command[..4]);
            assert_eq!(script.run(&format!("{command} --render {name}")).ok(), "2\n");
            assert!(script.read(&name).to_ascii_lowercase().starts_with(magic), "{name}");
        }
    }
}

#[test]
fn every_command_has_help() {
    let script = Script::new();
    let commands = "lake,garden,connect,judge,gen,gen lake,gen garden,export,completions,";
    for command in commands.split(',') {
        for line in
            [format!("{command} -h"), format!("{command} --help"), format!("help {command}")]
        {
            assert!(script.run(&line).ok().contains("--help"), "{line}");
        }
    }
}

#[test]
fn the_version_follows_the_name() {
    for flag in ["-V", "--version"] {
        let version = Script::new().run(flag).ok();
        assert!(version.split_whitespace().take(2).eq(["gridwave", env!("CARGO_PKG_VERSION")]));
    }
}

#[test]
fn five_shells_get_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(Script::new().run(&format!("completions {shell}")).ok().contains("days-out"));
    }
}

#[test]
fn bad_usage_and_bad_input_exit_with_2() {
    let script = Script::new();
    for line in [
        "",
        "ocean",
        "lake --deep",
        "lake missing.txt",
        "lake garden.txt",
        "garden lake.txt",
        "garden garden.txt --shard 3/2",
        "connect lake.txt --at 0,0 --at 9,9",
        "judge lake",
        "judge lake missing.cpp",
        "gen lake --rows 0",
        "export lake .",
        "completions cmd",
    ] {
        assert_ne!(script.run(line).refused(), "", "{line}");
    }
}

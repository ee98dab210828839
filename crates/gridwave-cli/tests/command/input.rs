//! How the command shows a refused input, and how it reads the published ones.

use std::fs;

use crate::common::{run, shared};

#[test]
fn a_refusal_shows_the_place_the_line_and_the_cure() {
    let expected = "\
error: row 2 has 3 cells, but the header says 4
 --> <stdin>:3:4
  |
3 | X.L
  |    ^ one cell is missing
  = help: copy the row again, whole; or correct the number of columns
";
    assert_eq!(run(&["lake"], "2 4\nL..X\nX.L\n").refused(), expected);
}

#[test]
fn wide_characters_do_not_misplace_the_caret() {
    let error = run(&["lake"], "1 4\nＬＸ가Ｌ\n").refused();
    assert!(error.contains("<stdin>:2:3\n  |\n2 | ＬＸ가Ｌ\n  |     ^ not a cell\n"), "{error}");
}

#[test]
fn control_characters_are_escaped() {
    let error = run(&["lake"], "1 9\nL\t\u{202E}XXX\x1B[2JL\n").refused();
    let lines = "2 | L\\t\\u{202e}XXX\\u{1b}[2JL\n  |               ^ not a cell\n";
    assert!(error.contains(lines), "{error}");
}

#[test]
fn a_long_line_is_cut_around_the_caret() {
    for col in [2, 39, 41, 700, 1480, 1499] {
        let input = format!("1 1500\nLL{}#{}\n", "X".repeat(col - 2), ".".repeat(1499 - col));
        let error = run(&["lake"], input).refused();
        let lines: Vec<_> = error.lines().collect();
        assert_eq!(lines[1], format!(" --> <stdin>:2:{}", col + 1));
        assert_eq!(lines[3].find('#'), lines[4].find('^'), "{error}");
        assert!(lines[3].contains("[cut]") && lines.iter().all(|it| it.len() <= 80), "{error}");
    }
}

#[test]
fn a_file_is_named_and_so_is_the_reason_it_cannot_be_read() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("호수 (1).txt");
    let (folder, file) = (folder.path().to_str().unwrap(), file.to_str().unwrap());
    assert!(run(&["lake", folder], "").refused().contains("it is a folder"));
    assert!(run(&["garden", file], "").refused().contains(&format!("{file}: no such file")));
    fs::write(file, "").unwrap();
    assert!(run(&["lake", file], "").refused().contains(&format!("is empty\n --> {file}\n")));
    fs::write(file, "1 2\nLL\n").unwrap();
    let error = run(&["garden", file], "").refused();
    assert!(error.contains(&format!("{file}:1:4")) && error.contains("`gridwave lake`"), "{error}");
}

#[test]
fn warnings_leave_the_answer_alone_unless_reading_is_strict() {
    let input = "1 3\nLXL\n1\n";
    let lenient = run(&["lake"], input);
    assert_eq!(lenient.stderr, "warning: ignored the text below the grid, from line 3\n");
    assert_eq!(lenient.ok(), "1\n");
    assert!(run(&["lake", "--strict"], input).refused().contains("<stdin>:3:1"));
}

#[test]
fn the_published_lake_with_long_rows_is_refused_at_the_first() {
    let Some(input) = shared("cases/untidy/lake-overlong-rows.in") else { return };
    let error = run(&["lake", input.to_str().unwrap()], "").refused();
    assert!(error.contains("row 41 has 1501 cells") && error.contains(".in:42:1501"), "{error}");
}

#[test]
fn a_refusal_and_a_warning_are_told_in_korean_too() {
    let expected = "\
오류: 2번째 행은 3칸인데, 크기에는 4칸이라고 적혀 있습니다
 --> <stdin>:3:4
  |
3 | X.L
  |    ^ 1칸이 모자랍니다
  = 도움말: 그 행을 끝까지 다시 복사하거나, 열의 수를 고치세요
";
    assert_eq!(run(&["lake", "--locale", "ko"], "2 4\nL..X\nX.L\n").refused(), expected);
    let warned = run(&["solve", "lake", "--locale", "ko"], "1 3\nLXL\n1\n");
    assert_eq!(warned.stderr, "경고: 격자 아래의 글은 3번째 줄부터 무시했습니다\n");
}

#[test]
fn the_published_tidy_inputs_pass_strict_reading() {
    let Some(cases) = shared("cases") else { return };
    for problem in ["lake", "garden"] {
        let files = fs::read_dir(cases.join(problem)).unwrap().map(|entry| entry.unwrap().path());
        let inputs: Vec<_> =
            files.filter(|it| it.extension().is_some_and(|it| it == "in")).collect();
        assert!(!inputs.is_empty());
        for input in inputs {
            let strict = run(&[problem, "--strict", input.to_str().unwrap()], "");
            assert_eq!((strict.code, strict.stderr.as_str()), (Some(0), ""), "{input:?}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn vast_promises_and_endless_input_are_refused_within_256_mib() {
    for (producer, problem, cause) in [
        ("echo 60000 60000", "lake", "ends after 0 rows"),
        ("echo 2000000000 2; echo LL", "lake", "ends after 1 row"),
        ("echo 2000000000 1; yes X", "lake", "memory ran out"),
        ("echo 1 2000000000; tr '\\0' X </dev/zero", "lake", "memory ran out"),
        ("echo 4000 4000 1 1; yes $(yes 2 | head -4000) | head -4000", "garden", "memory ran out"),
        ("echo 5000 5000 1 1", "garden", "ends after 0 rows"),
        ("cat /dev/zero", "garden", "binary"),
        ("yes", "lake", "in 1000000 lines"),
        ("yes | tr -d '\\n'", "garden", "the limit is 64 MiB"),
    ] {
        let script = format!("({producer}) | (ulimit -v 262144; exec \"$0\" {problem})");
        let mut shell = std::process::Command::new("sh");
        let shell = shell.args(["-c", &script, env!("CARGO_BIN_EXE_gridwave")]);
        let error = crate::common::feed(shell, b"").refused();
        assert!(error.contains(cause), "{producer}: {error}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_it_says_that_it_is_waiting() {
    if !crate::common::installed("python3") {
        return;
    }
    let on_terminal = "import pty, sys; pty.spawn(sys.argv[1:])";
    let mut python = std::process::Command::new("python3");
    let python = python.args(["-c", on_terminal, env!("CARGO_BIN_EXE_gridwave"), "lake"]);
    let screen = crate::common::feed(python, b"1 15\nLXXXXXXXXXXXXXL\n\x04").ok();
    assert!(screen.contains("waiting for the input") && screen.contains("Ctrl-D"), "{screen}");
    assert!(screen.ends_with("\n7\r\n"), "{screen}");
}

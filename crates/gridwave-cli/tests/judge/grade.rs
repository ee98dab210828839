//! `gridwave grade`

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::Command;

use gridwave_judge::grade::name_of;
use serde_json::json;
use tempfile::TempDir;

use crate::common::{feed, installed, run};
use crate::school::{School, column};
use crate::{edited, learner};

/// It answers a lake without ice, so the judge learns how soon it may give up on the others.
const HANGS_ON_ICE: &str = "#include <stdio.h>
int main() {
    for (int cell; (cell = getchar()) != EOF;) if (cell == 'X') for (;;) {}
    puts(\"0\");
}";

#[test]
fn a_class_gets_a_verdict_each_and_the_counts_in_every_form() {
    if !installed("g++") {
        return;
    }
    let wrong = learner("lake/swan_cell_not_water.cpp");
    let school = School::with(&[
        ("a.c", "This is not C."),
        ("b.c", HANGS_ON_ICE),
        ("c.hwp", "an essay"),
        ("d/main.c", &learner("lake/right.c")),
        ("김민지.cpp", &wrong),
        ("이서준.cpp", &edited(&wrong, &[("tomorrow", "next_day")])),
    ]);
    let run =
        school.grade("class --json --csv a.csv --render a.html --time-scale 1 --shrink-time 3600");
    let json = run.json();
    assert_eq!(run.code, Some(0));
    assert_eq!(json!(column(&json, "verdict")), json!(["CE", "TLE", null, "AC", "WA", "WA"]));
    assert_eq!(column(&json, "source")[4], "class/김민지.cpp");
    assert_eq!(json["mistakes"], json!([{ "id": "swan-cell-not-water", "count": 2 }]));
    assert_eq!(json["verdicts"][1], json!({ "verdict": "WA", "count": 2 }));

    let sheet = school.sheet("a.csv");
    let keys = ["submission", "verdict", "mistake", "counterexample", "expected", "got"];
    let row = ["김민지.cpp", "WA", "swan-cell-not-water", "1 4\nLXXL", "1", "2"];
    assert_eq!((sheet.len(), keys.map(|key| sheet[4][key].as_str())), (6, row));
    assert!(sheet[1]["findings"].starts_with("class/b.c:"), "{sheet:?}");
    assert!(sheet[0]["error"].contains("error") && sheet[2]["error"].contains("language"));

    let page = school.read("a.html");
    assert!(page.contains("<b>2</b><div><h3>swan-cell-not-water") && page.contains("1 4\nLXXL"));
}

#[test]
fn the_table_lines_up_korean_names_and_counts_the_mistakes() {
    if !installed("g++") {
        return;
    }
    let wrong = learner("lake/swan_cell_not_water.cpp");
    let school = School::with(&[("김민지.cpp", &wrong), ("x.rb", "puts 0")]);
    assert_eq!(
        school.grade("class --time-scale 10 --shrink-time 3600").ok(),
        "lake: 2 submissions

Submission  Verdict     Mistake              Line  Fails on  Expected  Got
x.rb        not judged
김민지.cpp  WA          swan-cell-not-water  16    1 4/LXXL  1         2

Not judged
    class/x.rb is in Ruby, which gridwave has no support for

Verdicts
    1  WA   wrong answer
    1  not judged

Mistakes, by the number of students
    1  swan-cell-not-water

Facts of the programs' own runs, by the number of students
    1  source-lost
"
    );
}

#[test]
fn the_sheet_holds_a_long_counter_example_and_the_cause_of_a_linkers_error() {
    if !installed("g++") {
        return;
    }
    let slips = [
        ("== '.') water", "!= 'X') water"),
        ("cin >> R >> C;", "cin >> R >> C; if (C > 200) return 0;"),
    ];
    let narrow = edited(&learner("lake/swan_cell_not_water.cpp"), &slips);
    let school = School::with(&[("a.cpp", &narrow), ("b.c", "")]);
    school.grade("class --csv a.csv --time-scale 10 --shrink-time 2").ok();
    let sheet = school.sheet("a.csv");
    let input = &sheet[0]["counterexample"];
    assert!(input.len() > 200, "{input}");
    assert_eq!(run(&["lake", "--strict"], format!("{input}\n")).ok().trim(), sheet[0]["expected"]);
    assert!(sheet[1]["error"].to_lowercase().contains("undefined"), "{sheet:?}");
}

#[test]
fn sources_and_names_from_korean_windows_are_read() {
    if !installed("gcc") {
        return;
    }
    // 백조, in CP949.
    let word = b"\xb9\xe9\xc1\xb6";
    assert_eq!(name_of(Path::new(OsStr::from_bytes(word))), "백조");
    let school = School::with(&[]);
    let source = [b"int main() {\r\n*(volatile int *) 0 = 1; // ", &word[..], b"\r\n}"].concat();
    fs::write(school.0.path().join("class/a.c"), source).unwrap();
    school.grade("class --render a.html").ok();
    assert!(school.read("a.html").contains("0 = 1; // 백조"));
}

#[test]
fn no_name_or_output_becomes_a_formula_markup_or_an_escape() {
    if !installed("gcc") {
        return;
    }
    let prints = r#"int puts(const char *); int main() { puts(" =1+1\n<script>\033]0;"); }"#;
    let names = ["+a.txt", "-a.txt", "<img src=x>\x1b].txt", "@a,\"b\".txt", "＝a.txt"];
    let school = School::with(&[&names.map(|name| (name, ""))[..], &[("=a.c", prints)]].concat());
    let mut command = school.command("class --csv a.csv --render a.html");
    let table = feed(command.env("CLICOLOR_FORCE", "1"), b"").ok();
    assert!(table.contains(r"\u{1b}].txt") && !table.contains("\x1b]"), "{table:?}");

    let sheet = school.sheet("a.csv");
    assert_eq!((sheet.len(), sheet[4]["submission"].as_str()), (6, "'@a,\"b\".txt"));
    assert!(sheet[3]["got"].starts_with("' =1+1"), "{sheet:?}");
    for cell in sheet.iter().flat_map(HashMap::values) {
        assert!(!cell.trim_start().starts_with(['=', '+', '-', '@', '＝']), "{cell}");
    }
    let page = school.read("a.html");
    assert!(page.contains("&lt;script&gt;") && page.contains("&lt;img src=x&gt;"));
    assert!(!page.contains("<script>") && !page.contains("<img src=x"));
}

#[test]
fn programs_run_one_after_another() {
    if !installed("gcc") {
        return;
    }
    let notes = TempDir::new().unwrap();
    let log = notes.path().join("log");
    let signs = |name| {
        format!("#include <stdio.h>\nint main() {{ fputs(\"{name}\", fopen({log:?}, \"a\")); }}")
    };
    School::with(&[("a.c", &signs("a")), ("b.c", &signs("b"))]).grade("class").ok();
    let mut turns = fs::read(log).unwrap();
    turns.dedup();
    assert_eq!(turns, b"ab");
}

#[test]
fn every_student_gets_a_row_and_clutter_gets_none() {
    let school = School::with(&[
        (".DS_Store", ""),
        ("__MACOSX/a.rb", ""),
        ("ann/src/a.rb", ""),
        ("ann/input.txt", ""),
        ("ann/venv/bin/activate_this.py", ""),
        ("ann/build/CMakeFiles/CMakeCCompilerId.c", ""),
        ("~$names.xlsx", ""),
        ("bo/essay.pdf", ""),
        ("cy/one.pdf", ""),
        ("cy/two.pdf", ""),
        ("dirs.h", ""),
        // 김, as macOS writes it.
        ("\u{1100}\u{1175}\u{11b7}.rb", ""),
    ]);
    let class = school.0.path().join("class");
    fs::create_dir(class.join("di")).unwrap();
    std::os::unix::fs::symlink("gone", class.join("link.c")).unwrap();
    assert!(Command::new("mkfifo").arg(class.join("pipe.py")).status().unwrap().success());
    let names = ["ann/src/a.rb", "bo/essay.pdf", "cy", "di", "link.c", "pipe.py", "김.rb"];
    // The second time, the first one's reports lie in the folder.
    for _ in 0..2 {
        let run = school.grade("class --json --csv class/a.csv --render class/a.html");
        assert_eq!(column(&run.json(), "name"), names);
        assert!(column(&run.json(), "error").iter().all(|error| error.is_string()));
        assert!(run.stderr.contains("ann/input.txt"), "{run:?}");
    }
}

#[test]
fn files_can_be_named_and_one_that_is_missing_stops_nothing() {
    let run = School::with(&[("a.rb", "")]).grade("gone.c class/a.rb --json");
    assert_eq!(column(&run.json(), "name"), ["gone.c", "class/a.rb"]);
    assert_eq!(column(&run.json(), "error")[0], "can't read gone.c: no such file");
}

#[test]
fn in_korean_the_header_of_the_sheet_stays_english() {
    let school = School::with(&[("a.rb", "")]);
    assert!(
        school.grade("class --locale ko --csv a.csv --render a.html").ok().contains("채점 불가")
    );
    assert!(school.sheet("a.csv")[0]["error"].contains("지원하지"));
    assert!(school.read("a.html").contains("<html lang=\"ko\">"));
}

#[test]
fn bad_usage_is_refused_before_anything_is_graded() {
    let school = School::with(&[("a.c", "the only copy")]);
    for (line, word) in [
        ("gone", "no such file"),
        ("class --csv class/a.c", "it is an input"),
        ("--csv class/a.c class/b.c class/c.c", "source code"),
        ("class --csv class/../a.html --render a.html", "the same file"),
        ("class --csv gone/a.csv", "can't write"),
        ("class --render a.png", ".html"),
        ("class --csv a.html --render ./a.html", "the same file"),
    ] {
        let error = school.grade(line).refused();
        assert!(error.contains(word), "{line}: {error}");
    }
    assert_eq!(school.read("class/a.c"), "the only copy");
    assert!(School::with(&[]).grade("class").refused().contains("holds no submission"));
}

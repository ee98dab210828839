//! What a learner is shown: in the terminal, as JSON and on the page, in English and in Korean.

use std::fs;

use crate::common::{Run, feed, gridwave, installed, run};
use crate::{GRIDWAVE, Source, in_crate, judge, summary};

/// Reads past its array, on line 4, and then prints a wrong answer.
const OVERRUN: &str = "#include <stdio.h>
int cells[2], at = 2;
int main() {
\tint cell = cells[at]; /* <b> */
\tprintf(\"%d\", cell > 0 ? 77 : 78);
}";

/// `gridwave judge lake ARGS` in the source's folder.
fn judge_beside(source: &Source, args: &[&str], stdin: &str) -> Run {
    let mut command = gridwave();
    command.current_dir(&source.folder).args(["judge", "lake"]).args(args);
    feed(&mut command, stdin.as_bytes())
}

fn script(body: &str) -> Source {
    Source::new("a.sh", format!("gridwave='{GRIDWAVE}'\n{body}"))
}

fn read(source: &Source, name: &str) -> String {
    fs::read_to_string(source.folder.path().join(name)).unwrap()
}

#[track_caller]
fn assert_holds(text: &str, pieces: &[&str]) {
    pieces.iter().for_each(|piece| assert!(text.contains(piece), "no {piece:?} in {text}"));
}

#[test]
fn a_finding_stands_under_the_learners_line_in_every_form_of_the_report() {
    if !installed("gcc") {
        return;
    }
    let source = Source::new("my.c", OVERRUN);
    let text = judge_beside(&source, &["./my.c", "--render", "a.html"], "").stdout;
    let code = "\n    4 | int cell = cells[at]; /* <b> */\n    index 2 out of bounds";
    assert_holds(&text, &["\n./my.c:4: a run with sanitizers", code, "is outside its array"]);
    let page = read(&source, "a.html");
    assert_holds(&page, &["WA: wrong answer", "./my.c:4", "/* &lt;b&gt; */", "Why the answer is"]);

    let json = judge_beside(&source, &["./my.c", "--json", "--input", "-"], "1 2\nLL").json();
    let finding = &json["findings"][0];
    let words = [&json["source"], &finding["file"], &finding["kind"]];
    assert_eq!(words, ["./my.c", "./my.c", "sanitizer"]);
    assert_eq!(finding["line"], 4);
    assert_holds(finding["message"].as_str().unwrap(), &["index 2"]);
}

#[test]
fn the_verdict_is_printed_before_its_cause_is_looked_for() {
    let source = script("grep -c '^WA:' printed >> seen; echo 9");
    let printed = fs::File::create(source.folder.path().join("printed")).unwrap();
    let mut command = gridwave();
    command.current_dir(&source.folder).args(["judge", "lake", "--", "sh", "a.sh"]);
    assert_eq!(command.stdout(printed).status().unwrap().code(), Some(1));
    let seen = read(&source, "seen");
    assert!(seen.starts_with("0\n") && seen.ends_with("1\n"), "{seen}");
}

#[test]
fn standard_error_is_shown_on_a_wrong_answer() {
    if installed("python3") {
        let path = in_crate("tests/learners/reports/lake_debug_on_stderr.py");
        let text = run(&["judge", "lake", path.to_str().unwrap()], "").stdout;
        assert_holds(&text, &["WA: wrong answer", "Its standard error\n    DEBUG rows = ['"]);
    }
}

#[test]
fn answers_saved_by_powershell_are_understood() {
    let (source, cases) =
        (script("$gridwave lake"), in_crate("tests/learners/reports/utf16-cases"));
    let flags = ["--cases", cases.to_str().unwrap(), "--time-scale", "10"];
    let json = judge("lake", &[&flags[..], &["--", "sh", &source.path]].concat());
    assert_eq!(summary(&json), "AC");
    assert!(json["tests"].as_array().unwrap().iter().any(|test| test["name"] == "a.in"));
}

#[test]
fn a_programs_escapes_are_shown_as_text_where_colours_are_on() {
    let source = script(r"printf '\033]0;OUT\007\r'; printf '\033[2JERR\302\233' >&2");
    let mut command = gridwave();
    command.env("CLICOLOR_FORCE", "1").args(["judge", "lake", "--", "sh", &source.path]);
    let text = feed(&mut command, b"").stdout;
    assert_holds(&text, &["\x1b[1m", r"\u{1b}]0;OUT\u{7}", r"\u{1b}[2JERR\u{9b}"]);
    assert!(!text.contains("\x1b]") && !text.contains(['\x07', '\r', '\u{9b}']), "{text:?}");
}

#[test]
fn an_input_of_ones_own_is_tidied_and_run_alone_and_shows_both_answers() {
    let source = script("cat >> inputs; echo thinking >&2; echo 1");
    let with = |input, flags: &[&str]| {
        judge_beside(&source, &[flags, &["--input", "-", "--", "sh", "a.sh"]].concat(), input)
    };
    let right = with("1  3\r\nLXL", &[]).ok();
    assert_holds(&right, &["AC: accepted on your input", "Expected\n    1\nYour program\n    1\n"]);
    assert_holds(&right, &["thinking"]);
    assert_eq!(read(&source, "inputs"), "1 3\nLXL\n");

    let wrong = with("1 5\nLXXXL\n", &[]);
    assert_eq!(wrong.code, Some(1));
    assert_holds(&wrong.stdout, &["Expected\n    2\nYour program\n    1\n", "Why the answer is 2"]);
    let json = with("1 3\nLXL\n", &["--json"]).json();
    assert_eq!([&json["own_input"]["expected"], &json["own_input"]["got"]], ["1", "1"]);
    assert!(json["counterexample"].is_null());
}

#[test]
fn an_input_of_ones_own_is_checked_and_never_written_over() {
    let input = Source::new("mine.txt", "1 3\nL?L\n");
    let refusal =
        |flags: &[&str]| judge_beside(&input, &[flags, &["--", "true"]].concat(), "").refused();
    assert_holds(&refusal(&["--input", "mine.txt"]), &["mine.txt:2:2"]);
    assert_holds(&refusal(&["--input", "gone.txt"]), &["no such file"]);
    assert_holds(&refusal(&["--input", "mine.txt", "--save", "mine.txt"]), &["it is an input"]);
    let korean = refusal(&["--input", "mine.txt", "--locale", "ko"]);
    assert_holds(&korean, &["오류", "격자에 쓸 수 없는 글자", "mine.txt:2:2"]);
}

#[test]
fn an_accepted_program_and_one_that_does_not_compile_get_a_page_too() {
    let source = script("echo 0");
    judge_beside(&source, &["--input", "-", "--render", "a.html", "--", "sh", "a.sh"], "1 2\nLL")
        .ok();
    assert_holds(&read(&source, "a.html"), &["AC: accepted"]);
    if installed("gcc") {
        let source = Source::new("a.c", "#error <script>");
        judge_beside(&source, &["a.c", "--render", "a.html"], "");
        assert_holds(&read(&source, "a.html"), &["CE: compile error", "#error &lt;script&gt;"]);
    }
}

/// The runs of three or more Latin letters in lower case that are not part of an id.
fn english_words(text: &str) -> Vec<&str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic() && letter != '-');
    words.filter(|it| it.len() > 2 && it.bytes().all(|it| it.is_ascii_lowercase())).collect()
}

#[test]
fn a_korean_report_has_no_english_but_the_problems_name_and_ids() {
    let source = script("echo 9; exit 3");
    for problem in gridwave_problems::ALL {
        let name = problem.spec().name();
        let report = run(&["judge", name, "--locale", "ko", "--", "sh", &source.path], "");
        assert_holds(&report.stdout, &["RE: 런타임 에러", "종료 코드 3번", "이유"]);
        // The tests' rows hold their names.
        let explanation = report.stdout.split_once("RE: ").unwrap().1.split_once('\n').unwrap().1;
        assert_eq!(english_words(explanation), [""; 0], "{explanation}");
    }
}

#[test]
fn json_stays_english_in_korean_but_for_the_hint() {
    let source = script("echo debug; $gridwave lake; exit 0");
    let [mut english, mut korean] =
        ["en", "ko"].map(|locale| judge("lake", &["--locale", locale, "--", "sh", &source.path]));
    let hints = [&mut english, &mut korean].map(|json| json["diagnosis"]["hint"].take());
    assert_eq!(hints.map(|hint| hint.as_str().unwrap().is_ascii()), [true, false]);
    // Their times differ.
    korean["tests"] = english["tests"].clone();
    assert_eq!(english, korean);
}

#[test]
#[cfg(target_os = "linux")] // macOS has its locale in the system's settings.
fn a_korean_system_gets_korean_help_and_errors_unless_a_flag_says_otherwise() {
    let korean = |args: &[&str]| feed(gridwave().args(args).env("LC_ALL", "ko_KR.UTF-8"), b"");
    assert_holds(&korean(&["judge", "--help"]).ok(), &["백준 번호", "샌드박스"]);
    assert_holds(&korean(&["grade", "--help"]).ok(), &["백준 번호", "샌드박스"]);
    assert_eq!(english_words(&korean(&["judge", "lake", "없음.c"]).refused()), [""; 0]);
    let english = korean(&["judge", "lake", "gone.c", "--locale", "en"]).refused();
    assert_eq!(english, "error: can't read gone.c: no such file\n");
}

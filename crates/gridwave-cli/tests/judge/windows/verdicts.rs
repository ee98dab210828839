//! Each verdict, in each language that most learners use.

use super::{Desk, findings, text};
use crate::common::{feed, installed};
use crate::{edited, learner, summary};

/// The limits are generous, so that a busy machine changes no verdict.
#[track_caller]
fn assert_accepted(tool: &str, problem: &str, name: &str, source: &str) {
    if installed(tool) {
        let json = Desk::with(name, source).judge(problem, &[name, "--time-scale", "10"]);
        assert_eq!(summary(&json), "AC", "{}", json["counterexample"]);
        assert_eq!((findings(&json).len(), json["caveats"].to_string()), (0, "[]".into()));
        let tests = json["tests"].as_array().unwrap();
        let most = |key: &str| tests.iter().map(|it| it[key].as_u64().unwrap()).max().unwrap();
        assert!(most("time_ms") > 0 && most("memory_kib") > 1000, "{tests:?}");
    }
}

#[test]
fn right_c_is_accepted() {
    assert_accepted("gcc", "lake", "내 풀이.c", &learner("lake/right.c"));
}

#[test]
fn right_python_is_accepted() {
    assert_accepted("python", "maze", "내 풀이.py", &learner("maze/right.py"));
}

#[test]
fn right_javascript_for_linux_is_accepted() {
    assert_accepted("node", "maze", "내 풀이.js", &learner("maze/right.js"));
}

#[test]
fn right_java_with_korean_names_is_accepted() {
    assert_accepted("javac", "maze", "미로.java", &learner("maze/right.java"));
}

#[test]
fn a_wrong_answer_gets_a_counter_example_and_a_diagnosis() {
    if installed("gcc") {
        let wrong = edited(&learner("lake/right.c"), &[("!= 'X') line", "== '.') line")]);
        let json = Desk::with("호수.c", wrong).judge("lake", &["호수.c", "--time-scale", "10"]);
        assert_eq!(summary(&json), "WA swan-cell-not-water");
        assert_eq!(json["counterexample"]["input"], "1 3\nLXL\n");
    }
}

#[test]
fn lines_end_plainly_and_hangul_is_kept() {
    let java = "class A { public static void main(String[] a) {
        System.out.println(\"호수\"); System.out.println(1); } }";
    for (tool, name, source) in [
        ("python", "a.py", "print('호수')\r\nprint(1)\r\n"),
        ("javac", "A.java", java),
        ("gcc", "a.c", "#include <stdio.h>\r\nint main() { puts(\"호수\\n1\"); }"),
    ] {
        if installed(tool) {
            let desk = Desk::with(name, encoding_rs::EUC_KR.encode(source).0);
            assert_eq!(desk.try_once(&[name])["own_input"]["got"], "호수\n1", "{name}");
        }
    }
}

#[test]
fn output_in_the_korean_code_page_is_read() {
    let desk =
        Desk::with("a.txt", encoding_rs::EUC_KR.encode("계속하려면 아무 키나 누르십시오\r\n").0);
    let json = desk.try_once(&["--", "cmd", "/c", "type", "a.txt"]);
    assert_eq!(json["own_input"]["got"], "계속하려면 아무 키나 누르십시오");
}

#[test]
fn spins_sleeps_floods_and_hogs_are_stopped() {
    if !installed("python") {
        return;
    }
    let hog = "hoard = [bytes([1]) * 2**20 for _ in range(999)]";
    let in_a_child =
        format!("import subprocess, sys; subprocess.run([sys.executable, '-c', {hog:?}])");
    for (script, seconds, verdict, ending) in [
        ("while True: pass", "0.5", "TLE", "was still running after 0.5 s"),
        ("import time; time.sleep(600)", "1", "TLE", "was still asleep or waiting after 1 s"),
        ("while True: print('a' * 9999)", "60", "OLE", "printed more than 1 MB"),
        (hog, "60", "MLE", "took more than 100 MB"),
        (&in_a_child, "60", "MLE", "took more than 100 MB"),
    ] {
        let limits = ["--time-limit", seconds, "--memory-limit", "100"];
        let json = Desk::new().try_once(&[&limits[..], &["--", "python", "-c", script]].concat());
        assert_eq!([&json["verdict"], &json["own_input"]["ending"]], [verdict, ending], "{script}");
    }
}

#[test]
fn a_crash_is_named_in_words_and_has_its_line() {
    if installed("gcc") {
        let source = "int *volatile nowhere;\nint main() {\n  return *nowhere;\n}";
        let json = Desk::with("풀이/내 것.c", source).try_once(&["풀이\\내 것.c"]);
        assert_eq!(json["verdict"], "RE");
        let ending = text(&json["own_input"]["ending"]);
        assert!(ending.contains("access violation") && ending.contains("0xC0000005"), "{ending}");
        assert_eq!(findings(&json), ["crash 풀이\\내 것.c:3"]);
    }
}

/// Wine can't give every crash for real, and to the judge each is an exit code.
#[test]
fn each_code_of_a_crash_has_its_words() {
    for (code, words) in [
        (0xC000_00FD_u32, "stack overflow"),
        (0xC000_0094, "division by zero"),
        (0xC000_0409, "aborted"),
        (0xC000_0135, "DLL"),
        (0xC000_008C, "crashed; code 0xC000008C"),
        (u32::MAX, "exit code -1"),
    ] {
        let json = Desk::new().try_once(&["--", "cmd", "/c", "exit", &(code as i32).to_string()]);
        assert!(text(&json["own_input"]["ending"]).contains(words), "{json}");
    }
}

#[test]
fn a_traceback_names_the_learners_file() {
    if installed("python") {
        let json = Desk::with("풀이/내 것.py", "\nprint([][0])").try_once(&["풀이\\내 것.py"]);
        let errors = text(&json["own_input"]["stderr"]);
        assert!(errors.contains("File \"풀이\\내 것.py\", line 2"), "{errors}");
        assert_eq!(findings(&json), ["crash 풀이\\내 것.py:2"]);
    }
}

#[test]
fn a_header_beside_the_source_is_found_and_has_lines_too() {
    if installed("gcc") {
        let desk = Desk::with("a.c", "#include \"cell.h\"\nint main() { return cell(4); }");
        desk.write("cell.h", "int cells[4];\nint cell(int at) { return cells[at]; }");
        assert_eq!(findings(&desk.try_once(&["a.c"]))[0], "sanitizer cell.h:2");
    }
}

#[test]
fn compile_errors_are_the_compilers_own_under_the_learners_name() {
    for (tool, name) in [("g++", "내 것.cpp"), ("python", "내 것.py"), ("javac", "내 것.java")]
    {
        if installed(tool) {
            let json = Desk::with(name, "int main() { return 호수 oops }").try_once(&[name]);
            let errors = text(&json["compile_errors"]);
            assert!(errors.contains(name) && errors.contains("호수 oops"), "{errors}");
            assert_eq!(json["verdict"], "CE");
        }
    }
}

#[test]
fn a_program_that_we_build_has_the_contests_stack() {
    let deep = "#include <stdio.h>
        int dive(int left) { volatile char room[1000]; room[0] = 1; return left ? dive(left - 1) * room[0] : 1; }
        int main() { printf(\"%d\", dive(100000)); }";
    if installed("gcc") {
        let json = Desk::with("a.c", deep).try_once(&["a.c", "--time-scale", "10"]);
        assert_eq!([&json["verdict"], &json["own_input"]["got"]], ["AC", "1"]);
        assert!(json["tests"][0]["memory_kib"].as_u64().unwrap() > 90_000, "{json}");
    }
}

#[test]
fn a_class_is_graded_from_a_wildcard() {
    if installed("gcc") {
        let desk = Desk::with("반/김 하나.c", "int main() { oops }");
        desk.write("반/이 두리.c", "int main() { what }");
        feed(&mut desk.gridwave(&["grade", "lake", "반\\*.c", "--csv", "성적.csv"]), b"").ok();
        let sheet = std::fs::read_to_string(desk.path("성적.csv")).unwrap();
        assert!(sheet.contains("김 하나.c,CE") && sheet.contains("이 두리.c,CE"), "{sheet}");
    }
}

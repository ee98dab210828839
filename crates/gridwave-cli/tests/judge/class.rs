//! `gridwave grade`, on students' own folders.

use serde_json::json;

use crate::common::installed;
use crate::school::{School, column};
use crate::{browser, learner};

const ALWAYS_ZERO: &str = "int puts(const char *); int main() { puts(\"0\"); }";

#[test]
fn a_students_files_are_one_program() {
    if !installed("gcc") || !installed("javac") || !installed("python3") {
        return;
    }
    let solver = learner("lake/right.c").replace("int main(", "int solve(");
    let school = School::with(&[
        ("ann/main.c", "int solve(void);\nint main() { solve(); }"),
        ("ann/solver.c", &solver),
        ("ann/draft.c", "This is not C."),
        ("bo/Main.java", "class Main { public static void main(String[] a) { Solver.run(); } }"),
        ("bo/Solver.java", "class Solver { static void run() { System.out.println(77); } }"),
        ("cy/main.py", "import util\nprint(util.ANSWER)"),
        ("cy/util.py", "ANSWER = 88"),
        // These two are students, and neither gets the other's work.
        ("main.py", "import util"),
        ("util.py", "This is not Python."),
    ]);
    let json = school.grade("class --json --time-scale 10 --shrink-time 1e-9").json();
    assert_eq!(
        column(&json, "name"),
        ["ann/main.c", "bo/Main.java", "cy/main.py", "main.py", "util.py"]
    );
    assert_eq!(column(&json, "verdict"), ["AC", "WA", "WA", "RE", "CE"]);
    let got = |at: usize| &json["submissions"][at]["counterexample"]["got"];
    assert_eq!([got(1), got(2)], ["77", "88"]);
    assert_eq!(column(&json, "other_files")[1], &json!(["bo/Solver.java"]));
    assert_eq!(json["left_out"], json!(["ann/draft.c"]));

    let json = school.grade("class/cy gone.c --json --shrink-time 1e-9").json();
    assert_eq!(column(&json, "name"), ["class/cy/main.py", "gone.c"]);
}

#[test]
fn mistakes_are_counted_by_student_and_the_page_fits_any_screen() {
    if !installed("gcc") {
        return;
    }
    let student = "Alexandria Montgomery-Featherstonehaugh_20261234_assignsubmission_file_";
    let names = ["lake.c", "lake (1).c", "final/lake_final_really_final.c", "notes.txt"];
    let names = names.map(|name| format!("{student}/homework_3_swan_lake/{name}"));
    let mut files = Vec::from_iter(names.iter().map(|name| (name.as_str(), ALWAYS_ZERO)));
    let long = "int puts(const char *); int main() { puts(\"no answer to speak of\"); }";
    files.extend([("김민지.c", ALWAYS_ZERO), ("이서준.c", long), ("essay.pdf", "")]);
    let school = School::with(&files);
    let json = school.grade("class --json --csv a.csv --render a.html --shrink-time 3600").json();
    assert_eq!(json["mistakes"][0], json!({ "id": "always-zero", "count": 2 }));
    assert_eq!(json["verdicts"][0], json!({ "verdict": "WA", "count": 5 }));
    assert_eq!(school.sheet("a.csv")[2]["student"], student);
    assert!(school.read("a.html").contains("6 submissions from 4 students"));
    if browser::is_ready() {
        let page = school.0.path().join("a.html");
        browser::test("class.test.mjs", &json!({ "page": page, "leftOut": names[3] }));
    }
}

#[test]
fn facts_are_counted_by_student_and_each_links_to_its_own_programs_step() {
    if !installed("python3") {
        return;
    }
    let chatty = |word: &str| format!("input()\nprint('{word}')\nprint(0)");
    let [one, two, three] = ["one", "two", "three"].map(chatty);
    let files = [("ann/a.py", &*one), ("ann/b.py", &two), ("bo.py", &three), ("cy.py", "\nif")];
    let school = School::with(&files);
    let json = school.grade("class --json --csv a.csv --render a.html --shrink-time 1e-9").json();
    assert_eq!(json["facts"], json!([{ "id": "stray-text", "count": 2 }]));
    let finding = &json["submissions"][2]["findings"][0];
    assert_eq!([&finding["line"], &finding["step"]], [2, 2]);
    assert_eq!(finding["input"], json["submissions"][2]["counterexample"]["input"]);
    assert_eq!(school.sheet("a.csv")[1]["facts"], "stray-text");
    if browser::is_ready() {
        browser::test("facts.test.mjs", &json!({ "page": school.0.path().join("a.html") }));
    }
}

//! Which of a folder's files make a program.

use std::fs;
use std::path::{Path, PathBuf};

use gridwave_languages::{Project, of_source};

/// Each program as the names of its files, the main one first.
fn programs(files: &[(&str, &str)]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let write = |(name, text): &(&str, &str)| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    };
    let paths: Vec<PathBuf> = files.iter().map(write).collect();
    let name = |path: &PathBuf| {
        path.strip_prefix(folder.path()).unwrap().to_str().unwrap().replace('\\', "/")
    };
    let all = Project::all_among(&paths, |path: &Path| of_source(path).map(|it| it.linking));
    all.iter().map(|it| Vec::from_iter(it.files().map(name)).join(" ")).collect()
}

#[test]
fn python_takes_what_it_imports_in_any_form() {
    let main = "import sys, util as u  # import old\nfrom grid import (\n  moves,\n)\n";
    let files = [
        ("solve.py", main),
        ("util.py", "if True: import deep"),
        ("deep.py", "input()"),
        ("util (1).py", "def near(): pass"),
        ("__init__.py", ""),
        ("grid/__init__.py", ""),
        ("grid/moves.py", "from .cells import near"),
        ("grid/cells.py", ""),
        ("old.py", "import util"),
        ("test_solve.py", "import unittest\nimport solve"),
    ];
    let whole = "solve.py util.py grid/__init__.py grid/moves.py deep.py grid/cells.py";
    assert_eq!(programs(&files), [whole, "old.py util.py deep.py"]);
}

#[test]
fn of_two_that_import_each_other_one_starts() {
    assert_eq!(programs(&[("a.py", "import main"), ("main.py", "import a")]), ["main.py a.py"]);
    assert_eq!(programs(&[("a.py", "import b"), ("b.py", "import a")]), ["a.py b.py"]);
}

#[test]
fn a_script_that_tests_the_program_is_not_taken_for_it() {
    let solution = ("solution.py", "print(input())");
    assert_eq!(programs(&[solution, ("test_solution.py", "import solution")]), ["solution.py"]);
    assert_eq!(programs(&[solution, ("test.py", "import solution")]), ["test.py solution.py"]);
}

#[test]
fn javascript_takes_what_it_requires_or_imports() {
    let files = [
        ("src/a.js", "require('fs').readFileSync(0); require(\"../lib\")\n// require('./b.js')"),
        ("lib/index.js", "require('./moves')"),
        ("lib/moves.json", "[]"),
        ("src/b.js", "import { f } from './c.js';"),
        ("src/c.js", "process.stdin"),
        ("eslint.config.js", ""),
        ("package.json", "{}"),
    ];
    let all = ["src/a.js lib/index.js lib/moves.json", "src/b.js src/c.js package.json"];
    assert_eq!(programs(&files), all);
}

#[test]
fn java_takes_the_types_that_it_can_see_and_lacks() {
    let starts = |body: &str| format!("{body} class Main {{ static void main(String[] a) {{}} }}");
    let first = starts(
        "import java.util.Queue; import grid.*; class A { Solver s; Queue q; Cell c; Point p; }",
    );
    let files = [
        ("v1/Main.java", &*first),
        ("v1/Solver.java", "class Solver { public static void main(String[] a) {} }"),
        ("v1/Queue.java", "class Queue {}"),
        ("v1/Copy.java", &starts("class Point {}")),
        ("v1/grid/Cell.java", "package grid; public class Cell {}"),
        ("v2/Main.java", &starts("class A { Solver s; }")),
        ("v2/Parts.java", "class Solver {}"),
    ];
    let all = [
        "v1/Main.java v1/Solver.java v1/grid/Cell.java",
        "v1/Copy.java",
        "v2/Main.java v2/Parts.java",
    ];
    assert_eq!(programs(&files), all);
}

#[test]
fn c_takes_its_includes_and_one_unit_for_each_name_that_it_lacks() {
    let main =
        "#include \"all.h\"\n#include \"part.cpp\"\nint far = 1'000; int main() { max(1, 2); }";
    let files = [
        ("main.cpp", main),
        ("part.cpp", "void part() {}"),
        (
            "include/all.h",
            "extern int seen[9]; void part(); struct A { public: int go(); }; struct B { int go(); };",
        ),
        ("a.cpp", "int A::go() { return 0; }"),
        ("a (copy).cpp", "int A::go() { return 1; }"),
        ("src/b.cpp", "int B::go() { return 0; }"),
        ("globals.cpp", "int seen[9] = {0};"),
        ("draft.cpp", "int far; int max(int a, int b) { return a; } void part() {}"),
    ];
    assert_eq!(programs(&files), ["main.cpp a.cpp globals.cpp src/b.cpp include/all.h part.cpp"]);
}

#[test]
fn a_source_that_cant_start_is_a_program_only_if_there_is_no_other() {
    assert_eq!(programs(&[("a.c", "int mian() {}"), ("notes.txt", "")]), ["a.c"]);
    assert_eq!(programs(&[("a.c", "int mian() {}"), ("b.c", "main() {}")]), ["b.c"]);
}

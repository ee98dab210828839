//! The folder that a program runs in, and the folder that it comes from.

use std::fs;

use serde_json::{Value, json};

use crate::common::{PYTHON, installed, run};
use crate::{Source, judge_once};

/// The first of `files`, with the others beside it.
fn spread(files: &[(&str, &str)]) -> Source {
    let source = Source::new(files[0].0, "");
    for (name, text) in files {
        let path = source.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    source
}

fn python(text: &str) -> Value {
    judge_once(&[&Source::new("a.py", text).path, "--time-scale", "10"])
}

#[test]
fn every_run_starts_in_an_empty_folder() {
    if installed("gcc") {
        // Were a folder used twice, the untimed start would have left the file.
        let text = "#include <stdio.h>
            int main() { printf(\"%d\", !!fopen(\"a\", \"r\")); fclose(fopen(\"a\", \"w\")); }";
        assert_eq!(judge_once(&[&Source::new("a.c", text).path])["verdict"], "AC");
    }
    if installed(PYTHON) {
        assert_eq!(python("import os; print(len(os.listdir()))")["verdict"], "AC");
    }
}

#[test]
fn the_cap_holds_for_the_sum_of_the_files_and_for_their_number() {
    if installed(PYTHON) {
        for (files, megabytes, verdict) in
            [(2, 30, "AC"), (3, 30, "OLE"), (900, 0, "AC"), (1001, 0, "OLE")]
        {
            let text = format!(
                "import os; os.mkdir('logs')
for n in range({files}): open(f'logs/{{n}}', 'w').truncate({megabytes} << 20)
print(0)"
            );
            assert_eq!(python(&text)["verdict"], verdict, "{files} of {megabytes} MB");
        }
    }
}

#[test]
#[cfg(unix)]
fn a_file_without_a_name_is_capped_too() {
    if installed("gcc") {
        let text = "#include <stdio.h>
            int main() { FILE *log = tmpfile(); fseek(log, 1 << 30, SEEK_SET); fputs(\"a\", log); }";
        assert_eq!(judge_once(&[&Source::new("a.c", text).path])["verdict"], "OLE");
    }
}

#[test]
#[cfg(unix)]
fn a_new_executable_that_is_held_at_its_first_start_is_not_slow() {
    if !installed("gcc") {
        return;
    }
    // As macOS does, it holds the program until one start has waited that out.
    let text = "#include <stdio.h>\n#include <unistd.h>
        int main() { if (!fopen(\"../let-in\", \"r\")) sleep(1), fopen(\"../let-in\", \"w\"); puts(\"0\"); }";
    let json = judge_once(&[&Source::new("a.c", text).path, "--time-limit", "0.25"]);
    assert_eq!(json["verdict"], "AC");
}

#[test]
fn a_program_of_several_files_is_built_whole_and_its_faults_have_their_files() {
    let programs: [(&str, &[(&str, &str)]); 4] = [
        (
            PYTHON,
            &[("풀이.py", "from grid.util import f\nf()"), ("grid/util.py", "def f():\n  [][0]")],
        ),
        (
            "node",
            &[
                ("a.js", "require('./lib/util')()"),
                ("lib/util.js", "module.exports = () =>\n  [][0].a"),
            ],
        ),
        (
            "javac",
            &[
                ("Main.java", "class Main { public static void main(String[] a) { Solver.f(); } }"),
                ("Solver.java", "class Solver {\n  static int f() { return (new int[0])[0]; } }"),
            ],
        ),
        (
            "gcc",
            &[
                ("main.c", "#include \"util.h\"\nint main() { return f(4); }"),
                (
                    "src/util.c",
                    "#include \"util.h\"\nint cells[4]; int f(int at) { return cells[at]; }",
                ),
                ("include/util.h", "int f(int);"),
            ],
        ),
    ];
    for (_, files) in programs.into_iter().filter(|it| installed(it.0)) {
        let source = spread(files);
        let json = judge_once(&[&source.path]);
        let file = std::path::Path::new(json["findings"][0]["file"].as_str().unwrap_or_default());
        assert_eq!(file, source.folder.path().join(files[1].0), "{json}");
        assert_eq!(json["findings"][0]["line"], 2);
    }
}

#[test]
fn a_folder_is_judged_if_it_holds_one_program() {
    if installed(PYTHON) {
        let source = spread(&[("main.py", "import util"), ("util.py", "print(0)")]);
        let folder = source.folder.path().to_str().unwrap();
        let json = judge_once(&[folder]);
        assert_eq!(json!([json["verdict"], json["source"]]), json!(["AC", source.path]));

        fs::write(source.folder.path().join("old.py"), "").unwrap();
        let refusal = run(&["judge", "lake", folder], "").refused();
        assert!(refusal.contains("several programs") && refusal.contains("old.py"), "{refusal}");
    }
    let empty = tempfile::tempdir().unwrap();
    assert!(
        run(&["judge", "lake", empty.path().to_str().unwrap()], "").refused().contains("no source")
    );
}

//! The table of languages. A new language is one more entry.

use std::path::Path;
use std::time::Duration;

use crate::c_family::{C, CPP, CPP20};
use crate::description::{Allowance, Interpreter, Language};
use crate::inspection::{self, java_command, node_command};
use crate::layout::{Layout, Source};
use crate::project;
use crate::warnings;
use crate::{java, probes, python};

const RUST: Language = Language {
    id: "rust",
    name: "Rust",
    extensions: &["rs"],
    compile: "rustc -Copt-level=3 --edition 2021 --crate-name program -o {program} {source}",
    inspection: Some(&inspection::RUST),
    ..Language::BASE
};

const GO: Language = Language {
    id: "go",
    name: "Go",
    extensions: &["go"],
    // Go would pass over a file named `_a.go` or `a_test.go`.
    layout: |sources| Layout::as_given(sources, "main.go"),
    environment: &[("GO111MODULE", "off")],
    compile: "go build -o {program} {source}",
    // The first build on a machine compiles the standard library too.
    compile_time: Duration::from_secs(120),
    inspection: Some(&inspection::GO),
    has_own_stack: true,
    allowance: Allowance { time: (1, 2), memory: (1, 512) },
    ..Language::BASE
};

const JAVA: Language = Language {
    id: "java",
    name: "Java",
    extensions: &["java"],
    runtimes: &["java"],
    linking: &project::JAVA,
    layout: java::layout,
    compile: "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
              -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
              -encoding UTF-8 -proc:none -cp . -d . @sources",
    warning_flags: warnings::javac::FLAGS,
    read_warnings: warnings::javac::read,
    run: java_command!("-cp .. {main}"),
    inspection: Some(&inspection::JAVA),
    probes: Some(&probes::JAVA),
    has_own_stack: true,
    allowance: Allowance { time: (2, 1), memory: (2, 16) },
    ..Language::BASE
};

const KOTLIN: Language = Language {
    id: "kotlin",
    name: "Kotlin",
    extensions: &["kt"],
    runtimes: &["kotlin"],
    layout: |sources| Layout::as_given(sources, "Main.kt"),
    compile: "kotlinc -J-Xmx1920m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
              -nowarn -include-runtime -d program.jar {source}",
    compile_time: Duration::from_secs(120),
    run: java_command!("-jar ../program.jar"),
    inspection: Some(&inspection::KOTLIN),
    has_own_stack: true,
    allowance: JAVA.allowance,
    ..Language::BASE
};

const PYTHON: Language = Language {
    id: "python",
    name: "Python",
    extensions: &["py"],
    runtimes: &["python", "py"],
    interpreter: Some(Interpreter {
        names: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3"] },
        question: "-I -X utf8 -c s=__import__('sys');p=__import__('platform');print(s.executable);\
                   print(p.python_implementation(),p.python_version())",
    }),
    linking: &project::PYTHON,
    layout: python::layout,
    support: python::SUPPORT,
    compile: "{interpreter} -I -X utf8 -m py_compile {sources}",
    read_warnings: warnings::python::read,
    run: "{interpreter} -X utf8 {script}",
    inspection: Some(&inspection::PYTHON),
    probes: Some(&probes::PYTHON),
    allowance: Allowance { time: (3, 2), memory: (2, 32) },
    ..Language::BASE
};

const PYPY: Language = Language {
    id: "pypy",
    name: "PyPy",
    extensions: &[],
    runtimes: &["pypy"],
    interpreter: Some(Interpreter {
        names: &["pypy3", "pypy"],
        question: "-I -X utf8 -c s=__import__('sys');print(s.executable);\
                   print('PyPy','%d.%d.%d'%s.pypy_version_info[:3])",
    }),
    allowance: Allowance { time: (3, 2), memory: (2, 128) },
    ..PYTHON
};

const JAVASCRIPT: Language = Language {
    id: "javascript",
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    runtimes: &["node"],
    interpreter: Some(Interpreter {
        names: &["node"],
        question: "-p process.execPath+'\\nNode.js\\x20'+process.versions.node",
    }),
    linking: &project::JAVASCRIPT,
    layout: javascript_layout,
    support: &[("linux.cjs", include_str!("support/linux.cjs"))],
    compile: "{interpreter} --check {source}",
    run: node_command!(""),
    inspection: Some(&inspection::NODE),
    probes: Some(&probes::NODE),
    allowance: Allowance { time: (3, 2), memory: (2, 0) },
    ..Language::BASE
};

/// Node names a module by its URL, in which a Korean name is past recognising.
fn javascript_layout(sources: &[Source]) -> Layout {
    let extension =
        ["mjs", "cjs"].into_iter().find(|it| sources[0].name.ends_with(&format!(".{it}")));
    Layout::as_given(sources, &format!("main.{}", extension.unwrap_or("js")))
}

pub fn all() -> Vec<Language> {
    vec![C, CPP, CPP20, RUST, GO, JAVA, KOTLIN, PYTHON, PYPY, JAVASCRIPT]
}

pub fn of_source(source: &Path) -> Option<Language> {
    let extension = source.extension()?.to_str()?;
    let find = |extension: &str| all().into_iter().find(|it| it.extensions.contains(&extension));
    find(extension).or_else(|| find(&extension.to_lowercase()))
}

/// The language that `program` runs, as `/usr/bin/python3.12` runs Python.
pub fn of_runtime(program: &Path) -> Option<Language> {
    let name = program.file_name()?.to_str()?.to_lowercase();
    let name = name.trim_end_matches(".exe");
    let name = name.trim_end_matches(|it: char| it.is_ascii_digit() || it == '.');
    all().into_iter().find(|it| it.runtimes.contains(&name))
}

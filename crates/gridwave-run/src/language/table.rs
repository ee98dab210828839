//! The table of languages. A new language is one more entry.

use std::path::Path;
use std::time::Duration;

use gridwave_judge::{Limits, MIB};

use super::layout::{Layout, Source};
use super::{java, python};

/// Commands are words between spaces, and run in the folder of the source's copy. In them stand:
///
/// | Word | For |
/// |---|---|
/// | `{source}` | the copy |
/// | `{main}` | where the program starts, as `layout` says |
/// | `{interpreter}` | what `identify` found |
/// | `{heap_mib}`, `{stack_kib}` | what a virtual machine may take of the limits |
#[derive(Clone, Copy)]
pub struct Language {
    /// For `--language`.
    pub id: &'static str,
    pub name: &'static str,
    /// An extension belongs to the first language that lists it.
    pub extensions: &'static [&'static str],
    /// A command that starts with this program gets the language's allowance.
    pub runtime: Option<&'static str>,
    /// Prints the interpreter's path and then its name, a line each.
    pub identify: Option<&'static str>,
    pub layout: fn(&Source) -> Layout,
    pub compile: &'static str,
    pub run: &'static str,
    pub allowance: Allowance,
}

/// What Baekjoon grants a language: a factor and an addition, for seconds and for megabytes.
#[derive(Clone, Copy)]
pub struct Allowance {
    time: (u32, u64),
    memory: (u64, u64),
}

impl Allowance {
    pub const NONE: Self = Self { time: (1, 0), memory: (1, 0) };

    pub fn on(self, limits: Limits) -> Limits {
        let time = limits.time * self.time.0 + Duration::from_secs(self.time.1);
        Limits::new(time, limits.memory * self.memory.0 + self.memory.1 * MIB)
    }
}

const C: Language = Language {
    id: "c",
    name: "C",
    extensions: &["c"],
    runtime: None,
    identify: None,
    layout: Layout::as_utf8,
    compile: "gcc -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ -o program.out -x c {source} -lm",
    run: "./program.out",
    allowance: Allowance::NONE,
};

// Version managers put a slow script on the path, so the interpreter is asked where it really is.
const PYTHON: Language = Language {
    id: "python",
    name: "Python",
    extensions: &["py"],
    runtime: Some("python"),
    identify: Some(
        "python3 -Ic s=__import__('sys');p=__import__('platform');print(s.executable);\
         print(p.python_implementation(),p.python_version())",
    ),
    layout: python::layout,
    compile: "{interpreter} -I -m py_compile {source}",
    run: "{interpreter} {source}",
    allowance: Allowance { time: (3, 2), memory: (2, 32) },
};

pub fn all() -> Vec<Language> {
    vec![
        C,
        Language {
            id: "cpp",
            name: "C++17",
            extensions: &["cpp", "cc", "cxx", "c++", "C"],
            compile: "g++ -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ -o program.out -x c++ {source}",
            ..C
        },
        Language {
            id: "cpp20",
            name: "C++20",
            extensions: &[],
            compile: "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -DBOJ -o program.out -x c++ {source}",
            ..C
        },
        Language {
            id: "rust",
            name: "Rust",
            extensions: &["rs"],
            compile: "rustc -O --edition 2021 --crate-name program -o program.out {source}",
            ..C
        },
        // One collector thread and a fixed heap start soonest, and cost the same on any machine.
        Language {
            id: "java",
            name: "Java",
            extensions: &["java"],
            runtime: Some("java"),
            identify: None,
            layout: java::layout,
            compile: "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
                      -encoding UTF-8 -proc:none -cp . -d . {source}",
            run: "java -XX:+UseSerialGC -XX:-UsePerfData -Xms{heap_mib}m -Xmx{heap_mib}m \
                  -Xss{stack_kib}k -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp . {main}",
            allowance: Allowance { time: (2, 1), memory: (2, 16) },
        },
        PYTHON,
        Language {
            id: "pypy",
            name: "PyPy",
            extensions: &[],
            runtime: Some("pypy"),
            identify: Some(
                "pypy3 -Ic s=__import__('sys');print(s.executable);\
                 print('PyPy','%d.%d.%d'%s.pypy_version_info[:3])",
            ),
            allowance: Allowance { time: (3, 2), memory: (2, 128) },
            ..PYTHON
        },
        Language {
            id: "javascript",
            name: "JavaScript",
            extensions: &["js", "cjs", "mjs"],
            runtime: Some("node"),
            identify: Some("node -p process.execPath+'\\nNode.js\\x20'+process.versions.node"),
            compile: "{interpreter} --check {source}",
            run: "{interpreter} --stack-size={stack_kib} {source}",
            allowance: Allowance { time: (3, 2), memory: (2, 0) },
            ..C
        },
    ]
}

pub fn of_source(source: &Path) -> Option<Language> {
    let extension = source.extension()?.to_str()?;
    let find = |extension: &str| all().into_iter().find(|it| it.extensions.contains(&extension));
    find(extension).or_else(|| find(&extension.to_lowercase()))
}

/// The language that `program` runs, as `/usr/bin/python3.12` runs Python.
pub fn of_runtime(program: &Path) -> Option<Language> {
    let name = program.file_name()?.to_str()?;
    let name = name.trim_end_matches(|it: char| it.is_ascii_digit() || it == '.');
    all().into_iter().find(|it| it.runtime == Some(name))
}

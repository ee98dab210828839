//! Builds and runs a program with probes, and asks its trace.

use std::io::Write;
use std::path::Path;
use std::process::Command;

use gridwave_probes::{Language, with_probes};
use gridwave_trace::{Budget, Kind, Step, Trace, Variable};

pub struct Run {
    pub trace: Trace,
    source: String,
}

/// `None` if the language is not installed.
pub fn run(name: &str, language: Language, source: &str) -> Option<Run> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("probes").join(name);
    let program = folder.join("program.exe");
    let (file, build, start): (_, _, &[&str]) = match language {
        Language::C => ("main.c", "gcc -std=gnu11 -o program.exe", &[program.to_str()?]),
        Language::Cpp => ("main.cpp", "g++ -std=gnu++17 -o program.exe", &[program.to_str()?]),
        Language::Java => ("Main.java", "javac -encoding UTF-8 -d .", &["java", "lake.swans.Main"]),
        Language::JavaScript => ("main.cjs", "node --check", &["node", "main.cjs"]),
    };
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(file), with_probes(language, source).unwrap()).unwrap();
    let budget = Budget { side: 3, steps: 3000, bytes: 1 << 20 }.to_string();
    let output = |words: &[&str]| {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(&folder).env(Budget::VARIABLE, &budget).output()
    };
    let Ok(built) = output(&Vec::from_iter(build.split(' ').chain([file]))) else {
        assert!(std::env::var_os("CI").is_none(), "`{build}` can't be run");
        // Unlike `eprintln!`, this gets past the test harness's capture.
        std::io::stderr().write_all(format!("skipped {name}\n").as_bytes()).unwrap();
        return None;
    };
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let printed = String::from_utf8(output(start).unwrap().stdout).unwrap();
    Some(Run { trace: Trace::read(&printed), source: source.into() })
}

impl Run {
    /// The number of the first line that has `text`.
    pub fn line(&self, text: &str) -> u32 {
        self.source.lines().position(|it| it.contains(text)).unwrap() as u32 + 1
    }

    pub fn steps(&self, text: &str) -> impl Iterator<Item = &Step> {
        let line = self.line(text);
        self.trace.steps.iter().filter(move |it| it.line == line)
    }

    pub fn tests(&self, text: &str) -> Vec<String> {
        let tests = self.steps(text).flat_map(|it| &it.tests).map(|it| match &it.sides {
            Some([left, right]) => format!("{}: {} ({left}, {right})", it.text, it.outcome),
            None => format!("{}: {}", it.text, it.outcome),
        });
        tests.collect()
    }

    pub fn turns(&self, text: &str) -> usize {
        self.trace.steps.iter().filter(|it| it.turn == Some(self.line(text))).count()
    }

    pub fn variable(&self, name: &str) -> &Variable {
        self.trace.variables.iter().find(|it| it.name == name).expect(name)
    }

    /// The line that last changed it.
    pub fn writer(&self, name: &str) -> u32 {
        self.trace.steps[self.variable(name).values.last().unwrap().0].line
    }

    /// Each line of `expected` is `name = last value`, with the kind first unless it is `other`.
    pub fn assert_values(&self, expected: &str) {
        for line in expected.lines().map(str::trim) {
            let name = line.split(" = ").next().unwrap().rsplit(' ').next().unwrap();
            let variable = self.variable(name);
            let kind = match variable.kind {
                Kind::Queue => "queue ",
                Kind::Set => "set ",
                Kind::Other => "",
            };
            assert_eq!(format!("{kind}{name} = {}", variable.values.last().unwrap().1), line);
        }
    }
}

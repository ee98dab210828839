//! Each language's tools name the faulty line, with its true cause, and its probes give a trace.
//!
//! The programs in `tests/programs` say in comments what must be found on each line.

#[cfg(unix)]
mod compilers;
mod programs;
mod traces;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use gridwave_judge::{Finding, Runner, Symptom};
use gridwave_languages::{self as language, Project};
use gridwave_run::{Host, Program, Submission};
use libtest_mimic::{Arguments, Trial};
use pollster::block_on;

use crate::programs::{LIMITS, remarks};

/// The language, the tool that it needs, and the program's extension.
const LANGUAGES: [(&str, &str, &str); 9] = [
    ("c", "gcc", "c"),
    ("cpp", "g++", "cpp"),
    ("rust", "rustc", "rs"),
    ("go", "go", "go"),
    ("java", "javac", "java"),
    ("kotlin", "kotlinc", "kt"),
    ("python", if cfg!(windows) { "python" } else { "python3" }, "py"),
    ("pypy", "pypy3", "py"),
    ("javascript", "node", "mjs"),
];

/// Whether this fault gets no line or no cause here. docs/windows.md has the reasons.
fn is_out_of_reach(path: &str, input: &str, expected: &str) -> bool {
    let is_wine = std::env::var_os("WINELOADER").is_some();
    cfg!(windows)
        && match path.rsplit('.').next().unwrap() {
            // GCC 5, which Wine has, writes this cause on standard output.
            "cpp" if input == "string" => is_wine,
            "c" | "cpp" => ["scan", "heap", "fopen"].contains(&input),
            "py" => input == "thread",
            "go" | "rs" => expected.starts_with("Hang"),
            "java" | "kt" => expected.starts_with("Hang") && is_wine,
            _ => false,
        }
}

fn main() -> ExitCode {
    gridwave_run::serve_as_helper().unwrap_or_else(|| {
        let rules: [(&str, &str, Check); 4] = [
            ("faults", "each_fault_gets_its_line_and_cause", check_faults),
            ("warnings", "only_bugs_are_warned_of", check_warnings),
            ("search", "a_search_is_traced", traces::check_search),
            ("habits", "a_traced_run_ends_as_the_plain_one", traces::check_habits),
        ];
        let trials = rules.iter().flat_map(|&(stem, rule, check)| {
            LANGUAGES.iter().filter_map(move |&(id, tool, extension)| {
                let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
                let text =
                    fs::read_to_string(programs.join(stem).with_extension(extension)).ok()?;
                let is_skipped =
                    which::which(tool).is_err() && std::env::var("CI").as_deref() != Ok("true");
                let test = move || Ok(build_and_check(id, extension, &text, check)?);
                Some(Trial::test(format!("{rule}_in_{id}"), test).with_ignored_flag(is_skipped))
            })
        });
        #[cfg(unix)]
        let trials = trials.chain(compilers::trials());
        libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
    })
}

/// Takes the program, its path and its text.
type Check = fn(&Program, &str, &str) -> anyhow::Result<()>;

fn build_and_check(id: &str, extension: &str, text: &str, check: Check) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("내 호수").with_extension(extension);
    fs::write(&path, text)?;
    let language = language::all().into_iter().find(|it| it.id == id);
    Host::with(|host| {
        let program =
            Submission::source(Project { main: path.clone(), ..Project::default() }, language)?
                .build(host)?;
        assert_eq!(program.compile_errors, None);
        assert_eq!(program.is_cpython(), id == "python");
        check(&program, path.to_str().unwrap(), text)
    })
}

/// A remark is `INPUT, INPUT: SYMPTOM => KIND CAUSE`.
fn check_faults(program: &Program, path: &str, text: &str) -> anyhow::Result<()> {
    let inspect = |input: &str, symptom| {
        block_on(program.inspect(format!("{input}\n").as_bytes(), LIMITS, symptom))
    };
    assert_eq!(inspect("nothing", Symptom::Crash)?, []);
    assert!(remarks(text).count() >= 3);
    for (line, code, remark) in remarks(text) {
        let (inputs, rest) = remark.split_once(": ").unwrap();
        let (symptom, expected) = rest.split_once(" => ").unwrap();
        let symptoms = [Symptom::None, Symptom::Crash, Symptom::Hang, Symptom::Hoard];
        let symptom = symptoms.into_iter().find(|it| format!("{it:?}") == symptom).unwrap();
        for input in inputs.split(", ").filter(|it| !is_out_of_reach(path, it, expected)) {
            let found = inspect(input, symptom)?;
            let [only] = &found[..] else { panic!("{input}: {found:?}") };
            let got = (
                &*only.file,
                only.line,
                &*only.code,
                &*format!("{:?} {:?}", only.kind, only.cause),
            );
            assert_eq!(got, (path, line, code, expected), "{input}: {}", only.message);
            assert_eq!(only.message.is_empty(), expected.starts_with("Hang"), "{only:?}");
            if symptom == Symptom::Crash {
                let errors = block_on(program.run(input.as_bytes(), LIMITS))?.stderr;
                // Node on Windows says where it looked for the missing file.
                let is_ours = |it: &str| it.contains("gridwave-") && !it.contains("input.txt");
                assert!(!errors.lines().any(is_ours), "{errors}");
            }
        }
    }
    Ok(())
}

fn check_warnings(program: &Program, _: &str, text: &str) -> anyhow::Result<()> {
    let mut found = block_on(program.warnings())?;
    found.sort_by_key(|it| it.line);
    let brief = |it: &Finding| (it.line, format!("{:?}", it.seen));
    let expected: Vec<_> = remarks(text).map(|(line, _, seen)| (line, seen.to_owned())).collect();
    assert_eq!(found.iter().map(brief).collect::<Vec<_>>(), expected, "{found:#?}");
    Ok(())
}

//! A compiler that never ends is stopped, and so is the one beside it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use gridwave_languages::{self as language, Language, Project};
use gridwave_run::{Host, Submission};
use libtest_mimic::Trial;

pub fn trials() -> [Trial; 1] {
    let is_skipped = which::which("g++").is_err() && std::env::var("CI").as_deref() != Ok("true");
    let test = || Ok(an_endless_compile_is_refused_once()?);
    [Trial::test("an_endless_compile_is_refused_once", test).with_ignored_flag(is_skipped)]
}

fn an_endless_compile_is_refused_once() -> anyhow::Result<()> {
    let notes = tempfile::tempdir()?;
    let [script, starts] = ["start", "starts"].map(|name| notes.path().join(name));
    fs::write(&script, format!("echo $$ >>{starts:?}\nexec \"$@\""))?;
    let main = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/endless_compile.cpp");
    let usual = language::of_source(&main).unwrap();
    let compile = format!("sh {} {}", script.display(), usual.compile).leak();
    let hasty = Language { compile, compile_time: Duration::from_secs(1), ..usual };

    Host::with(|host| {
        let submission = Submission::source(Project { main, ..Project::default() }, Some(hasty))?;
        let program = submission.build(host)?;
        let errors = program.compile_errors.as_deref().unwrap();
        assert!(errors.contains("still at work after 1 s"), "{errors}");
        let starts = fs::read_to_string(&starts)?;
        assert!((1..=2).contains(&starts.lines().count()), "{starts}");
        for id in starts.lines() {
            let mut probe = Command::new("sh");
            probe.args(["-c", &format!("kill -0 {id}")]).stderr(Stdio::null());
            assert!(!probe.status()?.success(), "a compiler is still running");
        }
        Ok(())
    })
}

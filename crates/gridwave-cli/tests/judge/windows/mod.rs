//! The judge on Windows, and under Wine. There a program that can't start prints nothing and seems
//! to end well, so each test looks for something that only a real run gives.

mod processes;
mod tools;
mod verdicts;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Run, feed, gridwave};

/// The smallest lake with ice. Its answer is 1.
const LAKE: &[u8] = b"1 3\r\nLXL\r\n";

/// A learner's folder. Its path has Hangul and a space, and so has that of the temporary folder.
struct Desk {
    home: TempDir,
}

impl Desk {
    fn new() -> Self {
        let desk = Self { home: TempDir::with_prefix("홍 길동").unwrap() };
        fs::create_dir(desk.path("임시 폴더")).unwrap();
        desk
    }

    fn with(name: &str, text: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        desk.write(name, text);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn gridwave(&self, args: &[&str]) -> Command {
        let mut command = gridwave();
        command.current_dir(&self.home).env("TMP", self.path("임시 폴더")).args(args);
        command
    }

    /// The judgement of the whole suite.
    #[track_caller]
    fn judge(&self, problem: &str, args: &[&str]) -> Value {
        let json =
            feed(self.gridwave(&["judge", problem, "--json", crate::SHRINK_FULLY]).args(args), b"")
                .json();
        assert!(self.has_no_litter());
        json
    }

    /// The judgement of one run on `LAKE`, which costs far less where processes start slowly.
    #[track_caller]
    fn try_once(&self, args: &[&str]) -> Value {
        self.try_with_path(&std::env::var("PATH").unwrap(), args).json()
    }

    fn try_with_path(&self, path: &str, args: &[&str]) -> Run {
        let mut command = self.gridwave(&["judge", "lake", "--locale=en", "--json", "--input=-"]);
        feed(command.env("PATH", path).args(args), LAKE)
    }

    fn has_no_litter(&self) -> bool {
        fs::read_dir(self.path("임시 폴더")).unwrap().next().is_none()
    }
}

/// The kind, the file and the line of each finding.
fn findings(json: &Value) -> Vec<String> {
    let brief = |it: &Value| format!("{} {}:{}", text(&it["kind"]), text(&it["file"]), it["line"]);
    json["findings"].as_array().unwrap().iter().map(brief).collect()
}

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// Builds C as a learner would, with no flag of ours.
fn build(source: &str, program: &Path) {
    let mut gcc = Command::new("gcc");
    gcc.current_dir(program.parent().unwrap()).args(["-xc", "-", "-o"]);
    feed(gcc.arg(program.file_name().unwrap()), source.as_bytes()).ok();
}

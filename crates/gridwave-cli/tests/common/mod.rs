//! What the command's tests share.

#![allow(dead_code, reason = "each test program uses a part")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub fn gridwave() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridwave"));
    command.env("LC_ALL", "C").env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE");
    command
}

/// How a run ended.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }
}

impl Run {
    /// Standard output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.stdout
    }

    /// Standard error of a run that must have been refused.
    #[track_caller]
    pub fn refused(self) -> String {
        assert_eq!((self.code, self.stdout.as_str()), (Some(2), ""), "{self:?}");
        self.stderr
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// Runs `gridwave ARGS` with `stdin` as its input.
pub fn run(args: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    feed(gridwave().args(args), stdin.as_ref())
}

pub fn feed(command: &mut Command, stdin: &[u8]) -> Run {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // A refusal may come before all the input is read.
        scope.spawn(move || pipe.write_all(stdin).ok());
        child.wait_with_output().unwrap().into()
    })
}

/// Starts `command`, and sends it `signal` once it has added an entry to `folder`. Nothing can hold
/// the command at that point, so it may be through by then: the caller must look, and try again.
#[cfg(unix)]
pub fn signal_at_first_file(
    command: &mut Command,
    signal: &str,
    folder: &Path,
) -> std::process::ExitStatus {
    let entries = || std::fs::read_dir(folder).unwrap().count();
    let before = entries();
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    while entries() == before {
        if let Some(status) = child.try_wait().unwrap() {
            return status;
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    let kill = format!("kill -{signal} {}", child.id());
    Command::new("sh").args(["-c", &kill]).status().unwrap();
    child.wait().unwrap()
}

/// A hash for pinning bytes: unlike the standard library's, it is the same in every release.
pub fn fnv1a(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A path in the folder of public test files beside the repository, or `None` after saying that
/// the test is skipped.
pub fn shared(path: &str) -> Option<PathBuf> {
    let path = repository().join("../shared").join(path);
    // A bare clone has no such folder, so even CI may go without. A folder that lacks the file fails.
    if !repository().join("../shared").exists() {
        say_skipped("../shared");
        return None;
    }
    needs(path.exists(), &path.display().to_string()).then_some(path)
}

/// Runs a script of `tests/maps` in a new folder; `None` if Python lacks what it needs.
pub fn map_script(script: &str, argument: &str) -> Option<(TempDir, String)> {
    let imports =
        Command::new(PYTHON).args(["-c", "import numpy, PIL, png, pyproj, rasterio"]).output();
    let has_tools = imports.is_ok_and(|it| it.status.success());
    needs(has_tools, "python3 with numpy, pillow, pypng, pyproj and rasterio").then(|| {
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/maps").join(script);
        let folder = TempDir::new().unwrap();
        let run = Command::new(PYTHON).arg(script).arg(argument).arg(folder.path()).output();
        (folder, Run::from(run.unwrap()).ok())
    })
}

/// Whether `program` is on the path. If not, says that the test is skipped.
pub fn installed(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let file = format!("{program}{}", std::env::consts::EXE_SUFFIX);
    needs(std::env::split_paths(&path).any(|folder| folder.join(&file).is_file()), program)
}

/// Passes `present` on. If it is false, says that the test is skipped; in CI, fails instead.
pub fn needs(present: bool, what: &str) -> bool {
    if !present {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "CI must have {what}");
        say_skipped(what);
    }
    present
}

fn say_skipped(what: &str) {
    // Unlike `eprintln!`, this gets past the test harness's capture.
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    let line = format!("skipped {test}: it needs {what}\n");
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

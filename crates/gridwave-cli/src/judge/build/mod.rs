//! From a source file or a command to a program that can be started.

mod java;
pub mod language;

use std::borrow::Cow;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{EUC_KR, Encoding};

use super::run::{Ending, Launch, Limits, MIB, Outcome, Runner};
use language::{Allowance, Language, Layout};

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 4096 * MIB, stack: 64 * MIB };

pub enum Submission {
    Source { path: PathBuf, language: Language },
    Command { words: Vec<OsString>, language: Option<Language> },
}

pub struct Program {
    /// The language and its interpreter, as the user is told them.
    pub language: Option<String>,
    /// What the compiler said, if it refused the source.
    pub compile_errors: Option<String>,
    start: Start,
}

enum Start {
    Command(Vec<OsString>),
    Built { workshop: Workshop, run: &'static str },
}

impl Submission {
    pub fn source(path: &Path, language: Option<Language>) -> Result<Self> {
        let shown = path.display();
        let metadata = fs::metadata(path).with_context(|| format!("can't read {shown}"))?;
        ensure!(!metadata.is_dir(), "can't read {shown}: it is a folder");
        ensure!(metadata.len() <= 64 * MIB, "{shown} is too large to be a source file");
        let Some(language) = language.or_else(|| language::of_source(path)) else {
            let known: Vec<_> =
                language::all().iter().flat_map(|it| it.extensions.first()).collect();
            bail!(
                "can't tell the language of {shown}: its name ends in none of .{}\n\
                 Name the language with --language, or give a command to run after `--`.",
                known.into_iter().copied().collect::<Vec<_>>().join(", .")
            );
        };
        Ok(Self::Source { path: path.to_owned(), language })
    }

    /// `words` is not empty.
    pub fn command(words: &[OsString], language: Option<Language>) -> Self {
        let language = language.or_else(|| language::of_runtime(words[0].as_ref()));
        Self::Command { words: words.to_vec(), language }
    }

    pub fn allowance(&self) -> Allowance {
        match self {
            Self::Source { language, .. } => language.allowance,
            Self::Command { language, .. } => language.map_or(Allowance::NONE, |it| it.allowance),
        }
    }

    pub fn build(&self, runner: &Runner) -> Result<Program> {
        match self {
            Self::Source { path, language } => compile(runner, path, language),
            Self::Command { words, language } => Ok(Program {
                language: language.map(|it| it.name.to_owned()),
                compile_errors: None,
                start: Start::Command(words.clone()),
            }),
        }
    }
}

impl Program {
    pub fn launch(&self, limits: Limits) -> Launch {
        match &self.start {
            Start::Command(words) => Launch { words: words.clone(), ..Launch::default() },
            Start::Built { workshop, run } => workshop.launch(run, limits),
        }
    }
}

fn compile(runner: &Runner, path: &Path, language: &Language) -> Result<Program> {
    let bytes = fs::read(path).with_context(|| format!("can't read {}", path.display()))?;
    let source = as_utf8(&bytes);
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let layout = (language.layout)(&file_name, &String::from_utf8_lossy(&source));
    let folder = runner.folder().join("build");
    fs::create_dir(&folder)
        .and_then(|()| fs::write(folder.join(&layout.file_name), source))
        .context("can't copy the source to a temporary folder")?;
    let mut workshop = Workshop { folder, layout, interpreter: String::new() };

    for command in language.identify.into_iter().chain([language.compile, language.run]) {
        require_tool(command, language)?;
    }
    let mut name = language.name.to_owned();
    if let Some(command) = language.identify {
        // In the user's own folder, a version manager picks the version that they expect.
        let launch = Launch { folder: None, ..workshop.launch(command, COMPILER_LIMITS) };
        let Outcome { stdout, stderr, .. } = runner.run(&launch, b"", COMPILER_LIMITS)?;
        let [interpreter, version] = stdout.lines().collect::<Vec<_>>()[..] else {
            bail!("`{}` does not work: {}", launch.words[0].display(), stderr.trim());
        };
        (workshop.interpreter, name) = (interpreter.to_owned(), version.to_owned());
    }
    let launch = workshop.launch(language.compile, COMPILER_LIMITS);
    let Outcome { ending, stdout, stderr, .. } = runner.run(&launch, b"", COMPILER_LIMITS)?;
    let compile_errors = match ending {
        Ending::Exit(0) => None,
        Ending::Exit(_) => Some(stdout + &stderr),
        _ => Some(stderr + "\nThe compiler crashed, or took too much time or memory.\n"),
    };
    let start = Start::Built { workshop, run: language.run };
    Ok(Program { language: Some(name), compile_errors, start })
}

/// Editors on Korean Windows save with a byte order mark or as CP949, which compilers refuse.
fn as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(120)]);
    let declares_encoding = head.starts_with('#') && head.contains("coding");
    if Encoding::for_bom(bytes).is_none() && (declares_encoding || str::from_utf8(bytes).is_ok()) {
        return bytes.into();
    }
    // A byte order mark overrules the encoding named here.
    EUC_KR.decode(bytes).0.into_owned().into_bytes().into()
}

fn require_tool(command: &str, language: &Language) -> Result<()> {
    let tool = command.split(' ').next().unwrap_or_default();
    let path = std::env::var_os("PATH").unwrap_or_default();
    ensure!(
        tool.starts_with(['{', '.'])
            || std::env::split_paths(&path).any(|folder| folder.join(tool).is_file()),
        "{} needs `{tool}`, which is not on the PATH; install it, or give a command after `--`",
        language.name
    );
    Ok(())
}

/// The folder with the source's copy, and what the words of a language's commands stand for.
struct Workshop {
    folder: PathBuf,
    layout: Layout,
    interpreter: String,
}

impl Workshop {
    fn launch(&self, command: &str, limits: Limits) -> Launch {
        // A tenth is left for the virtual machine itself. Java takes no stack over 1 GiB.
        let heap_mib = (limits.memory / 10 * 9 / MIB).clamp(16, 8192).to_string();
        let stack_kib = (limits.stack / 10 * 9 / 1024).clamp(1024, 1 << 20).to_string();
        let fill = |word: &str| match word {
            // Without the `./`, a name that starts with a dash would be an option.
            "{source}" => format!("./{}", self.layout.file_name),
            "{main}" => self.layout.main.clone(),
            "{interpreter}" => self.interpreter.clone(),
            _ => word.replace("{heap_mib}", &heap_mib).replace("{stack_kib}", &stack_kib),
        };
        Launch {
            words: command.split(' ').map(|word| fill(word).into()).collect(),
            folder: Some(self.folder.clone()),
            // In the C locale, Java can't open a class with a Korean name.
            environment: vec![("LC_ALL", "C.UTF-8".into()), ("TMPDIR", self.folder.clone().into())],
        }
    }
}

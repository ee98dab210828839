//! From a source file or a command to a program that can be started.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use gridwave::internal::{Origin, decode};
use gridwave_judge::{Ending, Limits, MIB};

use crate::language::{self, Allowance, Language, Layout, Source};
use crate::launch::{Finished, Launch};
use crate::program::{Build, Program, Start};
use crate::system::Host;

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 4096 * MIB, stack: 64 * MIB };

pub enum Submission {
    Source { path: PathBuf, language: Language },
    Command { words: Vec<OsString>, language: Option<Language> },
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

    pub fn build(&self, host: &Host) -> Result<Program> {
        match self {
            Self::Source { path, language } => compile(host, path, language),
            Self::Command { words, language } => Ok(Program {
                language: language.map(|it| it.name.to_owned()),
                compile_errors: None,
                start: Start::Command(words.clone()),
                host: host.clone(),
            }),
        }
    }
}

fn compile(host: &Host, path: &Path, language: &Language) -> Result<Program> {
    let bytes = fs::read(path).with_context(|| format!("can't read {}", path.display()))?;
    let decoded = decode(&bytes, Origin::Korea);
    let file_name = &path.file_name().unwrap_or_default().to_string_lossy();
    let Layout { file_name, contents, main } =
        (language.layout)(&Source { file_name, bytes: &bytes, text: &decoded.text });
    let folder = host.new_folder().context("can't make a temporary folder")?;
    fs::write(folder.join(&file_name), contents).context("can't copy the source")?;
    let mut build = Build { folder, file_name, main, interpreter: String::new() };

    for command in language.identify.into_iter().chain([language.compile, language.run]) {
        require_tool(command, language)?;
    }
    let mut name = language.name.to_owned();
    if let Some(command) = language.identify {
        // In the user's own folder, a version manager picks the version that they expect.
        let launch = Launch { folder: None, ..build.launch(command, COMPILER_LIMITS) };
        let Finished { stdout, stderr, .. } = host.run(&launch, b"", COMPILER_LIMITS)?;
        let stdout = message(&stdout);
        let [interpreter, version] = stdout.lines().collect::<Vec<_>>()[..] else {
            bail!("`{}` does not work: {}", launch.words[0].display(), message(&stderr).trim());
        };
        (build.interpreter, name) = (interpreter.to_owned(), version.to_owned());
    }
    let launch = build.launch(language.compile, COMPILER_LIMITS);
    let Finished { ending, stdout, stderr, .. } = host.run(&launch, b"", COMPILER_LIMITS)?;
    let advice = decoded.advice().map(|advice| format!("\nnote: {advice}\n")).unwrap_or_default();
    let compile_errors = match ending {
        Ending::Exit(0) => None,
        Ending::Exit(_) => Some(message(&stdout) + &message(&stderr) + &advice),
        _ => Some(message(&stderr) + "\nThe compiler crashed, or took too much time or memory.\n"),
    };
    let start = Start::Built { build, run: language.run };
    Ok(Program { language: Some(name), compile_errors, start, host: host.clone() })
}

/// What a compiler says to people.
fn message(bytes: &[u8]) -> String {
    decode(bytes, Origin::Korea).text.into_owned()
}

fn require_tool(command: &str, language: &Language) -> Result<()> {
    let tool = command.split(' ').next().unwrap_or_default();
    ensure!(
        tool.starts_with(['{', '.']) || which::which(tool).is_ok(),
        "{} needs `{tool}`, which is not on the PATH; install it, or give a command after `--`",
        language.name
    );
    Ok(())
}

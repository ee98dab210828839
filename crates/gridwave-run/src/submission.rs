//! What the user hands in: a program's sources, or a command.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridwave_judge::{Limits, MIB, Message, Spec, message};
use gridwave_languages::{self as language, Language, Project};

use crate::compile::compile;
use crate::program::Program;
use crate::system::Host;
use crate::words::WORDS;

pub enum Submission {
    Source { project: Project, language: Language },
    Command { words: Vec<OsString>, language: Option<Language> },
}

impl Submission {
    pub fn source(project: Project, language: Option<Language>) -> Result<Self> {
        for path in project.sources().map(PathBuf::as_path) {
            let metadata = fs::metadata(path).context(message!(WORDS, "cant-read", path = path))?;
            ensure!(metadata.len() <= 64 * MIB, message!(WORDS, "source-too-large", path = path));
        }
        let language = language.or_else(|| language::of_source(&project.main));
        Ok(Self::Source { language: language.ok_or_else(|| advice(&project.main))?, project })
    }

    /// `words` is not empty.
    pub fn command(words: &[OsString], language: Option<Language>) -> Self {
        let language = language.or_else(|| language::of_runtime(words[0].as_ref()));
        Self::Command { words: words.to_vec(), language }
    }

    /// The contest's limits, with what it grants the language.
    pub fn limits(&self, spec: &Spec) -> Limits {
        let language = match self {
            Self::Source { language, .. } => Some(*language),
            Self::Command { language, .. } => *language,
        };
        language::limits(language, spec)
    }

    /// For a machine that is `factor` times as slow, the compiler gets as much more time.
    pub fn slowed(mut self, factor: f64) -> Self {
        if let Self::Source { language: Language { compile_time, .. }, .. } = &mut self {
            *compile_time = compile_time.mul_f64(factor.clamp(1.0, 1000.0));
        }
        self
    }

    pub fn build(&self, host: &Host) -> Result<Program> {
        match self {
            Self::Source { project, language } => compile(host, project, *language),
            Self::Command { words, language } => Ok(Program::of_command(host, words, *language)),
        }
    }
}

/// What to do with a source whose name is that of none of our languages.
fn advice(path: &Path) -> Message {
    if let Some((name, example)) = language::lacking(path) {
        return message!(
            WORDS,
            "language-lacking",
            path = path,
            language = name,
            example = example
        );
    }
    let known = language::all().into_iter().flat_map(|it| it.extensions.first());
    let extensions = known.map(|it| format!(".{it}")).collect::<Vec<_>>().join(", ");
    message!(WORDS, "language-unknown", path = path, extensions = extensions)
}

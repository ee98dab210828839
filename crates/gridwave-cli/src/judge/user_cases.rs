//! Tests that the user brings: `NAME.in`, with `NAME.out` or `NAME.ans`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::problem::Problem;
use super::verdict::same_tokens;
use crate::report;

pub struct UserCase<P> {
    pub name: String,
    /// As in the file, however untidy.
    pub bytes: Vec<u8>,
    pub expected: String,
    /// `None` if the case is past the contest's limits or its answer is not ours. Then it can be
    /// neither shrunk nor diagnosed.
    pub input: Option<P>,
    pub files: Vec<PathBuf>,
}

impl<P: Problem> UserCase<P> {
    /// The folder's cases, by name.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>> {
        let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect();
        let paths: std::io::Result<Vec<PathBuf>> = list();
        let mut paths = paths.with_context(|| format!("can't read {}", folder.display()))?;
        paths.retain(|path| path.extension().is_some_and(|it| it == "in") && path.is_file());
        ensure!(!paths.is_empty(), "{} holds no file whose name ends in .in", folder.display());
        paths.sort();
        paths.into_iter().map(Self::read).collect()
    }

    fn read(path: PathBuf) -> Result<Self> {
        let shown = path.display();
        let read =
            |path: &Path| fs::read(path).with_context(|| format!("can't read {}", path.display()));
        let input = P::read(&path).with_context(|| format!("{shown} is not a {}", P::NAME))?;
        let mut input = Some(input).filter(P::is_within_limits);
        let ours = input.as_ref().map(|input| input.answer().to_string());

        let answer_path =
            ["out", "ans"].map(|it| path.with_extension(it)).into_iter().find(|it| it.exists());
        let expected = match &answer_path {
            Some(path) => {
                String::from_utf8_lossy(&read(path)?).replace('\u{feff}', "").trim().to_owned()
            }
            None => ours.clone().with_context(|| {
                format!("{shown} is past the contest's limits, so it needs a .out or .ans file")
            })?,
        };
        match (ours, &answer_path) {
            (None, _) => report::warning(format_args!("{shown} is past the contest's limits")),
            (_, None) => report::warning(format_args!(
                "{shown} has no .out or .ans file, so gridwave's own answer is expected"
            )),
            (Some(ours), Some(theirs)) if !same_tokens(&ours, &expected) => {
                let theirs = theirs.display();
                report::warning(format_args!("{theirs} is used, but gridwave's answer is {ours}"));
                input = None;
            }
            _ => {}
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let bytes = read(&path)?;
        Ok(Self {
            name,
            bytes,
            expected,
            input,
            files: [path].into_iter().chain(answer_path).collect(),
        })
    }
}

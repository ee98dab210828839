//! The user's own inputs: that of `--input`, and each `NAME.in` in the folder of `--cases`.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridwave::text::ReadOptions;
use gridwave_base::text::printable;
use gridwave_judge::{CaseWarning, Problem, UserCase, message};
use gridwave_problems::Entry;

use crate::input::{Input, unreadable};
use crate::words::WORDS;
use crate::{progress, report};

pub struct CaseFiles {
    input: PathBuf,
    /// Its `NAME.out` or `NAME.ans`.
    answer: Option<PathBuf>,
}

impl CaseFiles {
    /// The folder's cases, by name.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>> {
        let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect();
        let paths: std::io::Result<Vec<PathBuf>> = list();
        let mut paths = paths.context(message!(WORDS, "cant-read", path = folder))?;
        paths.retain(|path| path.extension().is_some_and(|it| it == "in") && path.is_file());
        ensure!(!paths.is_empty(), message!(WORDS, "no-cases", path = folder));
        paths.sort();
        let with_answer = |input: PathBuf| {
            let answers = ["out", "ans"].map(|it| input.with_extension(it));
            Self { input, answer: answers.into_iter().find(|it| it.exists()) }
        };
        Ok(paths.into_iter().map(with_answer).collect())
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.answer.iter().chain([&self.input]).map(PathBuf::as_path)
    }

    pub fn read(&self, problem: &dyn Problem) -> Result<UserCase> {
        let (input, shown) = (parse(problem, &self.input)?, shown(&self.input));
        let read = |path: &Path| fs::read(path).map_err(|error| unreadable(path, &error));
        let (bytes, answer) = (read(&self.input)?, self.answer.as_deref().map(read).transpose()?);
        let (case, warning) =
            UserCase::new(problem, name(&self.input), (&bytes, input), answer.as_deref())
                .context(message!(WORDS, "case-needs-answer", path = &shown))?;
        let warning = warning.map(|warning| match warning {
            CaseWarning::PastLimits => message!(WORDS, "case-past-limits", path = shown),
            CaseWarning::NoAnswer => message!(WORDS, "case-without-answer", path = shown),
            CaseWarning::OtherAnswer(ours) => {
                message!(WORDS, "case-with-other-answer", path = shown, answer = ours)
            }
        });
        warning.iter().for_each(report::warning);
        Ok(case)
    }
}

/// The program gets it in the contest's exact format, however it was pasted or saved.
pub fn own_input(problem: &dyn Entry, path: &Path) -> Result<UserCase> {
    let input = parse(problem, path)?;
    if !input.is_within_limits() {
        report::warning(message!(WORDS, "case-past-limits", path = shown(path)));
    }
    let bytes = input.to_string().into_bytes();
    // Unlike the judge's solver, this one refuses a search that would take days.
    let puzzle = problem.read(&mut &bytes[..], &[], &ReadOptions::default())?.value;
    let bar = progress::bar(progress::WHOLE);
    let solution = puzzle.solve(&mut |done| {
        bar.set_position((done * progress::WHOLE as f64) as u64);
        ControlFlow::Continue(())
    })?;
    let expected = solution.answer().to_string();
    Ok(UserCase { name: name(path), bytes, expected, input: Some(input) })
}

fn parse(problem: &dyn Problem, path: &Path) -> Result<gridwave_judge::Input> {
    let spec = problem.spec();
    if path != Path::new("-") {
        // A file that is missing should not be called a bad input.
        fs::metadata(path).map_err(|error| unreadable(path, &error))?;
    }
    let input = Input::lenient(path)
        .read(|text, others, options| gridwave_judge::Input::read(spec, text, others, options));
    input.context(message!(WORDS, "not-an-input", path = shown(path), problem = spec.name()))
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

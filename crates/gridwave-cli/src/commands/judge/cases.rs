//! The folder of `--cases`: each `NAME.in`, with its `NAME.out` or `NAME.ans`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridwave_judge::{CaseWarning, Problem, UserCase};

use crate::input::Input;
use crate::report;

pub struct CaseFiles {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

impl CaseFiles {
    /// The folder's cases, by name.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>> {
        let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect();
        let paths: std::io::Result<Vec<PathBuf>> = list();
        let mut paths = paths.with_context(|| format!("can't read {}", folder.display()))?;
        paths.retain(|path| path.extension().is_some_and(|it| it == "in") && path.is_file());
        ensure!(!paths.is_empty(), "{} holds no file whose name ends in .in", folder.display());
        paths.sort();
        let with_answer = |input: PathBuf| {
            let answers = ["out", "ans"].map(|it| input.with_extension(it));
            Self { input, answer: answers.into_iter().find(|it| it.exists()) }
        };
        Ok(paths.into_iter().map(with_answer).collect())
    }

    pub fn read(&self, problem: &dyn Problem) -> Result<UserCase> {
        let (spec, shown) = (problem.spec(), self.input.display());
        let input = Input::lenient(&self.input)
            .read(|text, others, options| gridwave_judge::Input::read(spec, text, others, options))
            .with_context(|| format!("{shown} is not {}", spec.syntax.noun))?;
        let read =
            |path: &Path| fs::read(path).with_context(|| format!("can't read {}", path.display()));
        let (bytes, answer) = (read(&self.input)?, self.answer.as_deref().map(read).transpose()?);
        let name = self.input.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (case, warning) = UserCase::new(problem, name, (&bytes, input), answer.as_deref())
            .with_context(|| {
                format!("{shown} is past the contest's limits, so it needs a .out or .ans file")
            })?;
        let warning = warning.map(|warning| match warning {
            CaseWarning::PastLimits => format!("{shown} is past the contest's limits"),
            CaseWarning::NoAnswer => {
                format!("{shown} has no .out or .ans file, so gridwave's own answer is expected")
            }
            CaseWarning::OtherAnswer(ours) => {
                format!("the answer beside {shown} is used, but gridwave's answer is {ours}")
            }
        });
        warning.iter().for_each(report::warning);
        Ok(case)
    }
}

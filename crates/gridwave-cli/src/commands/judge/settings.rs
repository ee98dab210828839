//! The options that `judge` and `grade` share.

use std::hash::Hash;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridwave_judge::{Limits, Locale, MIB, Options, Problem, message};
use gridwave_languages::{self as language, Language, Project};
use gridwave_run::Submission;

use super::cases::CaseFiles;
use super::speech::help;
use crate::options::{locale, seconds};
use crate::words::WORDS;

// A doc comment would replace the command's summary.
#[derive(clap::Args)]
pub struct Settings {
    #[arg(long, value_name = "NAME", value_parser = language_by_id(), help = help("option-language"))]
    pub language: Option<Language>,

    #[arg(long, value_name = "DIR", help = help("option-cases"))]
    pub cases: Option<PathBuf>,

    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = help("option-time-limit"))]
    time_limit: Option<Duration>,

    #[arg(long, value_name = "X", default_value_t = 1.0, value_parser = factor, help = help("option-time-scale"))]
    time_scale: f64,

    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..), help = help("option-memory-limit"))]
    memory_limit: Option<u32>,

    #[arg(long, value_name = "SECONDS", default_value = Options::USUAL_SHRINK_TIME.as_secs().to_string(), value_parser = seconds, help = help("option-shrink-time"))]
    shrink_time: Duration,

    #[arg(long, value_name = "LANG", value_parser = locale(), help = help("option-locale"))]
    pub locale: Option<Locale>,
}

impl Settings {
    pub fn case_files(&self) -> Result<Vec<CaseFiles>> {
        self.cases.as_deref().map_or(Ok(Vec::new()), CaseFiles::all_in)
    }

    /// Their limits are those of a language without an allowance.
    pub fn options(&self, problem: &dyn Problem, cases: &[CaseFiles]) -> Result<Options> {
        Ok(Options {
            user_cases: cases.iter().map(|case| case.read(problem)).collect::<Result<_>>()?,
            shrink_time: self.shrink_time,
            lookalikes: gridwave_problems::lookalikes(problem.spec()),
            ..Options::new(self.adjusted(problem.spec().limits)?)
        })
    }

    pub fn submission(&self, project: &Project) -> Result<Submission> {
        Ok(Submission::source(project.clone(), self.language)?.slowed(self.time_scale))
    }

    /// Equal for settings that judge alike, apart from the cases and the locale.
    pub fn fingerprint(&self) -> impl Hash {
        let Self {
            language,
            time_limit,
            time_scale,
            memory_limit,
            shrink_time,
            cases: _,
            locale: _,
        } = self;
        (language.map(|it| it.id), *time_limit, time_scale.to_bits(), *memory_limit, *shrink_time)
    }

    pub fn limits(&self, problem: &dyn Problem, submission: &Submission) -> Result<Limits> {
        self.adjusted(submission.limits(problem.spec()))
    }

    fn adjusted(&self, allowed: Limits) -> Result<Limits> {
        let time = self.time_limit.unwrap_or(allowed.time).as_secs_f64() * self.time_scale;
        let time = Duration::try_from_secs_f64(time).ok();
        let time = time.context(message!(WORDS, "time-limit-too-long"))?;
        Ok(Limits::new(time, self.memory_limit.map_or(allowed.memory, |it| u64::from(it) * MIB)))
    }
}

fn language_by_id() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(language::all().iter().map(|it| it.id))
        .try_map(|id| language::all().into_iter().find(|it| it.id == id).ok_or("no such language"))
}

fn factor(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|it: &f64| it.is_finite() && *it > 0.0).ok_or("give a number above 0")
}

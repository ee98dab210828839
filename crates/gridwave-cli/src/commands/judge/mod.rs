//! `gridwave judge`

mod cases;
mod session;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridwave_judge::report::{Json, Text};
use gridwave_judge::{Limits, Locale, MIB, Options, Verdict};
use gridwave_problems::Entry;
use gridwave_run::Submission;
use gridwave_run::language::{self, Language};

use self::cases::CaseFiles;
use crate::options::{self, seconds};
use crate::output::{self, OutputFile, PipeClosed};
use crate::report;
use crate::show::{Picture, explain};

const NOTES: &str = "\
Examples:
  gridwave judge lake Main.java
  gridwave judge garden --stress 30 -- ./my-solver --fast

The exit code is 0 if the program is accepted, and 1 for any other verdict.

This is no sandbox: the program runs with all your rights. Judge only code that you would run anyway.";

#[derive(clap::Args)]
#[command(after_help = NOTES)]
#[command(override_usage = "gridwave judge <PROBLEM> [OPTIONS] <SOURCE | -- COMMAND...>")]
#[command(group = clap::ArgGroup::new("program").required(true).args(["source", "command"]))]
pub struct Args {
    /// The problem that the program solves, by its name or its Baekjoon number
    #[arg(value_parser = options::problem())]
    problem: &'static dyn Entry,

    /// A source file in C, C++, Java, Python, JavaScript or Rust
    source: Option<PathBuf>,

    /// Or any command that reads standard input; it runs in this folder
    #[arg(last = true)]
    command: Vec<OsString>,

    /// The language, where the file's or the command's name doesn't tell
    #[arg(long, value_name = "NAME", value_parser = language_by_id())]
    language: Option<Language>,

    /// Also run the folder's NAME.in files, each with its NAME.out or NAME.ans
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,

    /// After the suite, try fresh random inputs for this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    stress: Option<Duration>,

    /// CPU time a test [default: the contest's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Multiply the time limit, as for a slow machine
    #[arg(long, value_name = "X", default_value_t = 1.0, value_parser = factor)]
    time_scale: f64,

    /// Peak memory a test [default: the contest's, with the language's allowance]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,

    /// Stop shrinking a failing input after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    shrink_time: Duration,

    /// Write the counter-example, or else the test that failed, to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Draw its right answer, as OUT.png, OUT.gif or OUT.html
    #[arg(long, value_name = "OUT")]
    render: Option<PathBuf>,

    /// The language of the hints [default: the locale's]
    #[arg(long, value_name = "LANG")]
    hints: Option<Hints>,

    /// List the small tests one by one too
    #[arg(long, short)]
    verbose: bool,

    /// Print the verdict, the tests, the counter-example and the diagnosis as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Hints {
    /// English
    En,
    /// Korean
    Ko,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let problem = args.problem;
    let submission = match &args.source {
        Some(path) => Submission::source(path, args.language)?,
        None => Submission::command(&args.command, args.language),
    };
    let cases = args.cases.as_deref().map_or(Ok(Vec::new()), CaseFiles::all_in)?;
    let options = Options {
        limits: args.limits(submission.allowance().on(problem.spec().limits))?,
        user_cases: cases.iter().map(|case| case.read(problem)).collect::<Result<_>>()?,
        stress: args.stress.map(|time| (time, fastrand::u64(..))),
        shrink_time: args.shrink_time,
    };
    let files = cases.iter().flat_map(|case| case.answer.iter().chain([&case.input]));
    let mut inputs: Vec<&Path> = files.chain(&args.source).map(PathBuf::as_path).collect();
    inputs.extend(args.command.iter().map(Path::new).filter(|path| path.is_file()));
    let save = args.save.as_ref().map(|path| OutputFile::prepare(path, &inputs)).transpose()?;
    let picture = args.render.as_ref().map(|path| Picture::prepare(path, &inputs)).transpose()?;

    let judgement = &session::run(problem, &submission, &options)?;
    let (locale, lists_every_test) = (args.locale(), args.verbose);
    let printed = match args.json {
        true => output::print_json(&Json::of(judgement, locale)),
        false => {
            output::print_styled(Text { problem, judgement, locale, lists_every_test, explain })
        }
    };
    let failure = judgement.failure.as_ref();
    match (save, failure) {
        (Some(file), Some(failure)) => file.write(|out| Ok(out.write_all(&failure.bytes)?))?,
        (Some(_), None) => report::note("there is no counter-example to save"),
        (None, _) => {}
    }
    match (picture, failure.and_then(|failure| failure.input.as_ref())) {
        (Some(picture), Some(input)) => picture.draw(&problem.story(input, "counter-example"))?,
        (Some(_), None) => report::note("there is no counter-example to draw"),
        (None, _) => {}
    }
    match printed {
        // A reader that left early must not turn a failure into exit code 0.
        Err(error) if !error.is::<PipeClosed>() => Err(error),
        _ => Ok(ExitCode::from(u8::from(judgement.verdict() != Verdict::Accepted))),
    }
}

impl Args {
    fn limits(&self, allowed: Limits) -> Result<Limits> {
        let time = self.time_limit.unwrap_or(allowed.time).as_secs_f64() * self.time_scale;
        let time = Duration::try_from_secs_f64(time).ok().context("the time limit is too long")?;
        Ok(Limits::new(time, self.memory_limit.map_or(allowed.memory, |it| u64::from(it) * MIB)))
    }

    fn locale(&self) -> Locale {
        let is_korean = |tag: String| tag.split('-').next() == Some("ko");
        match self.hints {
            Some(Hints::Ko) => Locale::Korean,
            None if sys_locale::get_locale().is_some_and(is_korean) => Locale::Korean,
            Some(Hints::En) | None => Locale::English,
        }
    }
}

fn language_by_id() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(language::all().iter().map(|it| it.id))
        .try_map(|id| language::all().into_iter().find(|it| it.id == id).ok_or("no such language"))
}

fn factor(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|it: &f64| it.is_finite() && *it > 0.0).ok_or("give a number above 0")
}

//! `gridwave judge`

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridwave::{Garden, Lake};

use super::seconds;
use crate::judge::language::{self, Language};
use crate::judge::{
    self, Hints, Json, Limits, MIB, Plan, Problem, Submission, Text, UserCase, Verdict,
};
use crate::output::{self, OutputFile, PipeClosed};
use crate::report;
use crate::show::Picture;

const NOTES: &str = "\
Examples:
  gridwave judge lake Main.java
  gridwave judge garden --stress 30 -- ./my-solver --fast

The exit code is 0 if the program is accepted, and 1 for any other verdict.

This is no sandbox: the program runs with all your rights. Judge only code that you would run anyway.";

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ProblemName {
    Lake,
    Garden,
}

#[derive(clap::Args)]
#[command(after_help = NOTES)]
#[command(override_usage = "gridwave judge <lake|garden> [OPTIONS] <SOURCE | -- COMMAND...>")]
#[command(group = clap::ArgGroup::new("program").required(true).args(["source", "command"]))]
pub struct Args {
    /// The problem that the program solves
    problem: ProblemName,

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

pub fn run(args: &Args) -> Result<ExitCode> {
    match args.problem {
        ProblemName::Lake => run_on::<Lake>(args),
        ProblemName::Garden => run_on::<Garden>(args),
    }
}

fn run_on<P: Problem>(args: &Args) -> Result<ExitCode> {
    let plan = args.plan::<P>()?;
    let cases = plan.user_cases.iter().flat_map(|case| &case.files);
    let mut inputs: Vec<&Path> = cases.chain(&args.source).map(PathBuf::as_path).collect();
    inputs.extend(args.command.iter().map(Path::new).filter(|path| path.is_file()));
    let save = args.save.as_ref().map(|path| OutputFile::prepare(path, &inputs)).transpose()?;
    let picture = args.render.as_ref().map(|path| Picture::prepare(path, &inputs)).transpose()?;

    let judgement = &judge::judge(&plan)?;
    let hints = args.hints.unwrap_or_else(Hints::of_locale);
    let printed = match args.json {
        true => output::print_json(&Json::of(judgement, hints)),
        false => output::print_styled(Text { judgement, hints, lists_every_test: args.verbose }),
    };
    let failure = judgement.failure.as_ref();
    match (save, failure) {
        (Some(file), Some(failure)) => file.write(|out| Ok(out.write_all(&failure.text)?))?,
        (Some(_), None) => report::note("there is no counter-example to save"),
        (None, _) => {}
    }
    match (picture, failure.and_then(|failure| failure.input.as_ref())) {
        (Some(picture), Some(input)) => picture.draw(&input.story("counter-example"))?,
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
    fn plan<P: Problem>(&self) -> Result<Plan<P>> {
        let submission = match &self.source {
            Some(path) => Submission::source(path, self.language)?,
            None => Submission::command(&self.command, self.language),
        };
        let allowed = submission.allowance().on(P::LIMITS);
        let time = self.time_limit.unwrap_or(allowed.time).as_secs_f64() * self.time_scale;
        let time = Duration::try_from_secs_f64(time).ok().context("the time limit is too long")?;
        let memory = self.memory_limit.map_or(allowed.memory, |it| u64::from(it) * MIB);
        Ok(Plan {
            submission,
            limits: Limits::new(time, memory),
            user_cases: self.cases.as_deref().map_or(Ok(Vec::new()), UserCase::all_in)?,
            stress: self.stress,
            shrink_time: self.shrink_time,
        })
    }
}

fn language_by_id() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(language::all().iter().map(|it| it.id))
        .try_map(|id| language::all().into_iter().find(|it| it.id == id).ok_or("no such language"))
}

fn factor(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|it: &f64| it.is_finite() && *it > 0.0).ok_or("give a number above 0")
}

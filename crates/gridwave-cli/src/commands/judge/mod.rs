//! `gridwave judge`

mod cases;
pub(super) mod project;
pub(super) mod session;
pub(super) mod settings;
pub(super) mod speech;

use std::cell::RefCell;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use gridwave_judge::grade::is_header;
use gridwave_judge::report::{Explanation, Json, Opening, Report, Rounds, caveat, page, picture};
use gridwave_judge::{Judgement, Options, Verdict, message};
use gridwave_problems::Entry;
use gridwave_run::Submission;

use self::project::{linking_of, project_at};
use self::settings::Settings;
use self::speech::{help, notes, speaking};
use crate::options::{self, seconds};
use crate::output::{self, OutputFile, PipeClosed};
use crate::report;
use crate::show::{Picture, explain};
use crate::words::WORDS;

const EXAMPLES: &str = "
  gridwave judge lake Main.java
  gridwave judge lake swans.cpp --input mine.txt --render report.html
  gridwave judge garden --stress 30 -- ./my-solver --fast";

#[derive(clap::Args)]
#[command(after_help = notes(EXAMPLES, ["judge-exit", "judge-rights"]))]
#[command(override_usage = "gridwave judge <PROBLEM> [OPTIONS] <SOURCE | -- COMMAND...>")]
#[command(group = clap::ArgGroup::new("program").required(true).args(["source", "command"]))]
pub struct Args {
    #[arg(value_parser = options::problem(), help = help("judge-problem"))]
    problem: &'static dyn Entry,

    #[arg(help = help("judge-source"))]
    source: Option<PathBuf>,

    #[arg(last = true, help = help("judge-command"))]
    command: Vec<OsString>,

    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "stress"], help = help("judge-input"))]
    input: Option<PathBuf>,

    #[command(flatten)]
    settings: Settings,

    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = help("judge-stress"))]
    stress: Option<Duration>,

    #[arg(long, value_name = "FILE", help = help("judge-save"))]
    save: Option<PathBuf>,

    #[arg(long, value_name = "OUT", help = help("judge-render"))]
    render: Option<PathBuf>,

    #[arg(long, conflicts_with = "json", help = help("judge-trace"))]
    trace: bool,

    #[arg(long, short, help = help("judge-verbose"))]
    verbose: bool,

    #[arg(long, help = help("judge-json"))]
    json: bool,
}

pub fn run(args: &Args) -> ExitCode {
    speaking(args.settings.locale, || judge(args))
}

fn judge(args: &Args) -> Result<ExitCode> {
    let (problem, settings) = (args.problem, &args.settings);
    let project = args.source.as_ref().map(|it| project_at(it, settings.language)).transpose()?;
    let submission = match &project {
        Some(project) => settings.submission(project)?,
        None => Submission::command(&args.command, settings.language),
    };
    let cases = settings.case_files()?;
    let options = Options {
        limits: settings.limits(problem, &submission)?,
        stress: args.stress.map(|time| (time, fastrand::u64(..))),
        ..settings.options(problem, &cases)?
    };
    let mut inputs: Vec<&Path> = cases.iter().flat_map(|case| case.paths()).collect();
    inputs
        .extend(project.iter().flat_map(|it| it.files()).chain(&args.input).map(PathBuf::as_path));
    inputs.extend(args.command.iter().map(Path::new).filter(|path| path.is_file()));
    let save = args.save.as_ref().map(|path| beside_programs(path, &inputs)).transpose()?;
    let drawing = args.render.as_ref().map(|path| Picture::prepare(path, &inputs)).transpose()?;
    let own_input = args.input.as_ref().map(|path| cases::own_input(problem, path)).transpose()?;

    let (own_input, opened) = (own_input.as_ref(), RefCell::new(Ok(())));
    let open = |judgement: &Judgement, language: Option<&str>| {
        if !args.json {
            let report = Report { own_input, ..Report::new(problem, judgement) };
            let opening = Opening { report, language, lists_every_test: args.verbose };
            *opened.borrow_mut() = output::print_styled(opening);
        }
    };
    let judgement = &session::run(problem, &submission, (&options, own_input), &open)?;
    let source = project.as_ref().map(|it| it.main.to_string_lossy());
    let report = Report { source: source.as_deref(), own_input, ..Report::new(problem, judgement) };
    let printed = opened.into_inner().and_then(|()| match args.json {
        true => output::print_json(&Json::of(report)),
        false => output::print_styled(Explanation { report, explain }).and_then(|()| {
            let has_page = drawing.as_ref().is_some_and(|it| it.page_file().is_some());
            match has_page && !args.trace {
                true => Ok(()),
                false => output::print_styled(Rounds { report, is_wanted: args.trace }),
            }
        }),
    });
    judgement.caveats.iter().map(caveat).for_each(report::note);
    write_files(report, save, drawing)?;
    match printed {
        // A reader that left early must not turn a failure into exit code 0.
        Err(error) if !error.is::<PipeClosed>() => Err(error),
        _ => Ok(ExitCode::from(u8::from(judgement.verdict() != Verdict::Accepted))),
    }
}

fn write_files(
    report: Report<'_>,
    save: Option<OutputFile>,
    drawing: Option<Picture>,
) -> Result<()> {
    match (save, &report.judgement.failure) {
        (Some(file), Some(failure)) => file.write(|out| Ok(out.write_all(&failure.bytes)?))?,
        (Some(_), None) => report::note(WORDS.say("nothing-to-save")),
        (None, _) => {}
    }
    let Some(drawing) = drawing else { return Ok(()) };
    if let Some(file) = drawing.page_file() {
        return file.write(|out| Ok(out.write_all(page(report)?.as_bytes())?));
    }
    match picture(report) {
        Some(story) => drawing.draw(&story)?,
        None => report::note(WORDS.say("nothing-to-draw")),
    }
    Ok(())
}

/// An output that replaces no program. Any source may be an input, as a header that is included
/// or as the first file of `--csv *.py`.
pub(super) fn beside_programs(path: &Path, inputs: &[&Path]) -> Result<OutputFile> {
    let file = OutputFile::prepare(path, inputs)?;
    let is_program = path.exists() && (is_header(path) || linking_of(path).is_some());
    ensure!(!is_program, message!(WORDS, "is-a-program", path = path));
    Ok(file)
}

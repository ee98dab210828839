//! `gridwave grade`

mod folder;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use gridwave_base::text::printable;
use gridwave_judge::grade::{Class, Graded, Table, json, page, write_csv};
use gridwave_judge::report::activity;
use gridwave_judge::report::caveat;
use gridwave_judge::{Judgement, Options, Suite, message};
use gridwave_problems::Entry;
use gridwave_run::{Host, Interrupt};

use self::folder::Found;
use super::judge::beside_programs;
use super::judge::session::{Tests, judge_built};
use super::judge::settings::Settings;
use super::judge::speech::{help, notes, speaking, told};
use crate::output;
use crate::words::WORDS;
use crate::{options, progress, report};

const EXAMPLES: &str = "
  gridwave grade lake submissions --csv grades.csv --render grades.html
  gridwave grade 7576 *.py --language pypy --locale ko";

#[derive(clap::Args)]
#[command(after_help = notes(EXAMPLES, ["grade-folder", "grade-rights"]))]
pub struct Args {
    #[arg(value_parser = options::problem(), help = help("grade-problem"))]
    problem: &'static dyn Entry,

    #[arg(value_name = "FOLDER | SOURCE", required = true, help = help("grade-paths"))]
    paths: Vec<PathBuf>,

    #[arg(long, value_name = "OUT", help = help("grade-csv"))]
    csv: Option<PathBuf>,

    #[arg(long, value_name = "OUT.html", help = help("grade-render"))]
    render: Option<PathBuf>,

    #[arg(long, help = help("grade-json"))]
    json: bool,

    #[command(flatten)]
    settings: Settings,
}

pub fn run(args: &Args) -> ExitCode {
    speaking(args.settings.locale, || grade(args).map(|()| ExitCode::SUCCESS))
}

fn grade(args: &Args) -> Result<()> {
    let cases = args.settings.case_files()?;
    let options = args.settings.options(args.problem, &cases)?;
    let found = Found::among(&args.paths, args.settings.cases.as_deref())?;
    let mut inputs: Vec<&Path> = cases.iter().flat_map(|case| case.paths()).collect();
    inputs.extend(found.files.iter().map(PathBuf::as_path));
    if let Some(path) = args.render.as_deref() {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        ensure!(
            extension == "html" || extension == "htm",
            message!(WORDS, "page-only", path = path)
        );
    }
    let prepare = |path: &PathBuf| beside_programs(path, &inputs);
    let csv_file = args.csv.as_ref().map(prepare).transpose()?;
    let page_file = args.render.as_ref().map(prepare).transpose()?;
    if let Some((csv, page)) = csv_file.as_ref().zip(page_file.as_ref()) {
        ensure!(!csv.is_same(page), message!(WORDS, "same-output"));
    }

    let class = &Class { problem: args.problem, submissions: judge_all(args, found, options)? };
    let printed = match args.json {
        true => output::print_json(&json(class)),
        false => output::print_styled(Table(class)),
    };
    class.caveats().iter().map(caveat).for_each(report::note);
    // Grading takes long, so no output that fails costs another.
    let csv = csv_file.map_or(Ok(()), |file| file.write(|out| Ok(write_csv(class, out)?)));
    let page = page_file
        .map_or(Ok(()), |file| file.write(|out| Ok(out.write_all(page(class).as_bytes())?)));
    csv.and(page).and(printed)
}

/// One at a time, so that no program's time depends on another's.
fn judge_all(args: &Args, found: Found, mut options: Options) -> Result<Vec<Graded>> {
    let (problem, settings, suite) = (args.problem, &args.settings, Suite::of(args.problem));
    Interrupt::deferred(|interrupt| {
        let (bar, mut all) = (progress::bar(found.submissions.len() as u64), Vec::new());
        for (name, path) in bar.wrap_iter(found.submissions.into_iter()) {
            let show = |activity| bar.set_message(format!("{}: {activity}", printable(&name)));
            let mut judge = |host: &Host| -> Result<Judgement> {
                let submission = folder::submission(&path, settings.language)?;
                options.limits = settings.limits(problem, &submission)?;
                show(WORDS.say("building"));
                let (program, tests) = (submission.build(host)?, Tests::Suite(&suite));
                judge_built(problem, &program, tests, &options, &|now| show(activity(now)))
            };
            // A host of its own, so that what one program leaves on the disk is gone for the next.
            let judgement = Host::with(|host| Ok(judge(host)))?;
            interrupt.check()?;
            // The lines after the first are advice for `judge`.
            let judgement =
                judgement.map_err(|error| told(&error).lines().take(1).collect::<String>());
            all.push(Graded { name, source: path.to_string_lossy().into_owned(), judgement });
        }
        Ok(all)
    })
}

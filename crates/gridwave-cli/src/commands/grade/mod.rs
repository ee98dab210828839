//! `gridwave grade`

mod folder;
mod grader;
mod journal;
mod roster;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use gridwave_base::text::printable;
use gridwave_judge::grade::{Class, Table, json, page, write_csv};
use gridwave_judge::message;
use gridwave_problems::Entry;
use gridwave_run::Interrupt;

use self::folder::Found;
use self::grader::Grader;
use self::journal::Journal;
use super::judge::beside_programs;
use super::judge::settings::Settings;
use super::judge::speech::{help, notes, speaking};
use crate::output::{self, OutputFile};
use crate::words::WORDS;
use crate::{options, report};

/// The most names in the note on files that are left out.
const MOST_NAMES: usize = 5;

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
    let found = Found::among(&args.paths, &args.settings)?;
    note_left_out(&found);
    let mut inputs: Vec<&Path> = cases.iter().flat_map(|case| case.paths()).collect();
    let journal =
        Journal::of(args.problem.spec().name(), &args.paths, args.settings.fingerprint(), &inputs);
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

    let grader = Grader::new(args.problem, &args.settings, options, &journal);
    Interrupt::deferred(|interrupt| {
        let class = &grader.grade(&found, interrupt);
        let printed = match args.json {
            true => output::print_json(&json(class)),
            false => output::print_styled(Table(class)),
        };
        class.caveats().into_iter().for_each(report::note);
        let [csv_file, page_file] =
            [csv_file, page_file].map(|it| it.filter(|it| may_replace(it, class)));
        // Grading takes long, so no output that fails costs another.
        let csv = csv_file.map_or(Ok(()), |file| file.write(|out| Ok(write_csv(class, out)?)));
        let page = page_file
            .map_or(Ok(()), |file| file.write(|out| Ok(out.write_all(page(class).as_bytes())?)));
        csv.and(page)?;
        if class.waiting == 0 && printed.is_ok() {
            journal.discard();
        }
        printed
    })
}

/// A part of the results never takes the place of a file that may have all of them.
fn may_replace(file: &OutputFile, class: &Class) -> bool {
    let is_whole =
        |old: Vec<u8>| !String::from_utf8_lossy(&old).contains(&WORDS.say("not-reached"));
    let is_kept = class.waiting > 0 && fs::read(file.path()).is_ok_and(is_whole);
    if is_kept {
        report::note(message!(WORDS, "kept-as-it-was", path = file.path()));
    }
    !is_kept
}

fn note_left_out(found: &Found) {
    let files = &found.roster.left_out;
    let names = files.iter().take(MOST_NAMES).map(|it| printable(&found.name(it)));
    let names = names.collect::<Vec<_>>().join(", ");
    match files.len().saturating_sub(MOST_NAMES) {
        _ if files.is_empty() => {}
        0 => report::note(message!(WORDS, "left-out", names = names)),
        more => report::note(message!(WORDS, "left-out-many", names = names, more = more)),
    }
}

//! `gridwave connect`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use gridwave::connect::outline::Wanted;
use gridwave::connect::{Day, Metric};
use gridwave_maps::{OutputFormat, Place, Point};
use gridwave_studies::connect::{Question, Report};

use super::files::Files;
use super::points::PointArgs;
use super::read::{self, Classes};
use super::table;
use crate::options::{Threads, one_of};
use crate::output::{self, OutputFile};
use crate::progress::during;
use crate::report::{self, showing_warnings};
use crate::show::Picture;

const RULES: &str = "\
A cell is a source (open on day 0), a gap (opens when growth reaches it) or a barrier (never opens).
The points are sources too. The answer is the first day on which open cells link all the points, or
`never`. More than two points also get a table of their merges.

Examples:
  gridwave connect coast.png --at 722,687 --at 1056,828 --render route.png
  gridwave connect cover.tif --source 10,20..30 --barrier 80 --points sites.csv
  gridwave connect cover.tif --at-xy -3.7,40.4 --days-out days.tif";

#[derive(clap::Args)]
#[command(after_help = RULES)]
pub struct Args {
    /// A PNG, a NumPy .npy, a GeoTIFF, a Moving AI .map, a lake, or any raster that GDAL reads; `-` is standard input
    map: PathBuf,

    #[command(flatten)]
    points: PointArgs,

    /// How growth moves: to 4 neighbours, to 8, or in straight lines
    #[arg(long, default_value_t, value_parser = one_of(Metric::ALL, Metric::name))]
    metric: Metric,

    #[command(flatten)]
    classes: Classes,

    /// Write the day on which each cell joins the first point, as .npy or .tif
    #[arg(long, value_name = "OUT")]
    days_out: Option<PathBuf>,

    /// Print the day, every pair's day, the merges and a route as JSON
    #[arg(long)]
    json: bool,

    /// Draw the map, the route and the bottlenecks, as .png, .gif or .html
    #[arg(long, value_name = "OUT")]
    render: Option<PathBuf>,

    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Result<()> {
    gridwave::with_threads(args.threads.count, || answer(args))
}

fn answer(args: &Args) -> Result<()> {
    // The paths are checked before any work, and again once the map's other files are known.
    prepare_outputs(args, &[])?;
    let (question, side_files) = read_question(args)?;
    let (days_file, picture) = prepare_outputs(args, &side_files)?;
    question.foresee(days_file.is_some(), false)?;

    // The answer comes first, so that a failed write does not lose it. The files are written even
    // if nobody reads it.
    let wanted = Wanted { route: args.json || picture.is_some(), days: days_file.is_some() };
    let wants_report = wanted.route || wanted.days || Report::adds_to_the_day(&question);
    let (answer, joining_days) = during("finding the day and the bottlenecks", || {
        wants_report.then(|| Report::of(&question, wanted)).unzip()
    });
    let day = answer
        .as_ref()
        .map_or_else(|| during("finding the day", || question.map().day()), Report::day);
    let printed = match &answer {
        Some(answer) if args.json => output::print_json(answer),
        Some(answer) => print(answer),
        None => print_day(day),
    };
    let shut_in = match day {
        None => during("finding what is in the way", || question.shut_in()),
        Some(_) => Vec::new(),
    };
    shut_in.iter().for_each(report::note);
    if let Some(((file, format), days)) = days_file.zip(joining_days.flatten()) {
        during("writing the days", || {
            file.write_raster(|out| Ok(question.write_days(out, format, &*days)?))
        })?;
    }
    if let Some((picture, answer)) = picture.zip(answer) {
        during("drawing", || picture.draw(&answer.story(&read::name(&args.map), &shut_in)))?;
    }
    printed
}

type DaysFile = (OutputFile, OutputFormat);

fn prepare_outputs(
    args: &Args,
    side_files: &[PathBuf],
) -> Result<(Option<DaysFile>, Option<Picture>)> {
    let mut files = Files::of(args.points.files().chain([&*args.map]), side_files)?;
    let days_file =
        files.output(args.days_out.as_deref(), "days", OutputFormat::of, ".npy or .tif")?;
    // The outputs' extensions differ, but a link could still make them one file.
    let picture = args.render.as_deref().map(|path| Picture::prepare(path, &files.taken()));
    Ok((days_file, picture.transpose()?))
}

/// Also gives the other files that the map was read from.
fn read_question(args: &Args) -> Result<(Question, Vec<PathBuf>)> {
    // The points are read first, so that a fault in them need not wait for a large map.
    let pending = args.points.read()?;
    let raster = read::map(&args.map, &args.classes.options())?;
    let side_files = Vec::from_iter(raster.files.iter().chain(pending.files()).cloned());
    let mut points = pending.points_on(&raster)?;
    if points.is_empty() {
        points.extend(raster.points.iter().map(|&swan| Point::from(Place::Cell(swan))));
    }
    ensure!(
        points.len() >= 2 || points.len() == 1 && args.days_out.is_some(),
        "give at least two points, with --at, --at-xy, --at-lon-lat or --points; one is enough for --days-out"
    );
    Ok((showing_warnings(|all| Question::new(raster, points, args.metric, all))?, side_files))
}

fn print(answer: &Report) -> Result<()> {
    print_day(answer.day())?;
    if let Some(rows) = answer.table() {
        output::print_styled(format_args!("\n{}", table::aligned(&rows)))?;
    }
    answer.note().into_iter().for_each(report::note);
    Ok(())
}

fn print_day(day: Option<Day>) -> Result<()> {
    match day {
        Some(day) => output::print(format_args!("{day}\n")),
        None => output::print("never\n"),
    }
}

//! `gridwave connect`

mod answer;
mod doubts;
mod points;
mod sheet;

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use anyhow::{Result, bail, ensure};
use gridwave::Error;
use gridwave::connect::{Map, Metric};

use self::answer::Answer;
use self::points::{Point, PointArgs};
use super::{Threads, one_of};
use crate::raster::{self, Choice, DaysFile, Raster};
use crate::show::Picture;
use crate::stories::connect_story;
use crate::{progress, report};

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
    /// A PNG, a NumPy .npy, a GeoTIFF, a Moving AI .map or a lake; `-` is standard input
    map: PathBuf,

    #[command(flatten)]
    points: PointArgs,

    /// How growth moves: to 4 neighbours, to 8, or in straight lines
    #[arg(long, default_value_t, value_parser = one_of(Metric::ALL, Metric::name))]
    metric: Metric,

    #[command(flatten)]
    choice: Choice,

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
    let (days_file, picture) = prepare_outputs(args)?;
    let mut points = args.points.read()?;
    let raster = raster::read(&args.map, &args.choice)?;
    raster.warnings.iter().for_each(report::warning);
    if points.is_empty() {
        points = raster.points.iter().map(|&swan| Point::at(swan)).collect();
    }
    ensure!(
        points.len() >= 2 || points.len() == 1 && days_file.is_some(),
        "give at least two points, with --at, --at-xy or --points; one is enough for --days-out"
    );
    let cells = points.iter().map(|point| point.locate(&raster)).collect::<Result<_>>()?;

    let Raster { sources, barriers, georeference, values_seen, .. } = raster;
    let map = match Map::new(sources, barriers, cells, args.metric) {
        Err(error @ Error::EuclideanWithBarriers { .. }) if values_seen.is_some() => {
            ensure!(!args.choice.names_barriers(), "{error}, or leave out --barrier");
            bail!("{error}, or make every barrier a gap with --barrier none")
        }
        map => map?,
    };
    if let Some(doubt) = values_seen.and_then(|values| doubts::about(&map, &values)) {
        report::warning(doubt);
    }

    // The answer comes first, so that a failed write does not lose it. The files are written even
    // if nobody reads it.
    let transform = georeference.transform;
    let names: Vec<_> = points.into_iter().map(|point| point.name).collect();
    let wants_more = args.json || picture.is_some() || names.len() > 2 || transform.is_some();
    let connection =
        wants_more.then(|| stage("finding the day and the bottlenecks", || map.solve()));
    let printed = match &connection {
        Some(connection) => {
            let answer = Answer { map: &map, connection, names: &names, transform };
            if args.json { answer.print_json() } else { answer.print() }
        }
        None => answer::print_day(stage("finding the day", || map.day())),
    };
    if let Some(file) = days_file {
        let size = [map.sources().rows(), map.sources().cols()];
        let days = stage("finding every cell's day", || map.joining_days());
        stage("writing the days", || file.write(&days, size, &georeference))?;
    }
    if let Some((picture, connection)) = picture.zip(connection) {
        let labels: Vec<_> = names.into_iter().map(Option::unwrap_or_default).collect();
        let file_name = args.map.file_name().filter(|&name| name != "-").unwrap_or_default();
        let story = || connect_story(&map, &connection, &labels, &file_name.to_string_lossy());
        stage("drawing", || picture.draw(&story()))?;
    }
    printed
}

/// Checks the paths before any work is done.
fn prepare_outputs(args: &Args) -> Result<(Option<DaysFile>, Option<Picture>)> {
    let mut taken: Vec<&Path> = args.points.files().chain([args.map.as_path()]).collect();
    let stdin_readers = taken.iter().filter(|&&path| path == "-").count();
    ensure!(stdin_readers < 2, "only one input can come from standard input");
    let days_file = args.days_out.as_deref().map(|path| DaysFile::prepare(path, &taken));
    // The outputs' extensions differ, but a link could still make them one file.
    taken.extend(args.days_out.as_deref());
    let picture = args.render.as_deref().map(|path| Picture::prepare(path, &taken));
    Ok((days_file.transpose()?, picture.transpose()?))
}

/// Does `work`, under a spinner if it lasts.
fn stage<T>(name: &'static str, work: impl FnOnce() -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return work();
    }
    std::thread::scope(|scope| {
        // Dropping the sender tells the thread that the work is over.
        let (_working, watch) = mpsc::channel::<()>();
        scope.spawn(move || {
            if watch.recv_timeout(raster::PATIENCE) == Err(mpsc::RecvTimeoutError::Timeout) {
                let _spinner = progress::spinner().with_message(name);
                watch.recv().ok();
            }
        });
        work()
    })
}

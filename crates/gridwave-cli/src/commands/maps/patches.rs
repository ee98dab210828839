//! `gridwave patches`

use std::path::PathBuf;

use anyhow::Result;
use gridwave::patches::Stage;
use gridwave_maps::Keep;
use gridwave_studies::landscape::{Distance, Question, thousands};
use gridwave_studies::needs;
use gridwave_studies::patches::Report;

use super::landscape::{LandscapeArgs, Own};
use super::results::ResultArgs;
use crate::{progress, report};

const RULES: &str = "\
A patch is a set of source cells that touch. The distance between two patches is that between the
centres of their nearest cells: a straight line or, with any costs or barriers, the cheapest route.
Patches are in one group at a distance if gaps no longer than that join them.

A DISTANCE is written as 300, 300m or 1.5km, and an AREA as 5000, 5000m2, 0.5ha or 2km2. On a map
with no coordinates they count cells.

Examples:
  gridwave patches cover.tif --source 41..43 --within 100,300 --render forest.png
  gridwave patches cover.tif --source 41..43 --min-area 1ha --links-out links.geojson
  gridwave patches cover.tif --source 41..43 --cost 81,82=5 --barrier 11 --points reserves.csv";

#[derive(clap::Args)]
#[command(after_help = RULES)]
pub struct Args {
    #[command(flatten)]
    landscape: LandscapeArgs,

    /// Count the groups at these distances; a picture shows the first
    #[arg(long, value_name = "DISTANCE,...", value_delimiter = ',', allow_hyphen_values = true)]
    within: Vec<Distance>,

    /// Write the links, as .geojson, .gpkg, .shp or .csv
    #[arg(long, value_name = "OUT")]
    links_out: Option<PathBuf>,

    /// Write the patches and their groups, as .geojson, .gpkg or .shp (outlines) or .csv (points)
    #[arg(long, value_name = "OUT")]
    patches_out: Option<PathBuf>,

    #[command(flatten)]
    results: ResultArgs,
}

pub fn run(args: &Args) -> Result<()> {
    gridwave::with_threads(args.results.threads.count, || answer(args))
}

fn answer(args @ Args { landscape, results, .. }: &Args) -> Result<()> {
    let own = Own {
        within: &args.within,
        lose: None,
        by_route: false,
        keep: Keep::Nothing,
        need: &needs::of_patches,
    };
    let (question, (links, patches, shared)) = landscape.read(&own, |files| {
        let links = results.layer(files, &args.links_out, "links")?;
        Ok((links, results.layer(files, &args.patches_out, "patches")?, results.prepare(files)?))
    })?;
    results.check(question.setting())?;
    let answer = solve(&question)?;

    // The files are written even if nobody reads the answer.
    answer.notes().into_iter().for_each(report::note);
    let printed = results.print(&answer, Report::parts);
    if let Some(file) = links {
        file.write(answer.links_layer(), &answer.setting)?;
    }
    if let Some(file) = patches {
        let labels = (!file.form.is_csv).then(|| question.labels()).transpose()?;
        file.write(answer.patches_layer(labels.as_ref())?, &answer.setting)?;
    }
    shared.write(&question, |is_page, out| {
        let chart = answer.chart(&question, &landscape.name())?;
        Ok(if is_page { chart.write_page(out) } else { chart.write_png(out) }?)
    })?;
    printed
}

fn solve(question: &Question) -> Result<Report> {
    let spinner = progress::spinner();
    Ok(Report::solve(question, &mut |stage| {
        spinner.set_message(match stage {
            Stage::Linking { groups, .. } => format!("linking {} groups", thousands(groups)),
            Stage::Routing => "finding every cell's cheapest route".to_owned(),
            _ => "finding the patches".to_owned(),
        });
    })?)
}

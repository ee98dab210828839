//! `gridwave corridors`

use std::path::PathBuf;

use anyhow::Result;
use gridwave_maps::Keep;
use gridwave_studies::corridors::{Asked, Extra, Pairs, Report};
use gridwave_studies::landscape::Distance;
use gridwave_studies::needs;

use super::landscape::{LandscapeArgs, Own};
use super::results::{ResultArgs, raster, watched};
use crate::progress::during;

const RULES: &str = "\
A route steps to any of 8 neighbours, and pays the step's length times the mean resistance of its two
cells. So a COST is in metres of resistance 1, and is written as 5000, 5000m or 5km. A cell's extra cost
is how much more than the cheapest route between two patches the cheapest one through that cell costs.
With points, the pairs are those of the points' patches.

Examples:
  gridwave corridors --resistance resistance.tif --reserves reserves.gpkg --render corridors.png
  gridwave corridors --resistance resistance.tif --reserves reserves.gpkg --id site --width 5km \\
      --paths-out routes.gpkg --corridors-out corridors.tif
  gridwave corridors cover.tif --source 41..43 --min-area 50ha --cost 81,82=5 --barrier 11";

#[derive(clap::Args)]
#[command(after_help = RULES)]
pub struct Args {
    #[command(flatten)]
    landscape: LandscapeArgs,

    /// `all`, or `neighbours`: those whose regions touch, where each cell is of its nearest patch's
    #[arg(long, value_name = "WHICH", default_value = "neighbours")]
    pairs: Pairs,

    /// A corridor ends where the extra cost passes this [default: it has no end]
    #[arg(long, value_name = "COST", allow_hyphen_values = true)]
    width: Option<Distance>,

    /// Write the routes, as .geojson, .gpkg, .shp or .csv
    #[arg(long, value_name = "OUT")]
    paths_out: Option<PathBuf>,

    /// Write each cell's least extra cost, as .tif or .npy
    #[arg(long, value_name = "OUT")]
    corridors_out: Option<PathBuf>,

    /// Write each cell's cost to its nearest patch, as .tif or .npy
    #[arg(long, value_name = "OUT")]
    distance_out: Option<PathBuf>,

    #[command(flatten)]
    results: ResultArgs,
}

pub fn run(args: &Args) -> Result<()> {
    gridwave::with_threads(args.results.threads.count, || answer(args))
}

fn answer(args @ Args { landscape, results, .. }: &Args) -> Result<()> {
    let (extra, keep) = match (&args.corridors_out, &results.render) {
        (None, None) => (Extra::Nothing, Keep::Nothing),
        (None, Some(_)) => (Extra::Picture, Keep::Overview),
        (Some(_), picture) => {
            (Extra::Raster, picture.as_ref().map_or(Keep::Nothing, |_| Keep::Overview))
        }
    };
    let asked = Asked {
        pairs: args.pairs,
        width: args.width.clone(),
        extra,
        wants_nearest: args.distance_out.is_some(),
    };
    let need = &|_, cost_bytes| needs::of_corridors(asked.covers_map(), cost_bytes);
    let own = Own { within: &[], lose: None, by_route: true, keep, need };
    let (question, (paths, rasters, shared)) = landscape.read(&own, |files| {
        let paths = results.layer(files, &args.paths_out, "paths")?;
        let rasters = [
            raster(files, &args.corridors_out, "corridors")?,
            raster(files, &args.distance_out, "distances")?,
        ];
        Ok((paths, rasters, results.prepare(files)?))
    })?;
    results.check(question.setting())?;
    let answer = watched(|work| Report::solve(&question, &asked, work))?;

    // The files are written even if nobody reads the answer.
    let printed = results.print(&answer, Report::parts);
    if let Some(file) = paths {
        file.write(answer.paths_layer(), &answer.setting)?;
    }
    for (output, costs) in rasters.into_iter().zip([&answer.extra, &answer.nearest]) {
        if let Some(((file, format), costs)) = output.zip(costs.as_ref()) {
            during("writing a raster", || {
                file.write_raster(|out| Ok(question.write_costs(out, costs, format)?))
            })?;
        }
    }
    shared.write(&question, |is_page, out| {
        let study = answer.study(&question, &landscape.name())?;
        Ok(if is_page { study.write_page(out) } else { study.write_png(out) }?)
    })?;
    printed
}

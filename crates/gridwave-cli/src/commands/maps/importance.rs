//! `gridwave importance`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridwave_maps::Keep;
use gridwave_studies::importance::{Asked, Conefor, Report};
use gridwave_studies::landscape::Distance;
use gridwave_studies::needs;

use super::files::Files;
use super::landscape::{LandscapeArgs, Own};
use super::results::{ResultArgs, watched};
use crate::output::OutputFile;
use crate::report;

const RULES: &str = "\
The equivalent connected area (ECA) is the size of one patch that would be as connected as all of
these. A patch's dPC is the share of that connectivity which would go with it. The figures are those of
Conefor. Gaps are straight lines; with any costs, barriers or --lose they are the cheapest routes, and
--dispersal is a cost too.

Examples:
  gridwave importance cover.tif --source 41..43 --min-area 1ha --dispersal 500 --render ranks.png
  gridwave importance --resistance resistance.tif --reserves reserves.gpkg --dispersal 10km
  gridwave importance cover.tif --source 41..43 --dispersal 500 --lose bypass.geojson";

#[derive(clap::Args)]
#[command(after_help = RULES)]
pub struct Args {
    #[command(flatten)]
    landscape: LandscapeArgs,

    /// The gap that half of the animals cross, as in 500 or 2km
    #[arg(long, value_name = "DISTANCE", allow_hyphen_values = true)]
    dispersal: Distance,

    /// The chance of crossing a gap of --dispersal; 0.05 makes that about the farthest
    #[arg(long, value_name = "P", default_value_t = 0.5, allow_negative_numbers = true)]
    probability: f64,

    /// A layer of lines or polygons, such as a planned road or clearing, whose cost is to be found
    #[arg(long, value_name = "LAYER")]
    lose: Option<PathBuf>,

    /// Write the patches and their importance, as .geojson, .gpkg or .shp (outlines) or .csv (points)
    #[arg(long, value_name = "OUT")]
    patches_out: Option<PathBuf>,

    /// Write the gaps and what closing each would gain, as .geojson, .gpkg, .shp or .csv
    #[arg(long, value_name = "OUT")]
    links_out: Option<PathBuf>,

    /// Write Conefor's input, nodes.txt and distances.txt, into this folder
    #[arg(long, value_name = "FOLDER")]
    conefor_out: Option<PathBuf>,

    #[command(flatten)]
    results: ResultArgs,
}

pub fn run(args: &Args) -> Result<()> {
    gridwave::with_threads(args.results.threads.count, || answer(args))
}

fn answer(args @ Args { landscape, results, .. }: &Args) -> Result<()> {
    let asked = Asked {
        dispersal: args.dispersal.clone(),
        probability: args.probability,
        wants_all_gaps: args.links_out.is_some(),
    };
    asked.check()?;
    let keep = if results.render.is_some() { Keep::Overview } else { Keep::Nodata };
    let need = &|_, cost_bytes| needs::of_importance(cost_bytes);
    let own = Own { within: &[], lose: args.lose.as_deref(), by_route: false, keep, need };
    let (question, (layers, conefor, shared)) = landscape.read(&own, |files| {
        let layers = (
            results.layer(files, &args.patches_out, "patches")?,
            results.layer(files, &args.links_out, "links")?,
        );
        let conefor = args.conefor_out.as_ref().map(|it| conefor_files(it, files)).transpose()?;
        Ok((layers, conefor, results.prepare(files)?))
    })?;
    results.check(question.setting())?;
    let answer = watched(|work| Report::solve(&question, &asked, work))?;

    // The files are written even if nobody reads the answer.
    answer.note_on_dispersal().into_iter().for_each(report::note);
    let printed = results.print(&answer, Report::parts);
    if let Some(file) = layers.0 {
        file.write(answer.patches_layer(!file.form.is_csv)?, &answer.setting)?;
    }
    if let Some(file) = layers.1 {
        file.write(answer.links_layer(), &answer.setting)?;
        answer.note_on_links().into_iter().for_each(report::note);
    }
    if let Some(files) = conefor {
        write_conefor(&watched(|work| answer.conefor(&question, work))?, files)?;
    }
    shared.write(&question, |is_page, out| {
        let study = answer.study(&question, &landscape.name())?;
        Ok(if is_page { study.write_page(out) } else { study.write_png(out) }?)
    })?;
    printed
}

/// The folder is made if it is not there.
fn conefor_files(folder: &Path, files: &mut Files) -> Result<[OutputFile; 3]> {
    std::fs::create_dir_all(folder)
        .with_context(|| format!("can't make the folder {}", folder.display()))?;
    let mut file = |name: &str| files.claim(&folder.join(name), "Conefor's input");
    Ok([file("nodes.txt")?, file("distances.txt")?, file("ids.csv")?])
}

fn write_conefor(conefor: &Conefor, [nodes, distances, ids]: [OutputFile; 3]) -> Result<()> {
    nodes.write(|out| Ok(conefor.write_nodes(out)?))?;
    distances.write(|out| Ok(conefor.write_distances(out)?))?;
    if conefor.is_partial() {
        report::note(
            "distances.txt leaves out the pairs that are out of reach; tell Conefor that it is partial (-t dist notall)",
        );
    }
    if conefor.is_renumbered() {
        ids.write(|out| Ok(conefor.write_ids(out)?))?;
        report::note(
            "Conefor takes only whole numbers as ids, so ids.csv says which node is which reserve",
        );
    }
    Ok(())
}

//! `gridwave patches`

use std::path::{Path, PathBuf};

use anyhow::Result;
use gridwave::patches::{Neighbours, Stage};
use gridwave_maps::{Cost, OutputFormat};
use gridwave_studies::needs;
use gridwave_studies::patches::{
    Area, CellSize, Distance, Layer, LayerFormat, Question, Report, Request, thousands,
};

use super::files::Files;
use super::points::PointArgs;
use super::read::{self, Classes};
use super::table;
use crate::options::{Threads, one_of};
use crate::output::{self, OutputFile};
use crate::progress::{self, during};
use crate::report::{self, showing_warnings};

const RULES: &str = "\
A patch is a set of source cells that touch. The distance between two patches is that between the
centres of their nearest cells: a straight line or, with --cost or --barrier, the cheapest route.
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
    /// A GeoTIFF, a PNG, a NumPy .npy, or any raster that GDAL reads; `-` is standard input
    map: PathBuf,

    #[command(flatten)]
    classes: Classes,

    /// What a metre through cells of these values costs, as in 21..24=10; repeat for more [default: 1]
    #[arg(long, value_name = "VALUES=COST", allow_hyphen_values = true)]
    cost: Vec<Cost>,

    /// Cells of a patch touch at sides and corners (8), or only at sides (4)
    #[arg(long, alias = "neighbors", value_name = "N", default_value_t, value_parser = one_of(Neighbours::ALL, Neighbours::name))]
    neighbours: Neighbours,

    /// Smaller patches are no habitat
    #[arg(long, value_name = "AREA", allow_hyphen_values = true)]
    min_area: Option<Area>,

    /// Count the groups at these distances; a picture shows the first
    #[arg(long, value_name = "DISTANCE,...", value_delimiter = ',', allow_hyphen_values = true)]
    within: Vec<Distance>,

    /// Leave out longer links; all that is shorter stays exact
    #[arg(long, value_name = "DISTANCE", allow_hyphen_values = true)]
    max_link: Option<Distance>,

    /// A cell's side in metres, or its width and height, for a map that doesn't say
    #[arg(long, value_name = "METRES", allow_hyphen_values = true)]
    cell_size: Option<CellSize>,

    /// Keep the projection's own metres, even if they are over 2% from those of the ground
    #[arg(long, alias = "projected-meters")]
    projected_metres: bool,

    #[command(flatten)]
    points: PointArgs,

    /// Write the links, as .geojson or .csv
    #[arg(long, value_name = "OUT")]
    links_out: Option<PathBuf>,

    /// Write the patches and their groups, as .geojson (outlines) or .csv (points)
    #[arg(long, value_name = "OUT")]
    patches_out: Option<PathBuf>,

    /// Write each cell's patch, as .tif or .npy
    #[arg(long, value_name = "OUT")]
    labels_out: Option<PathBuf>,

    /// Print every patch and every link as JSON
    #[arg(long)]
    json: bool,

    /// Draw the groups and the links, as .png, or as .html with a slider for the distance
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
    Outputs::prepare(args, &[])?;
    let mut options = args.classes.options();
    options.costs.clone_from(&args.cost);
    let by_route = !args.cost.is_empty() || options.barrier.is_some();
    options.need = needs::of_patches(by_route, !args.cost.is_empty());
    let (raster, points) = read::with_points(&args.map, &options, &args.points)?;
    let outputs = Outputs::prepare(args, &raster.files)?;
    let request = Request {
        neighbours: args.neighbours,
        min_area: args.min_area.clone(),
        within: args.within.clone(),
        max_link: args.max_link.clone(),
        cell_size: args.cell_size,
        projected_metres: args.projected_metres,
        by_route,
        points,
    };
    let question = showing_warnings(|all| Question::new(raster, request, all))?;
    let answer = solve(&question)?;

    // The files are written even if nobody reads the answer.
    answer.notes().into_iter().for_each(report::note);
    let printed = if args.json { output::print_json(&answer) } else { print(&answer) };
    outputs.write(&question, &answer, &read::name(&args.map))?;
    printed
}

fn solve(question: &Question) -> Result<Report> {
    let spinner = progress::spinner();
    Ok(question.solve(&mut |stage| {
        spinner.set_message(match stage {
            Stage::Linking { groups, .. } => format!("linking {} groups", thousands(groups)),
            Stage::Routing => "finding every cell's cheapest route".to_owned(),
            _ => "finding the patches".to_owned(),
        });
    })?)
}

fn print(answer: &Report) -> Result<()> {
    let parts = answer.parts().into_iter().map(|part| match part.rows.is_empty() {
        true => format!("{}\n", part.words),
        false => format!("{}\n{}", part.words, table::aligned(&part.rows)),
    });
    output::print_styled(Vec::from_iter(parts).join("\n"))
}

enum Drawing {
    Still,
    Page,
}

impl Drawing {
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Some(Self::Still),
            "html" | "htm" => Some(Self::Page),
            _ => None,
        }
    }
}

struct Outputs {
    links: Option<(OutputFile, LayerFormat)>,
    patches: Option<(OutputFile, LayerFormat)>,
    labels: Option<(OutputFile, OutputFormat)>,
    picture: Option<(OutputFile, Drawing)>,
}

impl Outputs {
    fn prepare(args: &Args, side_files: &[PathBuf]) -> Result<Self> {
        let (mut files, of_layers) =
            (Files::of(&args.map, &args.points, side_files)?, ".geojson or .csv");
        Ok(Self {
            links: files.output(args.links_out.as_deref(), "links", LayerFormat::of, of_layers)?,
            patches: files.output(
                args.patches_out.as_deref(),
                "patches",
                LayerFormat::of,
                of_layers,
            )?,
            labels: files.output(
                args.labels_out.as_deref(),
                "labels",
                OutputFormat::of,
                ".tif or .npy",
            )?,
            picture: files.output(
                args.render.as_deref(),
                "a picture",
                Drawing::of,
                ".png or .html",
            )?,
        })
    }

    fn write(self, question: &Question, answer: &Report, name: &str) -> Result<()> {
        for (layer, output) in [(Layer::Links, self.links), (Layer::Patches, self.patches)] {
            let Some((file, format)) = output else { continue };
            during("writing a layer", || {
                file.write(|out| Ok(answer.write_layer(out, layer, format, Some(question))?))
            })?;
            answer.doubt_about(format).into_iter().for_each(report::warning);
        }
        if let Some((file, format)) = self.labels {
            during("writing the labels", || {
                file.write_raster(|out| Ok(question.write_labels(out, format)?))
            })?;
        }
        let Some((file, drawing)) = self.picture else { return Ok(()) };
        during("drawing", || {
            let chart = answer.chart(question, name)?;
            match drawing {
                Drawing::Still => file.write_raster(|out| Ok(chart.write_png(out)?)),
                Drawing::Page => file.write(|out| Ok(chart.write_page(out)?)),
            }
        })
    }
}

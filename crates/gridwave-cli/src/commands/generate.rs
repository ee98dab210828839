//! `gridwave gen`

use anyhow::Result;
use gridwave::{Garden, Lake, garden, lake};

use super::one_of;
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "The same arguments give the same bytes in every release.")]
pub struct Args {
    #[command(subcommand)]
    problem: Problem,
}

#[derive(clap::Subcommand)]
enum Problem {
    /// Print a lake
    Lake {
        /// Where the water lies
        #[arg(long, value_name = "NAME", default_value_t)]
        #[arg(value_parser = one_of(lake::Shape::ALL, lake::Shape::name))]
        shape: lake::Shape,
        #[command(flatten)]
        grid: Grid,
    },
    /// Print a garden
    Garden {
        /// Where the lakes lie
        #[arg(long, value_name = "NAME", default_value_t)]
        #[arg(value_parser = one_of(garden::Shape::ALL, garden::Shape::name))]
        shape: garden::Shape,
        #[command(flatten)]
        grid: Grid,
        /// Cells on which a dose may be poured [default: 10, or as the doses and cells need]
        #[arg(long, value_name = "N")]
        sites: Option<usize>,
        /// Green doses [default: 4, or as the sites allow]
        #[arg(long, value_name = "N")]
        green: Option<usize>,
        /// Red doses [default: 3, or as the sites allow]
        #[arg(long, value_name = "N")]
        red: Option<usize>,
    },
}

#[derive(clap::Args)]
struct Grid {
    /// Rows of the grid
    #[arg(long, value_name = "N", default_value_t = 10)]
    rows: usize,
    /// Columns of the grid
    #[arg(long, value_name = "N", default_value_t = 20)]
    cols: usize,
    /// Another seed gives another input, unless the shape is a fixed pattern
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    match args.problem {
        Problem::Lake { shape, grid: Grid { rows, cols, seed } } => {
            output::print(Lake::generate(shape, rows, cols, seed)?)
        }
        Problem::Garden { shape, grid: Grid { rows, cols, seed }, sites, green, red } => {
            let mut recipe = garden::Recipe::default();
            (recipe.shape, recipe.rows, recipe.cols, recipe.seed) = (shape, rows, cols, seed);
            // What was not given makes way for what was.
            let doses = green.unwrap_or(1).saturating_add(red.unwrap_or(1));
            recipe.sites = sites.unwrap_or(recipe.sites.min(rows.saturating_mul(cols)).max(doses));
            let spare = recipe.sites.saturating_sub(red.unwrap_or(recipe.sites / 2));
            recipe.green = green.unwrap_or(spare.clamp(1, recipe.green));
            recipe.red =
                red.unwrap_or(recipe.sites.saturating_sub(recipe.green).clamp(1, recipe.red));
            output::print(Garden::generate(&recipe)?)
        }
    }
}

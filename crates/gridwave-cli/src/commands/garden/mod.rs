//! `gridwave garden`

mod search;

use anyhow::Result;
use gridwave::garden::format::read_garden;
use gridwave_judge::Problem;
use gridwave_problems::Solution;
use gridwave_problems::garden::{PROBLEM, Placed};

use super::problems::describe;
use crate::input::Input;
use crate::show::Show;

#[derive(clap::Args)]
#[command(after_help = describe(PROBLEM.spec()))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Print the flowers, a best placement and its flowers' cells as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    show: Show,

    #[command(flatten)]
    search: search::Search,
}

pub fn run(args: &Args) -> Result<()> {
    let showing = args.show.prepare(args.input.path())?;
    let garden = args.input.read(read_garden)?;
    let placed = Placed { garden: &garden, best: args.search.run(&garden)? };
    showing.present(&placed, args.json.then(|| placed.details()))
}

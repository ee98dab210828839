//! `gridwave garden`

mod search;

use anyhow::Result;

use crate::input::Input;
use crate::output::{self, pairs};

const FORMAT: &str = "\
Input: the numbers of rows, columns, green doses and red doses, then the rows.
`0` is a lake, `1` is soil, and `2` is a site: soil on which one dose may be poured.

  3 4 1 1
  2 1 1 0
  1 1 1 2
  1 1 2 1

Each tick, liquid spreads to neighbouring soil that is still dry. A cell that both colours reach on
the same tick becomes a flower, and nothing spreads from it. The answer is the most flowers of any
placement of all the doses: here 3.";

#[derive(clap::Args)]
#[command(after_help = FORMAT)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Print the flowers, a best placement and its flowers' cells as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    search: search::Search,
}

#[derive(serde::Serialize)]
struct Json {
    flowers: usize,
    green: Vec<[usize; 2]>,
    red: Vec<[usize; 2]>,
    blooms: Vec<[usize; 2]>,
    optimal: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let garden = args.input.garden()?;
    let best = args.search.run(&garden)?;
    if !args.json {
        return output::print(format_args!("{}\n", best.flowers));
    }
    output::print_json(&Json {
        flowers: best.flowers,
        green: pairs(&best.green),
        red: pairs(&best.red),
        blooms: pairs(&best.blooms),
        optimal: best.optimal,
    })
}

//! `gridwave garden`

mod search;

use anyhow::Result;

use crate::input::Input;
use crate::output::pairs;
use crate::show::Show;
use crate::stories;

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

#[derive(clap::Args, Default)]
#[command(after_help = FORMAT)]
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

impl From<Input> for Args {
    fn from(input: Input) -> Self {
        Self { input, ..Self::default() }
    }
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
    let showing = args.show.prepare(args.input.path())?;
    let garden = args.input.garden()?;
    let best = args.search.run(&garden)?;
    let json = args.json.then(|| Json {
        flowers: best.flowers,
        green: pairs(&best.green),
        red: pairs(&best.red),
        blooms: pairs(&best.blooms),
        optimal: best.optimal,
    });
    showing.present(best.flowers, json, |name| stories::garden_story(&garden, &best, name))
}

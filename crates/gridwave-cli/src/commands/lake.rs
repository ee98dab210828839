//! `gridwave lake`

use anyhow::Result;
use gridwave::lake::Method;

use super::{Threads, one_of};
use crate::input::Input;
use crate::output::{self, pairs};
use crate::show::Show;
use crate::stories;

const FORMAT: &str = "\
Input: the numbers of rows and of columns, then the rows.
`.` is water, `X` is ice, and `L` is a swan on water; there are exactly two swans.

  3 7
  LXXXXX.
  .XXXXXX
  XXXXXXL

Each day, all ice that touches water melts. The answer is the first day on which water links the
swans: here 3.";

#[derive(clap::Args, Default)]
#[command(after_help = FORMAT)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// How to solve it; all give the same answer
    #[arg(long, default_value_t, value_parser = one_of(Method::ALL, Method::name))]
    method: Method,

    /// Print the day, the swans, a route and its bottleneck as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    show: Show,

    #[command(flatten)]
    threads: Threads,
}

impl From<Input> for Args {
    fn from(input: Input) -> Self {
        Self { input, ..Self::default() }
    }
}

#[derive(serde::Serialize)]
struct Json {
    day: u32,
    swans: Vec<[usize; 2]>,
    route: Vec<[usize; 2]>,
    bottleneck: Option<[usize; 2]>,
}

pub fn run(args: &Args) -> Result<()> {
    let showing = args.show.prepare(args.input.path())?;
    let lake = args.input.lake()?;
    if !args.json && !showing.needs_story() {
        return output::print(format_args!("{}\n", lake.meeting_day_by(args.method)));
    }
    let mut meeting = lake.solve();
    if args.method != Method::Fast {
        meeting.day = lake.meeting_day_by(args.method);
    }
    let json = args.json.then(|| Json {
        day: meeting.day,
        swans: pairs(&lake.swans()),
        route: pairs(&meeting.route),
        bottleneck: meeting.bottleneck.map(Into::into),
    });
    showing.present(meeting.day, json, |name| stories::lake_story(&lake, &meeting, name))
}

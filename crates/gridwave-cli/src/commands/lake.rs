//! `gridwave lake`

use anyhow::Result;
use gridwave::lake::Method;
use gridwave::lake::format::read_lake;
use gridwave_judge::Problem;
use gridwave_problems::Solution;
use gridwave_problems::lake::{LakeSolution, PROBLEM};

use super::problems::describe;
use crate::input::Input;
use crate::options::{Threads, one_of};
use crate::show::Show;

#[derive(clap::Args)]
#[command(after_help = describe(PROBLEM.spec()))]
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

pub fn run(args: &Args) -> Result<()> {
    let showing = args.show.prepare(args.input.path())?;
    let lake = args.input.read(read_lake)?;
    gridwave::with_threads(args.threads.count, || {
        let solution = LakeSolution::new(&lake, args.method);
        showing.present(&solution, args.json.then(|| solution.details()))
    })
}

//! `gridwave solve`

use std::ops::ControlFlow;

use anyhow::Result;
use gridwave_problems::Entry;

use crate::input::Input;
use crate::show::Show;
use crate::words::WORDS;
use crate::{options, progress};

const NOTES: &str = "\
Examples:
  gridwave solve tomatoes box.txt
  gridwave gen lake | gridwave solve 3197 --explain

`gridwave problems` lists the problems, and `gridwave problems PROBLEM` gives one's rules and format.";

#[derive(clap::Args)]
#[command(after_help = NOTES)]
pub struct Args {
    /// The problem, by its name or its Baekjoon number
    #[arg(value_parser = options::problem())]
    problem: &'static dyn Entry,

    #[command(flatten)]
    input: Input,

    /// Print JSON: the `answer` as text, and any keys of the problem's own
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    show: Show,
}

pub fn run(args: &Args) -> Result<()> {
    let showing = args.show.prepare(args.input.path())?;
    let puzzle =
        args.input.read(|text, others, options| args.problem.read(text, others, options))?;
    // The spinner gives way to a bar if the solver can tell how far it is.
    let (mut spinner, mut bar) =
        (Some(progress::spinner().with_message(WORDS.say("solving"))), None);
    let solution = puzzle.solve(&mut |done| {
        spinner = None;
        let bar = bar.get_or_insert_with(|| progress::bar(progress::WHOLE));
        bar.set_position((done * progress::WHOLE as f64) as u64);
        ControlFlow::Continue(())
    })?;
    drop((spinner, bar));
    showing.present(&*solution, args.json.then(|| solution.json()))
}

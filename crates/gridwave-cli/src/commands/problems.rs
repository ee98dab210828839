//! `gridwave problems`

use anyhow::Result;
use gridwave_judge::report::seconds;
use gridwave_judge::{MIB, Spec, Statement};
use gridwave_problems::{ALL, Entry};

use crate::{options, output};

/// The width of the text, which is for reading and not for filling the terminal.
const WIDTH: usize = 80;

#[derive(clap::Args)]
pub struct Args {
    /// Give this problem's rules, format, limits and a sample, instead of the list
    #[arg(value_parser = options::problem())]
    problem: Option<&'static dyn Entry>,
}

pub fn run(args: &Args) -> Result<()> {
    output::print(args.problem.map_or_else(list, |problem| page(problem.spec())))
}

fn list() -> String {
    let specs = || ALL.iter().map(|problem| problem.spec());
    let width = specs().map(|spec| spec.name().len()).max().unwrap_or(0);
    let line = |it: &Spec| format!("{:width$}  {:>5}  {}\n", it.name(), it.number, it.question);
    specs().map(line).collect()
}

fn page(spec: &Spec) -> String {
    let (time, memory) = (seconds(spec.limits.time), spec.limits.memory / MIB);
    format!(
        "{} ({}, Baekjoon {})\n\n{}\n\nLimits: {time} and {memory} MB a test.\n",
        spec.title,
        spec.name(),
        spec.number,
        textwrap::fill(&describe(spec), WIDTH),
    )
}

/// The rules, the format and a sample, with a line to each paragraph.
pub fn describe(spec: &Spec) -> String {
    let Statement { rules, input, output } = Statement::of(spec);
    let (sample, answer) = spec.samples[0];
    let output = output.replacen('.', &format!(": here {}.", answer.replace('/', ", then ")), 1);
    let (rules, sample) = (rules.join("\n\n"), sample.replace('/', "\n  "));
    format!("{rules}\n\nInput: {input}\n\n  {sample}\n\nOutput: {output}")
}

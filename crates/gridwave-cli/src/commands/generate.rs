//! `gridwave gen`, which has a subcommand for each problem of the registry.

use anyhow::Result;
use clap::{Arg, ArgMatches, Command, FromArgMatches, value_parser};
use gridwave_base::text::Role;
use gridwave_problems::{ALL, Entry, Recipe};

use crate::output;

/// The matches of `gen`, since its options depend on the problem.
pub struct Args(ArgMatches);

impl clap::Args for Args {
    fn augment_args(command: Command) -> Command {
        let subcommands = ALL.iter().map(|problem| {
            let (spec, about) =
                (problem.spec(), format!("Print {}", problem.spec().syntax.noun.english()));
            let command = Command::new(spec.name()).visible_alias(spec.number.to_string());
            with_options(command.about(about), *problem)
        });
        let command = command.subcommands(subcommands).subcommand_value_name("PROBLEM");
        let command = command.subcommand_help_heading("Problems");
        let command = command.subcommand_required(true).arg_required_else_help(true);
        command.after_help("The same arguments give the same bytes in every release.")
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Args {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|args| *self = args)
    }
}

fn with_options(command: Command, problem: &dyn Entry) -> Command {
    let option = |name: &'static str, help| Arg::new(name).long(name).help(help).value_name("N");
    let number = |name, help| option(name, help).value_parser(value_parser!(usize));
    let side = |name, help, role, usual: usize| {
        let usual = usual.min(*problem.spec().side(role).end());
        number(name, help).default_value(usual.to_string())
    };
    let shapes = problem.shapes();
    let shape = option("shape", "The kind of input").value_name("NAME").default_value(shapes[0]);
    let seed =
        option("seed", "Another seed gives another input, unless the shape is a fixed pattern");
    let sides = match problem.spec().has(Role::Side) {
        true => vec![side("side", "Rows of the grid, and as many columns", Role::Side, 10)],
        false => vec![
            side("rows", "Rows of the grid", Role::Rows, 10),
            side("cols", "Columns of the grid", Role::Cols, 20),
        ],
    };
    command
        .arg(shape.value_parser(shapes))
        .args(sides)
        .arg(seed.value_parser(value_parser!(u64)).default_value("1"))
        .args(problem.knobs().iter().map(|knob| number(knob.name, knob.help)))
}

pub fn run(Args(matches): &Args) -> Result<()> {
    const HAS_DEFAULT: &str = "the option has a default";
    let (name, given) = matches.subcommand().expect("a problem is required");
    let problem = gridwave_problems::find(name)?;
    let number = |name| given.get_one::<usize>(name).copied();
    let side = |name| number(if problem.spec().has(Role::Side) { "side" } else { name });
    let input = problem.generate(&Recipe {
        shape: given.get_one::<String>("shape").expect(HAS_DEFAULT),
        rows: side("rows").expect(HAS_DEFAULT),
        cols: side("cols").expect(HAS_DEFAULT),
        seed: *given.get_one("seed").expect(HAS_DEFAULT),
        knobs: &Vec::from_iter(problem.knobs().iter().map(|knob| number(knob.name))),
    });
    output::print(input.map_err(anyhow::Error::from_boxed)?)
}

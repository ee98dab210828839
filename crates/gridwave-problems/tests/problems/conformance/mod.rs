//! A new problem gets all of these tests by being in the registry.

mod inputs;
mod mistakes;
mod reading;
mod shrinking;
mod stories;
mod wording;

use std::ops::ControlFlow;

use gridwave::ParseError;
use gridwave::text::ReadOptions;
use gridwave_problems::{Entry, Puzzle, syntaxes};

fn read(problem: &dyn Entry, text: &str, strict: bool) -> Result<Box<dyn Puzzle>, ParseError> {
    let mut options = ReadOptions::default();
    options.strict = strict;
    let parsed = problem.read(&mut text.as_bytes(), &syntaxes(), &options)?;
    assert_eq!(parsed.warnings, [], "{text}");
    Ok(parsed.value)
}

/// What `gridwave solve` prints.
fn solve(problem: &dyn Entry, text: &str, strict: bool) -> Result<String, ParseError> {
    Ok(read(problem, text, strict)?
        .solve(&mut |_| ControlFlow::Continue(()))
        .unwrap()
        .answer()
        .to_string())
}

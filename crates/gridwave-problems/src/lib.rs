//! Not a public API: the problems, one folder each, and the registry that lists them.
//!
//! The registry, [`ALL`], drives every command, the wrong-problem hint, Python, the fuzz target and
//! the conformance test. CONTRIBUTING.md walks through adding a problem.

mod entry;
mod fire;
mod tomatoes;

pub mod garden;
pub mod lake;
pub mod spreading;

pub use entry::{Entry, Knob, Puzzle, Recipe, Refusal, Solution, Watch};
use gridwave::internal::Syntax;

/// Every problem, in the order in which to learn them.
pub static ALL: &[&dyn Entry] = &[
    &tomatoes::PROBLEM, // 7576
    &fire::PROBLEM,     // 4179
    &lake::PROBLEM,     // 3197
    &garden::PROBLEM,   // 18809
];

/// The problem with this name or this Baekjoon number.
pub fn find(name: &str) -> Result<&'static dyn Entry, Refusal> {
    let is_named =
        |it: &&dyn Entry| name == it.spec().name() || name.parse() == Ok(it.spec().number);
    ALL.iter().copied().find(is_named).ok_or_else(|| {
        let known = ALL.iter().map(|it| format!("{} ({})", it.spec().name(), it.spec().number));
        Refusal {
            message: format!("there is no problem {name:?}"),
            help: format!("give a name or a number: {}", known.collect::<Vec<_>>().join(", ")),
        }
    })
}

/// How each problem's input is written, so that a reader can tell whose input it was given.
pub fn syntaxes() -> Vec<&'static Syntax> {
    ALL.iter().map(|problem| problem.spec().syntax).collect()
}

//! Not a public API: the problems, one folder each, and the registry that lists them.
//!
//! The registry, [`ALL`], drives every command, the wrong-problem hint, Python, the fuzz target and
//! the conformance test. CONTRIBUTING.md walks through adding a problem.

mod bridge;
mod cheese;
mod entry;
mod fire;
mod fires;
mod flood;
mod iceberg;
mod lab;
mod maze;
mod tomatoes;
mod tomatoes_3d;
mod virus;
mod wall;

// What several problems share.
mod melt;
mod race;
mod route;

pub mod garden;
pub mod lake;
pub mod spreading;

pub use entry::{Entry, Generated, Knob, Puzzle, Recipe, Refusal, Solution, Watch};
use gridwave_base::text::Syntax;
use gridwave_judge::general::ANOTHER_PROBLEM;
use gridwave_judge::{Lookalike, Spec};
use std::sync::LazyLock;

/// Every problem, in the order in which to learn them.
pub static ALL: &[&dyn Entry] = &[
    &maze::PROBLEM,        // 2178
    &tomatoes::PROBLEM,    // 7576
    &tomatoes_3d::PROBLEM, // 7569
    &flood::PROBLEM,       // 3055
    &fire::PROBLEM,        // 4179
    &fires::PROBLEM,       // 5427
    &cheese::PROBLEM,      // 2636
    &iceberg::PROBLEM,     // 2573
    &wall::PROBLEM,        // 2206
    &bridge::PROBLEM,      // 2146
    &lab::PROBLEM,         // 14502
    &virus::PROBLEM,       // 17142
    &lake::PROBLEM,        // 3197
    &garden::PROBLEM,      // 18809
];

/// Problems whose programs are easily handed in for each other.
const LOOKALIKES: &[&[&str]] = &[
    &["tomatoes", "tomatoes-3d"],
    &["fire", "fires", "flood"],
    &["maze", "wall"],
    &["cheese", "iceberg"],
    &["lab", "virus"],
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

/// The problems that a program for this one may have been written for instead.
pub fn lookalikes(spec: &Spec) -> Vec<&'static Lookalike> {
    static EACH: LazyLock<Vec<Lookalike>> = LazyLock::new(|| {
        let mistake = |problem: &dyn Entry| ANOTHER_PROBLEM.about(problem.spec().name());
        ALL.iter().map(|&problem| Lookalike { problem, mistake: mistake(problem) }).collect()
    });
    let group = LOOKALIKES.iter().find(|it| it.contains(&spec.name())).copied().unwrap_or_default();
    let is_alike = |other: &Spec| other.number != spec.number && group.contains(&other.name());
    EACH.iter().filter(|it| is_alike(it.problem.spec())).collect()
}

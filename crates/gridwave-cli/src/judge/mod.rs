//! Running a program on a suite of inputs, and saying why it fails.
//!
//! A [`session`] has the program built, puts the [`suite`] to it through the [`examiner`], and on a
//! failure has the input [shrunk](shrink) and the mistake [named](diagnose). None of them knows a
//! problem but through [`Problem`], which [`lake`] and [`garden`] implement.

mod build;
mod diagnose;
mod examiner;
mod export;
mod garden;
mod json;
mod judgement;
mod lake;
mod problem;
mod run;
mod session;
mod show;
mod shrink;
mod suite;
mod user_cases;
mod verdict;

pub use build::{Submission, language};
pub use export::export;
pub use json::Json;
pub use problem::Problem;
pub use run::{Limits, MIB, serve_as_keeper};
pub use session::{Plan, judge};
pub use show::{Hints, Text};
pub use user_cases::UserCase;
pub use verdict::Verdict;

/// The cells beside `cell`, all numbered in reading order. The faulty solvers need to get this wrong.
fn neighbours(
    (rows, cols): (usize, usize),
    cell: usize,
    with_diagonals: bool,
) -> impl Iterator<Item = usize> {
    const STEPS: [(isize, isize); 8] =
        [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
    STEPS[..if with_diagonals { 8 } else { 4 }].iter().filter_map(move |&(down, right)| {
        let row = (cell / cols).checked_add_signed(down).filter(|&row| row < rows)?;
        let col = (cell % cols).checked_add_signed(right).filter(|&col| col < cols)?;
        Some(row * cols + col)
    })
}

//! Not a public API: builds a program and runs it under limits, as the judge's `Runner`.
//!
//! A [`Submission`] is a source file or a command. Built on a [`Host`], it becomes a [`Program`].
//! Only the host knows the operating system, and all of gridwave's `unsafe` is in it.

pub mod language;

mod launch;
mod program;
mod submission;

mod system;

pub use program::Program;
pub use submission::Submission;
pub use system::{Host, Interrupt, serve_as_keeper};

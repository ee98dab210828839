//! Not a public API: builds a program and runs it under limits, as the judge's `Runner`.
//!
//! A [`Submission`] is a program's sources or a command. Built on a [`Host`], it becomes a [`Program`].
//! The host makes the system calls. It starts the running executable again as a helper, so that
//! must call [`serve_as_helper`] first. This crate holds all of gridwave's `unsafe`, and so also the
//! command's allocator, [`LastResort`].

mod build_folder;
mod compilation;
mod compile;
mod inspector;
mod interrupt;
mod last_resort;
mod launch;
mod program;
mod second_build;
mod signals;
mod static_data;
mod submission;
mod toolchain;
mod tracer;
mod words;

mod system;

pub use interrupt::Interrupt;
pub use last_resort::LastResort;
pub use program::Program;
pub use submission::Submission;
pub use system::{Host, serve_as_helper};

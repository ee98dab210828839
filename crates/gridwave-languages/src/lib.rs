//! Not a public API: the languages that the judge can build, as data, for the command and the
//! playground alike.
//!
//! A [`Project`] is the files of one program.
//!
//! Findings come from what a language's own tools write: [`warnings`] reads compilers, [`faults`]
//! reads sanitizers and runtimes, and [`Sources`] turns a place in our copy into the learner's line.
//! [`Probes`] say how a program is made to print its trace.

pub mod faults;
pub mod warnings;

mod c_family;
mod description;
mod excuses;
mod inspection;
mod java;
mod lacking;
mod layout;
mod probes;
mod project;
mod python;
mod sizes;
mod sources;
mod table;
mod tokens;

pub use description::{Interpreter, Language, PROGRAM, SUPPORT_FOLDER, limits};
pub use inspection::{Alarm, Rebuild};
pub use lacking::lacking;
pub use layout::{Layout, Source};
pub use probes::Probes;
pub use project::{Linking, Project, tidy};
pub use sizes::sizes;
pub use sources::Sources;
pub use table::{all, of_runtime, of_source};

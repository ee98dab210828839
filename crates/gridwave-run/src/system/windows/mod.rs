//! Running a program on Windows.
//!
//! Each run has a *job*, which is Windows's own group of a process and all that it starts. A job
//! ends its members when its last handle closes, so they never outlive the judge, and no keeper is
//! needed. The limits are held by looking, as on other systems: a job can count neither resident
//! memory nor sleep.

mod alarm;
mod family;
mod job;
mod process;
mod run;
mod stack;
mod tools;

pub use alarm::serve_as_helper;
pub use run::run;
pub use stack::stack_cap;
pub use tools::{as_tools_spell, environment_of};

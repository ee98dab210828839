//! Running a program on Linux and macOS.
//!
//! The judge never starts the program itself. It starts a fresh copy of `gridwave`, the *keeper*,
//! which starts and watches the program.
//!
//! ```text
//! judge ── socket ── keeper ── program ── its children
//! ```
//!
//! The keeper is our own because no crate does its two jobs. A process inherits its parent's peak
//! memory, so only a small parent can measure a program's, and the judge holds large inputs. And
//! the keeper outlives a judge that is killed, for long enough to end all that the program started,
//! in its process group or not.

mod calls;
mod family;
mod keeper;
mod processes;
mod run;
mod tools;

pub use calls::stack_cap;
pub use keeper::serve_as_helper;
pub use run::run;
pub use tools::{as_tools_spell, environment_of};

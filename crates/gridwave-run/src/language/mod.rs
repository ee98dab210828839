//! The languages that the judge can build.

mod c_family;
mod description;
mod java;
mod lacking;
mod layout;
mod python;
mod sizes;
mod table;
mod tracing;

pub use description::{Allowance, Language};
pub(crate) use description::{Interpreter, PROGRAM, SUPPORT_FOLDER};
pub use lacking::lacking;
pub(crate) use layout::{Layout, Source};
pub(crate) use sizes::sizes;
pub use table::{all, of_runtime, of_source};
pub(crate) use tracing::Rebuild;

//! The languages that the judge can build.

mod java;
mod layout;
mod python;
mod table;

pub use layout::{Layout, Source};
pub use table::{Allowance, Language, all, of_runtime, of_source};

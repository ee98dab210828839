//! What the user docs promise to scripts. A change to what these tests expect needs an entry in
//! CHANGELOG.md. `tests/command/generate.rs` holds the bytes of `gen`.

#[path = "../common/mod.rs"]
mod common;

mod files;
mod flags;
mod json;
#[cfg(any(target_os = "linux", target_os = "macos"))]
mod judge;
mod script;

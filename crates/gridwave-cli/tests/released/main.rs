//! What scripts rely on in release 0.1.0 of the command. Add to these tests as the command grows,
//! but never change or remove what one expects. `tests/command/generate.rs` holds the bytes of `gen`.

#[path = "../common/mod.rs"]
mod common;

mod files;
mod flags;
mod json;
#[cfg(any(target_os = "linux", target_os = "macos"))]
mod judge;
mod script;

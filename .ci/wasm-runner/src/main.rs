//! Cargo's runner for `wasm32-unknown-unknown`: runs a test program under Node.
//!
//! `wasm-bindgen-test-runner` sees only tests with its own attribute. This runs every plain
//! `#[test]`, by giving Rust's own harness the JavaScript glue that a page would have.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let program = PathBuf::from(std::env::args_os().nth(1).context("name a .wasm file")?);
    let folder = program.with_extension("glued");
    Bindgen::new().input_path(&program).out_name("tests").web(true)?.generate(&folder)?;
    std::fs::rename(folder.join("tests.js"), folder.join("tests.mjs"))?;
    std::fs::write(folder.join("run.mjs"), include_str!("run.mjs"))?;
    let status = Command::new("node").arg(folder.join("run.mjs")).status()?;
    ensure!(status.success(), "a test failed; the stack trace above names it");
    Ok(())
}

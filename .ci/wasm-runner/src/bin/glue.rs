//! `glue FILE.wasm FOLDER` writes the module that a page imports, with its types.
//!
//! It stands in for `wasm-bindgen-cli`, which takes many times as long to build.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, program, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        bail!("name a .wasm file and a folder");
    };
    Bindgen::new()
        .input_path(program)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)
}

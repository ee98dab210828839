//! Puts the real `gridwave` command in the wheel.
//!
//! maturin builds either a module or a program, but it also packs the files of `OUT_DIR` that
//! pyproject.toml names. Installers move a wheel's `NAME-VERSION.data/scripts` to `bin`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// maturin sets this. Other builds, such as clippy's, make no wheel and need no command.
const FOR_A_WHEEL: &str = "PYO3_BUILD_EXTENSION_MODULE";
/// The path of a command to pack, for tests that have built one already.
const READY_COMMAND: &str = "GRIDWAVE_COMMAND";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed={FOR_A_WHEEL}");
    if env::var_os(FOR_A_WHEEL).is_none() {
        return Ok(());
    }
    let bindings = Path::new(env!("CARGO_MANIFEST_DIR"));
    let root = bindings.ancestors().nth(2).ok_or("no repository")?;
    let mut sources = vec![root.join("Cargo.toml"), root.join("Cargo.lock")];
    for entry in fs::read_dir(root.join("crates"))? {
        sources.push(entry?.path());
    }
    // The command may use any crate but this one, whose folder changes with every build.
    for source in sources.iter().filter(|&source| source != bindings) {
        println!("cargo::rerun-if-changed={}", source.display());
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-env-changed={READY_COMMAND}");
    let command = match env::var_os(READY_COMMAND) {
        Some(path) => PathBuf::from(path),
        None => build_command(root, &out)?,
    };
    let scripts = out.join(concat!("gridwave-", env!("CARGO_PKG_VERSION"), ".data/scripts"));
    fs::create_dir_all(&scripts)?;
    fs::copy(&command, scripts.join(command.file_name().ok_or("no command")?))?;
    Ok(())
}

/// Builds in the repository's `target`, where the command may be already, and gives its path.
fn build_command(root: &Path, out: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let mut folder = root.join("target");
    if folder.canonicalize().is_ok_and(|it| out.canonicalize().is_ok_and(|out| out.starts_with(it)))
    {
        // The cargo that waits for this script holds that folder's lock.
        folder.push("wheel-command");
    }
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["build", "--release", "--locked", "--package", "gridwave-cli"]).current_dir(root);
    cargo.env("CARGO_TARGET_DIR", &folder).env("CARGO_BUILD_BUILD_DIR", &folder);
    // These flags are the module's; without them, cargo finds the user's own again.
    cargo.env_remove("CARGO_ENCODED_RUSTFLAGS").env_remove("CARGO_BUILD_TARGET");
    let target = env::var("TARGET")?;
    if target != env::var("HOST")? {
        cargo.args(["--target", &target]);
        folder.push(target);
    }
    if !cargo.status()?.success() {
        return Err("the gridwave command did not build".into());
    }
    let is_windows = env::var_os("CARGO_CFG_WINDOWS").is_some();
    Ok(folder.join("release").join(if is_windows { "gridwave.exe" } else { "gridwave" }))
}

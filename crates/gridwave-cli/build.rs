//! Links the C library statically on GNU/Linux, where that works.
//!
//! Loading shared libraries and relocating the program take longer than solving a contest's garden,
//! so the code also gets a fixed address. The usual switch, `-C target-feature=+crt-static`, is one
//! that a plain `cargo install` can't be given, so this stands linker scripts in for the shared
//! libraries that rustc asks for. If a trial program doesn't link and run that way, the command is
//! linked as usual.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// Packagers set this to keep the system's shared libraries and a randomised address.
const OPT_OUT: &str = "GRIDWAVE_LINK_DYNAMICALLY";
const SHARED_LIBRARIES: [&str; 7] = ["c", "dl", "gcc_s", "m", "pthread", "rt", "util"];
const ARCHIVES: &str = "GROUP(-l:libgcc_eh.a -l:libgcc.a -l:libm.a -l:libpthread.a -l:libdl.a \
                        -l:librt.a -l:libutil.a -l:libc.a)";
/// Uses what static linking is apt to break: threads, unwinding and the maths library.
const TRIAL: &str = "fn main() {
    assert!(std::thread::spawn(|| panic!()).join().is_err());
    assert!((std::env::args().count() as f64 + 99.0).log10() > 1.9);
}";

fn main() {
    println!("cargo::rerun-if-env-changed={OPT_OUT}");
    let var = |name| env::var(name).unwrap_or_default();
    let is_plain_native_build = var("TARGET") == var("HOST")
        && var("TARGET").ends_with("linux-gnu")
        && var("CARGO_ENCODED_RUSTFLAGS").is_empty()
        && var("RUSTC_LINKER").is_empty();
    if is_plain_native_build && var(OPT_OUT).is_empty() {
        let folder = var("OUT_DIR");
        let flags = ["-static".to_owned(), "-no-pie".to_owned(), format!("-L{folder}")];
        if try_linking(&var("RUSTC"), Path::new(&folder), &flags).unwrap_or(false) {
            flags.iter().for_each(|flag| println!("cargo::rustc-link-arg-bins={flag}"));
        }
    }
}

fn try_linking(rustc: &str, folder: &Path, flags: &[String]) -> io::Result<bool> {
    for name in SHARED_LIBRARIES {
        fs::write(folder.join(format!("lib{name}.so")), ARCHIVES)?;
    }
    fs::write(folder.join("trial.rs"), TRIAL)?;
    let link_args = flags.iter().map(|flag| format!("-Clink-arg={flag}"));
    let built = Command::new(rustc).arg("trial.rs").args(link_args).current_dir(folder).output()?;
    Ok(built.status.success() && Command::new(folder.join("trial")).output()?.status.success())
}

//! Which vector instructions run.

use std::cell::Cell;
use std::sync::OnceLock;

use fearless_simd::Level;

/// The vector instructions in use: `avx512`, `avx2`, `sse4.2`, `sse2`, `neon`, `simd128` or
/// `portable`.
///
/// It is the best that the CPU has, unless the environment variable `GRIDWAVE_SIMD` names another
/// that it has. Answers are the same on all.
pub fn vector_path() -> &'static str {
    chosen().0
}

/// The instruction set in use, as `dispatch!` takes it.
pub fn level() -> Level {
    chosen().1
}

pub(crate) type Path = (&'static str, Level);

thread_local! {
    static OVERRIDE: Cell<Option<Path>> = const { Cell::new(None) };
}

pub(crate) fn chosen() -> Path {
    if let Some(path) = OVERRIDE.get() {
        return path;
    }
    static CHOSEN: OnceLock<Path> = OnceLock::new();
    *CHOSEN.get_or_init(|| {
        let paths = available();
        let wanted = std::env::var("GRIDWAVE_SIMD").unwrap_or_default();
        *paths.iter().find(|(name, _)| *name == wanted).unwrap_or(&paths[0])
    })
}

/// The paths that this CPU can run, best first.
pub(crate) fn available() -> Vec<Path> {
    let best = Level::new();
    let paths = [
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("avx512", best.as_avx512().map(Level::Avx512)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("avx2", best.as_avx2().map(Level::Avx2)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("sse2", best.as_sse2().map(Level::Sse2)),
        #[cfg(target_arch = "aarch64")]
        ("neon", best.as_neon().map(Level::Neon)),
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        ("simd128", best.as_wasm_simd128().map(Level::WasmSimd128)),
        ("portable", Some(if best.is_fallback() { best } else { Level::fallback() })),
    ];
    paths.into_iter().filter_map(|(name, level)| Some((name, level?))).collect()
}

/// Runs `work` on `path`, whichever was chosen for the process.
pub(crate) fn on_path<T>(path: Path, work: impl FnOnce() -> T) -> T {
    let outer = OVERRIDE.replace(Some(path));
    let result = work();
    OVERRIDE.set(outer);
    result
}

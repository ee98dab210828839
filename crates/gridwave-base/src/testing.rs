//! For the tests of kernels, in this crate and in those above it.

use std::cell::Cell;

use crate::{parallel, simd};

/// Runs `test` once for each vector path that this CPU has, and with one, two and three threads in
/// turn, however small its work is.
pub fn on_every_path(mut test: impl FnMut()) {
    thread_local! {
        static RUNS: Cell<usize> = const { Cell::new(0) };
    }
    let first = RUNS.replace(RUNS.get() + 1);
    for (run, path) in (first..).zip(simd::available()) {
        simd::on_path(path, || parallel::with_forced_threads(run % 3 + 1, &mut test));
    }
}

//! Python acts on Ctrl-C only when asked, and only with the GIL, so long work must ask now and then.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// Taking the GIL from a busy thread costs 5 ms, so it is taken no more often than this.
const INTERVAL: Duration = Duration::from_millis(50);
/// Work on fewer cells than this is over before anyone could interrupt it.
const FEW_CELLS: usize = 1 << 20;

/// Looks for signals on behalf of work that runs without the GIL.
pub struct Lookout {
    last_look: Instant,
    raised: PyResult<()>,
}

impl Lookout {
    /// Runs `work` without the GIL. What a signal's handler raised replaces its result.
    pub fn over<T: Send>(py: Python<'_>, work: impl FnOnce(&mut Self) -> T + Send) -> PyResult<T> {
        let mut lookout = Self { last_look: Instant::now(), raised: Ok(()) };
        let result = py.detach(|| work(&mut lookout));
        lookout.raised.map(|()| result)
    }

    /// Whether the work must stop. Cheap enough for an inner loop.
    pub fn sees_signal(&mut self) -> bool {
        self.sees_signal_or(|_| Ok(false))
    }

    /// As [`Self::sees_signal`], and whenever it looks, it also asks `must_stop`.
    pub fn sees_signal_or(&mut self, must_stop: impl FnOnce(Python<'_>) -> PyResult<bool>) -> bool {
        if self.raised.is_err() || self.last_look.elapsed() < INTERVAL {
            return self.raised.is_err();
        }
        let seen = Python::attach(|py| py.check_signals().and_then(|()| must_stop(py)));
        self.last_look = Instant::now();
        seen.unwrap_or_else(|error| {
            self.raised = Err(error);
            true
        })
    }
}

/// Runs a kernel that can't be stopped. Ctrl-C leaves it to finish on a thread of its own, and its
/// result is then dropped.
pub fn abandonable<T: Send + 'static>(
    py: Python<'_>,
    cells: usize,
    kernel: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    if cells < FEW_CELLS {
        return Ok(py.detach(kernel));
    }
    let (sender, receiver) = channel();
    std::thread::Builder::new().spawn(move || drop(sender.send(kernel())))?;
    let outcome = Lookout::over(py, move |lookout| {
        loop {
            match receiver.recv_timeout(INTERVAL) {
                Err(RecvTimeoutError::Timeout) if !lookout.sees_signal() => {}
                outcome => break outcome,
            }
        }
    })?;
    outcome.map_err(|_| PyRuntimeError::new_err("the solver failed; this is a bug in gridwave"))
}

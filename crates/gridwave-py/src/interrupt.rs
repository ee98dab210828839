//! Python acts on Ctrl-C only when asked, and only with the GIL. So long work runs on a thread of
//! its own, while the caller waits and asks.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use gridwave_base::memory::{recovering, require_headroom};
use gridwave_base::parallel::threads_that_fit;
use pyo3::exceptions::{PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;

use crate::convert::Raise;

/// How often to ask for signals.
const INTERVAL: Duration = Duration::from_millis(50);
/// One pass over fewer cells than this is over before anyone could interrupt it.
const FEW_CELLS: usize = 1 << 20;

/// Runs brief work without the GIL. Here and below, a want of memory is a `MemoryError`.
pub fn detached<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    py.detach(|| require_headroom().and_then(|()| recovering(work))).map_err(Raise::raise)
}

/// Runs work whose time is in proportion to `cells`, without the GIL.
pub fn in_one_go<T: Send + 'static>(
    py: Python<'_>,
    cells: usize,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    if cells < FEW_CELLS { detached(py, work) } else { abandonable(py, None, work) }
}

/// Waits for `work` without the GIL, and now and then runs the signals' handlers and `check`. If
/// one of them raises, the work is left to finish alone, and its result is dropped. With no room for
/// a thread, the caller does the work, and signals wait.
pub fn abandonable<T: Send + 'static>(
    py: Python<'_>,
    check: Option<&Py<PyAny>>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    if threads_that_fit() == Some(0) {
        return detached(py, work);
    }
    require_headroom().map_err(Raise::raise)?;
    let (sender, receiver) = channel();
    py.detach(move || {
        let started =
            std::thread::Builder::new().spawn(move || drop(sender.send(recovering(work))));
        started
            .map_err(|error| PyMemoryError::new_err(format!("no room for a thread: {error}")))?;
        loop {
            match receiver.recv_timeout(INTERVAL) {
                Ok(result) => return result.map_err(Raise::raise),
                Err(RecvTimeoutError::Timeout) => Python::attach(|py| {
                    py.check_signals()?;
                    check.map_or(Ok(()), |check| check.call0(py).map(drop))
                })?,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("the solver failed: a bug in gridwave"));
                }
            }
        }
    })
}

/// Lives for as long as the caller of a search waits for it. On a vast garden a search's reports are
/// seconds apart, so Ctrl-C doesn't wait for one: the search ends when it next sees that this is gone.
#[derive(Default)]
pub struct Caller(Arc<()>);

impl Caller {
    /// For the search to ask whether it should go on.
    pub fn waits(&self) -> impl Fn() -> ControlFlow<()> + Send + Sync + use<> {
        let caller = Arc::downgrade(&self.0);
        move || match caller.strong_count() {
            0 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    }
}

//! What a process uses, at one look.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// CPU time so far.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Whether a thread runs, or waits only for a core or the disk.
    pub busy: bool,
}

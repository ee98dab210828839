//! What each system must supply for a program to be watched.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use gridwave_judge::Ending;
use gridwave_languages::Alarm;

/// A program, which is the head, and every process that descends from it.
pub trait Family {
    /// What the members use between them.
    fn look(&mut self) -> Usage;

    /// Says whether the alarm could be sent.
    fn sound(&self, alarm: Alarm) -> bool;

    fn kill(&mut self);

    /// Once the head has been waited for, waits for the rest. Gives the system's own count of their
    /// time and their peak memory.
    fn settle(self) -> io::Result<Usage>;

    fn ending_of(status: ExitStatus) -> Ending;
}

/// What processes use, at one look.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// CPU time so far.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Whether a thread runs, or waits only for a core or the disk.
    pub busy: bool,
}

impl Usage {
    pub fn raise_to(&mut self, other: Self) {
        self.time = self.time.max(other.time);
        self.memory = self.memory.max(other.memory);
    }
}

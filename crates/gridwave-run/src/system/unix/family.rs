//! A program and every process that descends from it, inside its process group or not.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use gridwave_judge::Ending;
use gridwave_languages::Alarm;
use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::Pid;

use super::{calls, processes};
use crate::system::family::{Family, Usage};

/// Listing all processes is slow, so new members are sought only on every so many looks.
const LOOKS_PER_SEARCH: u32 = 5;

pub struct Descendants {
    head: Pid,
    members: Vec<Pid>,
    looks: u32,
}

impl Descendants {
    pub fn of(head: u32) -> Self {
        let head = Pid::from_raw(head as i32);
        Self { head, members: vec![head], looks: 0 }
    }

    fn find_members(&mut self) {
        let keeper = Pid::this();
        let mut others = processes::with_parents();
        others.retain(|(pid, _)| !self.members.contains(pid));
        while let Some(at) =
            others.iter().position(|(_, parent)| *parent == keeper || self.members.contains(parent))
        {
            self.members.push(others.swap_remove(at).0);
        }
    }

    fn kill_members(&mut self) {
        for member in self.members.drain(..) {
            let _ = kill(member, Signal::SIGKILL);
        }
    }
}

impl Family for Descendants {
    fn look(&mut self) -> Usage {
        self.looks += 1;
        if self.looks.is_multiple_of(LOOKS_PER_SEARCH) {
            self.find_members();
        }
        let mut total = Usage::default();
        // The dead are forgotten at once, before their ids can go to strangers.
        self.members.retain(|&pid| {
            let Some(usage) = processes::usage(pid) else { return false };
            total.time += usage.time;
            total.memory += usage.memory;
            total.busy |= usage.busy;
            true
        });
        total
    }

    fn sound(&self, alarm: Alarm) -> bool {
        let sent = match alarm {
            Alarm::Abort => kill(self.head, Signal::SIGABRT),
            Alarm::Interrupt => kill(self.head, Signal::SIGINT),
            // Java goes on after the dump. It takes signals in turn, so the next one ends it then.
            Alarm::ThreadDump => kill(self.head, Signal::SIGQUIT).and_then(|()| {
                std::thread::sleep(Duration::from_millis(100));
                kill(self.head, Signal::SIGTERM)
            }),
        };
        sent.is_ok()
    }

    fn kill(&mut self) {
        let _ = killpg(self.head, Signal::SIGKILL);
        self.kill_members();
    }

    /// Ends the orphans that fell to the keeper.
    fn settle(mut self) -> io::Result<Usage> {
        let start = Instant::now();
        // One that runs as another user can't be killed.
        while calls::reap_children() && start.elapsed() < Duration::from_secs(5) {
            self.find_members();
            self.kill_members();
            std::thread::sleep(Duration::from_millis(1));
        }
        let (time, memory) = calls::usage_of_children()?;
        Ok(Usage { time, memory, busy: false })
    }

    fn ending_of(status: ExitStatus) -> Ending {
        match status.signal() {
            Some(signal) => Ending::Signal(
                signal_hook::low_level::signal_name(signal)
                    .map_or_else(|| format!("signal {signal}"), str::to_owned),
            ),
            None => Ending::Exit(status.code().unwrap_or(-1)),
        }
    }
}

//! A program and every process that descends from it, inside its process group or not.

use std::time::{Duration, Instant};

use super::system::{self, Pid, Usage};

/// Listing all processes is slow, so new members are sought only on every so many looks.
const LOOKS_PER_CENSUS: u32 = 5;

pub struct Family {
    head: Pid,
    members: Vec<Pid>,
    looks: u32,
    /// The most that any look saw.
    pub most: Usage,
}

impl Family {
    pub fn of(head: u32) -> Self {
        let head = head as Pid;
        Self { head, members: vec![head], looks: 0, most: Usage::default() }
    }

    /// What the members use between them.
    pub fn look(&mut self) -> Usage {
        self.looks += 1;
        if self.looks.is_multiple_of(LOOKS_PER_CENSUS) {
            self.census();
        }
        let mut total = Usage::default();
        // The dead are forgotten at once, before their ids can go to strangers.
        self.members.retain(|&pid| {
            let Some(usage) = system::usage(pid) else { return false };
            total.time += usage.time;
            total.memory += usage.memory;
            total.busy |= usage.busy;
            true
        });
        self.most.time = self.most.time.max(total.time);
        self.most.memory = self.most.memory.max(total.memory);
        total
    }

    fn census(&mut self) {
        let keeper = std::process::id() as Pid;
        let mut others = system::processes_with_parents();
        others.retain(|(pid, _)| !self.members.contains(pid));
        while let Some(at) =
            others.iter().position(|(_, parent)| *parent == keeper || self.members.contains(parent))
        {
            self.members.push(others.swap_remove(at).0);
        }
    }

    pub fn kill(&mut self) {
        system::kill(-self.head);
        self.members.drain(..).for_each(system::kill);
    }

    /// Once the head has been waited for, ends the orphans that fell to the keeper.
    pub fn bury(&mut self) {
        let start = Instant::now();
        // One that runs as another user can't be killed.
        while system::reap_children() && start.elapsed() < Duration::from_secs(5) {
            self.census();
            self.members.drain(..).for_each(system::kill);
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}
